import { existsSync } from "node:fs";
import { writeAtomically } from "@coffin-canyon/campaign/node";
import { formatCard, type Rules } from "@coffin-canyon/engine";
import { buildRoster, type Faction, type Roster, readPick, readRoster, writeRoster } from "@coffin-canyon/forces";
import { InputError } from "@coffin-canyon/rulebook/core";
import { readTextFile } from "@coffin-canyon/rulebook/node";
import { loadEngineRules } from "../engine-rules.ts";
import { type CommonOptions, EXIT_PROBLEM_FOUND, printMessage, printResult } from "../shared.ts";
import { readFactionFile } from "./faction.ts";
import { printWarnings } from "./warnings.ts";

export interface RosterCommandOptions extends CommonOptions {
  readonly faction?: string;
  readonly budget?: number;
  readonly add?: readonly string[];
  readonly name?: string;
  readonly out?: string;
}

export async function showRoster(file: string | undefined, options: RosterCommandOptions): Promise<void> {
  if (!file && !options.add) throw new InputError("no-roster", "Name a roster file, or list units with --add.");
  const rules = await loadEngineRules(options);
  const faction = options.faction ? await readFactionFile(options.faction, rules) : undefined;
  const read = file
    ? readRoster(await readTextFile(file), { file, rules, faction, budget: options.budget })
    : undefined;
  const built = read && !options.add ? read : withAdded(read, options, faction, rules);
  const roster = { ...built, name: options.name ?? built.name };

  if (options.out) await save(roster, options.out, file);
  const entries = roster.entries.map(({ unit: _unit, ...entry }) => entry);
  printResult(options, { ...roster, legal: roster.problems.length === 0, entries }, () => rosterText(roster));
  printWarnings(roster.warnings);
  if (roster.problems.length > 0) process.exitCode = EXIT_PROBLEM_FOUND;
}

function withAdded(
  read: Roster | undefined,
  options: RosterCommandOptions,
  given: Faction | undefined,
  rules: Rules,
): Roster {
  const units = [...new Set(read?.entries.flatMap(({ unit }) => unit ?? []))];
  const faction = given ?? (read?.faction ? { name: read.faction, units, features: [], warnings: [] } : undefined);
  const added = (options.add ?? []).map((line) => readPick(line, { file: "--add" }, faction));
  const picks = [...(read?.entries.map(({ pick }) => pick) ?? []), ...added];
  try {
    return buildRoster({ name: read?.name, budget: options.budget ?? read?.budget, picks }, { faction, rules });
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, error.reason, { file: "--add" }) : error;
  }
}

/** Saving replaces only the roster that was read, so that a slip of the keys cannot cost another file. */
async function save(roster: Roster, out: string, source: string | undefined): Promise<void> {
  if (out !== source && existsSync(out)) {
    throw new InputError("file-exists", "This file already exists. Choose another name.", { file: out });
  }
  await writeAtomically(out, writeRoster(roster));
  printMessage(`Saved ${out}`);
}

function rosterText({ name, faction, budget, cost, cards, entries, problems }: Roster): string {
  const title = faction && faction !== name ? `${name} (${faction})` : name;
  const models = `${cards.length} ${cards.length === 1 ? "model" : "models"}`;
  return [
    `${title}: ${models}, cost ${cost}${budget === null ? ", no budget" : ` of ${budget}`}`,
    ...entries.flatMap(({ pick, card, count, cost }) => [
      `  ${count} × ${[card.name ?? "Unit", ...(pick.upgrades ?? [])].join(" + ")} [${cost}]: ${formatCard(card)}`,
      ...(card.reminders?.length ? [`      reminders: ${card.reminders.map((one) => one.name).join(", ")}`] : []),
    ]),
    ...(problems.length === 0 ? ["The roster is legal."] : problems.map(({ message }) => `Problem: ${message}`)),
  ].join("\n");
}
