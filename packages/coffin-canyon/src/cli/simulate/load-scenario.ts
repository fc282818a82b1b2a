import { existsSync, statSync } from "node:fs";
import { facts as supplement } from "@coffin-canyon/definitions/supplement-facts";
import {
  createRules,
  findScenario,
  type Rules,
  type RulesOptions,
  readScenario,
  type Scenario,
  scenarios,
} from "@coffin-canyon/engine";
import { InputError, toId } from "@coffin-canyon/rulebook/core";
import { parseRulings } from "../engine-rules.ts";
import { loadBooks } from "../load-rules.ts";
import { type CommonOptions, printMessage } from "../shared.ts";

const LOOKS_LIKE_A_FILE = /[\\/]\S|\.\w{2,5}$/;

/** The rules that `--rules` and `--ruling` ask for, and the scenario files that came with them. */
export interface Shelf {
  readonly choice: RulesOptions;
  readonly rules: Rules;
  readonly files: readonly string[];
}

export async function loadShelf(options: CommonOptions): Promise<Shelf> {
  const files =
    options.rules === undefined ? [] : await (await import("./scenario-files.ts")).scenarioFilesIn(options.rules);
  const books = await loadBooks(options, "coffin-canyon").catch((error: unknown) => {
    // A folder may bring scenarios and no rules.
    if (files.length > 0 && error instanceof InputError && error.code === "not-a-rulebook") return [];
    throw error;
  });
  const choice = { books: [supplement, ...books], rulings: parseRulings(options.ruling) };
  return { choice, rules: createRules(choice), files };
}

async function loadFile(file: string, { choice, rules }: Shelf): Promise<{ scenario: Scenario; warnings: string[] }> {
  const { diagnose, readScenarioFile } = await import("./scenario-files.ts");
  const source = await readScenarioFile(file);
  const warnings = diagnose(source, choice).map(({ severity, code, message, line, column }) => {
    if (severity === "error") throw new InputError(code, message, { file, line, column });
    return `warning: ${file}:${line}:${column}: ${message}`;
  });
  return { scenario: readScenario(source.data, { rules }), warnings };
}

/** The built-in scenarios, with those of `--rules` laid over them by id. */
export async function loadScenarios(shelf: Shelf): Promise<Scenario[]> {
  const byId = new Map(scenarios.map((scenario) => [toId(scenario.id), scenario]));
  for (const file of shelf.files) {
    const { scenario } = await loadFile(file, shelf);
    byId.set(toId(scenario.id), scenario);
  }
  return [...byId.values()];
}

/** A scenario by its id, name or mode, or from a file. */
export async function loadScenario(name: string, shelf: Shelf): Promise<Scenario> {
  const isFile = LOOKS_LIKE_A_FILE.test(name) || (existsSync(name) && !statSync(name).isDirectory());
  if (!isFile) return findScenario(name, await loadScenarios(shelf));
  const { scenario, warnings } = await loadFile(name, shelf);
  for (const warning of warnings) printMessage(warning);
  return scenario;
}
