import { facts } from "@coffin-canyon/definitions/facts";
import {
  type BookFacts,
  type Description,
  InputError,
  type Need,
  type RuleFacts,
  readNumbers,
  readSynonyms,
} from "@coffin-canyon/rulebook/core";
import type { CustomAbility } from "../abilities/custom.ts";
import { codeOf } from "../abilities/custom-code.ts";
import { definitions, gameAbilities } from "../abilities/registry.ts";
import { PLAYED } from "./bases.ts";
import { findFalloutTable, readFalloutTable } from "./fallout-table.ts";
import { coreNeeds } from "./numbers.ts";
import { reworded } from "./renumber.ts";
import { chooseRulings } from "./rulings.ts";
import { spelledBy } from "./spelling.ts";
import type { BuiltIn, BuiltInForDuels, BuiltInForGames, RuleEntry, RulesData } from "./types.ts";
import { following } from "./warnings.ts";

/** Every number that the engine reads from the text. */
export const needs: readonly Need[] = [
  ...Object.values(coreNeeds),
  ...definitions.flatMap(({ id, reads }): Need[] => (reads ? [{ id, from: "rule", reads, optional: true }] : [])),
];

/** Words that are not understood leave a rule doing what it did, with their numbers. */
function descriptionOf(rule: RuleFacts, earlier: RuleFacts | undefined, isBuiltIn: boolean): Description | undefined {
  // The rulebook's own traits are woven into the rules for moving and activating.
  if (following.keepCode?.includes(rule.key)) return undefined;
  if (isBuiltIn) return rule.description;
  return rule.description ?? (earlier?.description && reworded(earlier.description, earlier, rule));
}

export function readData(books: readonly BookFacts[], custom: readonly CustomAbility[]): RulesData {
  const numbers: Record<string, Record<string, number>> = {};
  const entries: Record<string, RuleEntry> = {};
  const rulings: Record<string, string> = {};
  const told = new Map<string, RuleFacts>();
  for (const need of needs) {
    const key = `${need.from}/${need.id}`;
    numbers[key] = { ...numbers[key], ...readNumbers(books, need) };
  }
  for (const book of books) {
    for (const rule of book.rules) {
      const { key, name, timing = entries[key]?.timing, limit } = rule;
      // A house rule for a trait or a Unit Type has no label to tell what it is.
      const kind =
        rule.description || (rule.quantities.length > 0 && told.has(key))
          ? (entries[key]?.kind ?? rule.kind)
          : rule.kind;
      if (kind !== "ability" && kind !== "trait" && kind !== "unit-type") continue;
      const { rulings: beside = entries[key]?.rulings } = rule.rulings?.length ? rule : {};
      const description = descriptionOf(rule, told.get(key), book === facts);
      if ((rule.description && !book.isSupplement) || book === facts) told.set(key, { ...rule, description });
      entries[key] = {
        name,
        kind,
        ...(timing && { timing }),
        ...(limit && { limit }),
        ...(description && { description, ...(beside && { rulings: beside }) }),
      };
    }
    // An overlay may change a default, but only code can give a new ruling's alternatives a meaning.
    for (const { id, options } of book.rulings)
      if (options[0] && (book === facts || id in rulings)) rulings[id] = options[0].id;
  }
  for (const ability of custom) {
    const { id, name, timing, limit, numbers: own } = ability;
    const { description } = codeOf(ability);
    if (facts.rules.some(({ key }) => key === id) || custom.some((other) => other.id === id && other !== ability))
      throw new InputError("bad-ability", `There is already a rule called ${name}.`);
    entries[id] = {
      name,
      kind: "ability",
      timing,
      ...(limit && { limit }),
      ...(description ? { description } : { custom: true }),
    };
    numbers[`rule/${id}`] = own;
  }
  const { table, provisional, place } = findFalloutTable(books);
  const { dice, sides } = readNumbers(books, coreNeeds.thyrburnFallout);
  readFalloutTable(table, dice, sides, place);
  return { numbers, entries, fallout: { table, provisional }, rulings: chooseRulings(openRulings(), {}, rulings) };
}

function openRulings(): BuiltInForGames["options"] {
  const open = facts.rulings.filter(({ options }) => options.length > 0);
  return Object.fromEntries(open.map(({ id, options }) => [id, options.map((option) => option.id)]));
}

export function readBuiltIn(): { builtIn: BuiltIn; forGames: BuiltInForGames; forDuels: BuiltInForDuels } {
  const { fallout: falloutSource, ...data } = readData([facts], []);
  const { dice, sides } = readNumbers([facts], coreNeeds.thyrburnFallout);
  const others = facts.rules.filter(({ key }) => !Object.hasOwn(data.entries, key));
  const misspelled = others.filter(({ key, name }) => key in PLAYED && name !== spelledBy(key));
  const entries = Object.entries(data.entries).map(([id, { name, ...entry }]) => [
    id,
    name === spelledBy(id) ? entry : { name, ...entry },
  ]);
  const sources = Object.entries(coreNeeds).map(([name, { from, id }]) => [
    name,
    Object.keys(data.numbers).indexOf(`${from}/${id}`),
  ]);
  return {
    builtIn: {
      ...data,
      entries: Object.fromEntries(entries),
      sources: Object.fromEntries(sources),
      synonyms: readSynonyms(facts),
    },
    forGames: {
      falloutSource,
      fallout: readFalloutTable(falloutSource.table, dice, sides, {}),
      names: others.map(({ key, name }) => (name === spelledBy(key) ? [key] : [key, name])),
      options: openRulings(),
    },
    forDuels: {
      names: Object.fromEntries(misspelled.map(({ key, name }) => [key, name])),
      idle: gameAbilities.map(({ id, x, action }) => ({ id, x, wants: action?.wants })),
    },
  };
}
