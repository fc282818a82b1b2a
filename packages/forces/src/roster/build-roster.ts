import { parseCard } from "@coffin-canyon/engine";
import { didYouMean, InputError, type Place } from "@coffin-canyon/rulebook/core";
import { type Answers, answered, asWarning, questionsOf } from "../faction/questions.ts";
import type { Faction, Question, UnitOption, Warning } from "../faction/types.ts";
import { type Vocabulary, vocabularyOf } from "../faction/vocabulary.ts";
import { fromData, validate } from "../json/validate.ts";
import { findNamed } from "../names.ts";
import type { ReadOptions } from "../options.ts";
import { addedWarnings, withAbilities } from "./added-abilities.ts";
import { checkRoster } from "./check.ts";
import { MOST_MODELS, planSchema } from "./schema.ts";
import type { Roster, RosterEntry, RosterPick, RosterPlan } from "./types.ts";
import { unitCard } from "./unit-card.ts";

/** What a roster is read or built with. */
export interface RosterOptions extends ReadOptions {
  /** The faction whose units the picks name. */
  readonly faction?: Faction;
}

/**
 * Turns picks into cards, adds up their cost and checks the whole list. A list that breaks a limit comes back with
 * `problems`; a name that the faction lacks throws an `InputError`.
 *
 * @example
 * ```ts
 * import { buildRoster, readFaction } from "coffin-canyon/forces";
 *
 * const faction = readFaction('{ "faction": "Ditch Diggers", "units": [{ "name": "Mucker", "quality": 2, "cost": 30 }] }');
 * const roster = buildRoster({ budget: 100, picks: [{ unit: "Mucker", count: 4 }] }, { faction });
 * console.log(roster.cost, roster.problems);
 * ```
 */
export function buildRoster(plan: RosterPlan, options: RosterOptions = {}): Roster {
  return rosterFrom(validate(planSchema, fromData(plan)), options, (index) => ({ path: ["picks", index] }));
}

/** Builds a roster, and gives any fault the place of the pick that has it. */
export function rosterFrom(plan: RosterPlan, options: RosterOptions, placeOf: (pick: number) => Place): Roster {
  const words = vocabularyOf(options.rules);
  let models = 0;
  const entries = plan.picks.map((pick, index) => {
    try {
      models += pick.count ?? 1;
      if (models > MOST_MODELS) throw new InputError("too-large", `A roster holds at most ${MOST_MODELS} models.`);
      const entry =
        pick.card === undefined
          ? unitEntry(pick, options.faction, words, plan.answers)
          : cardEntry(pick.card, pick, options);
      return pick.abilities?.length
        ? { ...entry, card: withAbilities(entry.card, pick.abilities, options.rules) }
        : entry;
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.code, error.reason, placeOf(index)) : error;
    }
  });
  const budget = plan.budget || null;
  const cost = entries.reduce((sum, entry) => sum + entry.cost, 0);
  const asked = entries.flatMap((entry) => entryQuestions(entry, words, plan.answers));
  const questions = [...new Map(asked.map((question) => [question.id, question])).values()];
  const found = [
    ...entries.flatMap((entry) => [...costWarnings(entry, budget), ...addedWarnings(entry, words)]),
    ...questions.filter(({ isAnswered }) => !isAnswered).map(asWarning),
  ];
  const warnings = new Map(found.map((one) => [one.message, one]));
  return {
    name: plan.name?.trim() || options.faction?.name || "Unnamed roster",
    faction: options.faction?.name ?? null,
    budget,
    cost,
    entries,
    cards: entries.flatMap(({ card, count }) => Array.from({ length: count }, () => card)),
    problems: checkRoster(entries, cost, budget),
    warnings: [...warnings.values()],
    questions,
    features: options.faction?.features ?? [],
  };
}

function cardEntry(notation: string, pick: RosterPick, { rules }: RosterOptions): RosterEntry {
  if (pick.unit || pick.variant || pick.upgrades) {
    throw new InputError("invalid-value", 'A pick with "card" takes no "unit", "variant" or "upgrades".');
  }
  const { name, cost, count = 1 } = pick;
  const card = { ...parseCard(notation, rules), ...(name ? { name } : {}), ...(cost === undefined ? {} : { cost }) };
  return { pick, card, count, cost: count * (card.cost ?? 0) };
}

function unitEntry(pick: RosterPick, faction: Faction | undefined, words: Vocabulary, answers?: Answers): RosterEntry {
  if (pick.unit === undefined) throw new InputError("invalid-value", 'A pick needs a "unit" or a "card".');
  if (pick.cost !== undefined) throw new InputError("invalid-value", `The faction sets the cost of ${pick.unit}.`);
  if (!faction) {
    const reason = `"${pick.unit}" is not card notation, such as Q3 D1 Grunt, and there is no faction file to find it in.`;
    throw new InputError("no-faction", reason);
  }
  const unit = choose(faction.units, pick.unit, `${faction.name} has no unit`);
  const variant = pick.variant ? choose(unit.variants, pick.variant, `${unit.name} has no variant`) : undefined;
  const upgrades = (pick.upgrades ?? []).map((name) => choose(unit.upgrades, name, `${unit.name} has no upgrade`));
  const twice = upgrades.find((upgrade, index) => upgrades.indexOf(upgrade) < index);
  if (twice) throw new InputError("duplicate-upgrade", `${unit.name} takes ${twice.name} twice.`);

  const { name, count = 1 } = pick;
  const settled = (option: UnitOption) => answered(unit, option, words.qualityCap, answers);
  const card = {
    ...unitCard(unit, variant && settled(variant), upgrades.map(settled), words),
    ...(name ? { name } : {}),
  };
  const spelled: RosterPick = {
    unit: unit.name,
    ...(variant ? { variant: variant.name } : {}),
    ...(upgrades.length > 0 ? { upgrades: upgrades.map((upgrade) => upgrade.name) } : {}),
    ...(pick.abilities?.length ? { abilities: pick.abilities } : {}),
    ...(name ? { name } : {}),
    count,
  };
  return { pick: spelled, unit, card, count, cost: count * card.cost };
}

function choose<Item extends { readonly name: string }>(items: readonly Item[], name: string, lack: string): Item {
  const item = findNamed(items, name);
  if (item) return item;
  const names = items.map((other) => other.name);
  throw new InputError("unknown-name", `${lack} "${name}".${didYouMean(name, names)}`);
}

function costWarnings({ pick, card }: RosterEntry, budget: number | null): Warning[] {
  const isUncosted = budget !== null && card.cost === undefined;
  return isUncosted ? [{ code: "no-cost", message: `${card.name ?? pick.card} has no cost, so it counts as 0.` }] : [];
}

function entryQuestions({ unit, pick }: RosterEntry, words: Vocabulary, answers: Answers | undefined): Question[] {
  if (!unit) return [];
  return [...unit.variants, ...unit.upgrades]
    .filter(({ name }) => name === pick.variant || pick.upgrades?.includes(name))
    .flatMap((option) => questionsOf(unit, option, words.qualityCap, answers));
}

/** What a player chose for a roster, to change and build again. */
export function planOf({ name, budget, entries, questions = [] }: Roster): RosterPlan {
  const settled = questions.filter(({ isAnswered }) => isAnswered).map(({ id, taken }) => [id, taken]);
  const picks = entries.map(({ pick }) => pick);
  return { name, budget, picks, ...(settled.length > 0 && { answers: Object.fromEntries(settled) }) };
}
