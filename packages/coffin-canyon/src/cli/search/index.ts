import { type Command, InvalidArgumentError } from "commander";
import { subcommand } from "../shared.ts";

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 up.");
  return Number(text);
}

/** Adds the command `search`, which loads its code only when it is called. */
export function addSearchCommand(program: Command): void {
  subcommand(program, "search <words...>", "Find the rules that answer a question.", "search can I shoot into melee")
    .option("--limit <count>", "the most results to give", count, 5)
    .option("--exact", "take the words as typed, with no spelling mended")
    // "search what does -1 die mean" holds no option.
    .allowUnknownOption()
    .action(async (words: string[], options, command: Command) => {
      const unknown = words.find((word) => word.startsWith("--"));
      if (unknown) command.error(`error: unknown option '${unknown}'`);
      await (await import("./search.ts")).showSearch(words.join(" "), options);
    });
}
