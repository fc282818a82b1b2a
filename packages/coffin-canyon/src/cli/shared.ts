import type { Command } from "commander";

export const EXIT_PROBLEM_FOUND = 1;
export const EXIT_BAD_CALL = 2;

/** The options that every subcommand takes. */
export interface CommonOptions {
  readonly json?: boolean;
  readonly rules?: string;
  readonly ruling?: readonly string[];
}

/** Adds a command whose help has an example. Its description is shown as a sentence. */
export function commandGroup(parent: Command, usage: string, description: string, example: string): Command {
  return parent
    .command(usage)
    .description(description.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, "."))
    .addHelpText("after", `\nExample:\n  coffin-canyon ${example}`);
}

/** Adds a subcommand with the common options and an example in its help. */
export function subcommand(parent: Command, usage: string, description: string, example: string): Command {
  return commandGroup(parent, usage, description, example)
    .option("--json", "print the result as JSON")
    .option("--rules <path>", "lay a folder or a file (Markdown, text, .docx or a dictionary) over the built-in rules")
    .option("--ruling <id=option>", "pick a ruling's alternative (repeatable)", collect);
}

/** Gathers the values of an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Prints a result on standard output, as JSON or as text for people. */
export function printResult(options: CommonOptions, result: unknown, asText: () => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(result, null, 2) : withoutControls(asText())}\n`);
}

/** Prints a message on standard error. */
export function printMessage(message: string): void {
  // A line of a user's text that opens with "::" would be a command to GitHub.
  process.stderr.write(`${withoutControls(message).replace(/^(\s*)::/gm, "$1: :")}\n`);
}

/** Keeps text from a user's file from steering the terminal. */
function withoutControls(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
