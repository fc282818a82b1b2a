import { existsSync } from "node:fs";
import type { Rules } from "@coffin-canyon/engine";
import {
  buildRoster,
  type Faction,
  planOf,
  printedCard,
  type Roster,
  type RosterPlan,
  readPick,
  readRoster,
  writeRoster,
  writeRosterText,
} from "@coffin-canyon/forces";
import { InputError } from "@coffin-canyon/rulebook/core";
import { readTextFile, writeAtomically } from "@coffin-canyon/rulebook/node";
import { type CommonOptions, EXIT_PROBLEM_FOUND, printMessage, printResult } from "../shared.ts";
import { readFactionFile } from "./faction.ts";
import { cardsText, rosterText } from "./roster-text.ts";
import { loadRulebooks } from "./rulebooks.ts";
import { printWarnings } from "./warnings.ts";

export interface RosterCommandOptions extends CommonOptions {
  readonly faction?: string;
  readonly budget?: number;
  readonly add?: readonly string[];
  readonly answer?: readonly string[];
  readonly cards?: boolean;
  readonly list?: boolean;
  readonly name?: string;
  readonly out?: string;
}

export async function showRoster(file: string | undefined, options: RosterCommandOptions): Promise<void> {
  if (!file && !options.add) throw new InputError("no-roster", "Name a roster file, or list units with --add.");
  const { rules, texts } = await loadRulebooks(options);
  const faction = options.faction ? await readFactionFile(options.faction, rules) : undefined;
  const read = file
    ? readRoster(await readTextFile(file), { file, rules, faction, budget: options.budget })
    : undefined;
  const built = read && !options.add && !options.answer ? read : withChanges(read, options, faction, rules);
  const roster = { ...built, name: options.name ?? built.name };

  if (options.out) await save(roster, options.out, file);
  const entries = roster.entries.map(({ unit: _unit, ...entry }) => entry);
  const printed = options.cards ? roster.entries.map((entry) => printedCard(entry, texts, rules)) : undefined;
  printResult(options, { ...roster, legal: roster.problems.length === 0, entries, printed }, () => {
    if (options.list) return writeRosterText(roster, rules).trimEnd();
    return printed ? cardsText(roster, printed) : rosterText(roster, rules);
  });
  printWarnings(roster.warnings);
  if (roster.questions?.some(({ isAnswered }) => !isAnswered)) {
    printMessage("Settle a question with --answer N=FIGURE, the first being 1.");
  }
  if (roster.problems.length > 0) process.exitCode = EXIT_PROBLEM_FOUND;
}

function withChanges(
  read: Roster | undefined,
  options: RosterCommandOptions,
  given: Faction | undefined,
  rules: Rules,
): Roster {
  const units = [...new Set(read?.entries.flatMap(({ unit }) => unit ?? []))];
  const faction =
    given ?? (read?.faction ? { name: read.faction, units, features: read.features ?? [], warnings: [] } : undefined);
  const added = (options.add ?? []).map((line) => readPick(line, { file: "--add" }, { faction, rules }));
  const before: RosterPlan = read ? planOf(read) : { picks: [] };
  const picks = [...before.picks, ...added.map(({ pick }) => pick)];
  const plan = { ...before, budget: options.budget ?? read?.budget, picks };
  const roster = build(plan, faction, rules);
  const answers = {
    ...plan.answers,
    ...Object.fromEntries((options.answer ?? []).map((one) => answerIn(one, roster))),
  };
  const settled = build({ ...plan, answers }, faction, rules);
  const ofLines = [...(read?.warnings.filter(({ file }) => file) ?? []), ...added.flatMap(({ warnings }) => warnings)];
  return { ...settled, warnings: [...settled.warnings, ...ofLines] };
}

function answerIn(text: string, { questions = [] }: Roster): [string, number] {
  const [number, figure] = text.split("=").map(Number);
  const question = questions[(number ?? 0) - 1];
  if (question && figure !== undefined && question.choices.includes(figure)) return [question.id, figure];
  const asked = questions.map((one, index) => `${index + 1}: ${one.text}`).join(" ") || "This roster has no questions.";
  throw new InputError(
    "bad-option",
    `--answer takes a question's number and one of its figures, not "${text}". ${asked}`,
  );
}

function build(plan: RosterPlan, faction: Faction | undefined, rules: Rules): Roster {
  try {
    return buildRoster(plan, { faction, rules });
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
