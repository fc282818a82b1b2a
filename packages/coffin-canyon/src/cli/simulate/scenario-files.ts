import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { checkScenario, createRules, type RulesOptions } from "@coffin-canyon/engine";
import { type Diagnostic, positionOfPath, readExamples } from "@coffin-canyon/rulebook";
import { type ExampleSource, InputError } from "@coffin-canyon/rulebook/core";
import { listFiles, readTextFile } from "@coffin-canyon/rulebook/node";

export const SCENARIO_FILE = /\.(?:ya?ml|json)$/i;

/** The one YAML or JSON document in a scenario's file. */
export async function readScenarioFile(file: string): Promise<ExampleSource> {
  const [first, second] = readExamples(await readTextFile(file), file);
  if (!first) throw new InputError("empty-file", "This is empty: it holds no scenario.", { file });
  if (second)
    throw new InputError(
      "bad-scenario",
      "A file holds one scenario, and a second document begins here.",
      second.position,
    );
  return first;
}

/** The files in the folder `scenarios` of a rulebook's folder. */
export async function scenarioFilesIn(book: string): Promise<string[]> {
  const folder = join(book, "scenarios");
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return (await listFiles(folder, SCENARIO_FILE)).map((name) => join(folder, name));
}

/** What is wrong with a scenario, each finding at its line and column. */
export function diagnose(source: ExampleSource, choice: RulesOptions): Diagnostic[] {
  return checkScenario(source.data, choice.books, createRules(choice)).map(({ path, ...finding }) => ({
    ...finding,
    ...positionOfPath(source, path),
  }));
}

/** The findings of `check` in some scenario files. */
export async function checkScenarioFiles(files: readonly string[], choice: RulesOptions): Promise<Diagnostic[]> {
  const diagnostics: Diagnostic[] = [];
  const fileOf = new Map<unknown, string>();
  for (const file of files) {
    try {
      const source = await readScenarioFile(file);
      diagnostics.push(...diagnose(source, choice));
      const id = (source.data as { readonly id?: unknown }).id;
      if (id !== undefined && fileOf.has(id)) {
        const message = `The scenario in ${fileOf.get(id)} has the id "${id}" too.`;
        const fix = "Give one of them another id.";
        diagnostics.push({
          code: "duplicate-scenario",
          severity: "error",
          message,
          fix,
          ...positionOfPath(source, ["id"]),
        });
      }
      fileOf.set(id, file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // A fault in the rulebook itself is reported by the check of the book.
      if (error.place.file !== file) continue;
      const { code, reason: message, place } = error;
      const fix = "Correct it, so that it can be read.";
      diagnostics.push({
        code,
        severity: "error",
        message,
        fix,
        file,
        line: place.line ?? 1,
        column: place.column ?? 1,
      });
    }
  }
  return diagnostics;
}
