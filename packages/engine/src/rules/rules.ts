import { facts } from "@coffin-canyon/definitions/facts";
import type { RulingOptions } from "@coffin-canyon/definitions/ids";
import { type TraitId, traitIds } from "@coffin-canyon/definitions/ids";
import {
  type BookFacts,
  type Description,
  didYouMean,
  InputError,
  type Need,
  type RuleFacts,
  type RuleKind,
  type RuleWarning,
  readNumbers,
  type Timing,
  type UsageLimit,
} from "@coffin-canyon/rulebook/core";
import { type CustomAbility, codeOf } from "../abilities/custom.ts";
import type { Definition } from "../abilities/define.ts";
import { described } from "../abilities/described.ts";
import { definitions } from "../abilities/registry.ts";
import type { Card, CardAbility } from "../cards/card.ts";
import type { Grant } from "../effects/grant.ts";
import { heldOnGround } from "../effects/lent.ts";
import { partsOf } from "../effects/survey.ts";
import type { Consequences } from "../play/consequences.ts";
import type { Held, HeldRule, Kit } from "../play/hooks.ts";
import { consequences } from "./consequences.ts";
import { defaultXs, definitionOf, spanOf } from "./definition-of.ts";
import { type FalloutRow, type FalloutSource, findFalloutTable, readFalloutTable } from "./fallout-table.ts";
import { type CoreNumbers, coreNeeds } from "./numbers.ts";
import { reworded, withSavedNumbers } from "./renumber.ts";
import { following, warningsOf } from "./warnings.ts";

/** The numbers, tables and rulings that a game is played under. Make one with {@link createRules}. */
export interface Rules {
  /** The option in force for each ruling that has alternatives. */
  readonly rulings: Readonly<RulingOptions>;
  /** What the books that were laid over the built-in one say, and play does not follow. Show these to the user. */
  readonly warnings: readonly RuleWarning[];
  /** The name of a rule, by its key. */
  nameOf(key: string): string;
  /** The X that an ability plays with: the card's, or else the default. Undefined for an ability that takes none. */
  xOf(ability: CardAbility): number | undefined;
}

/** What to lay over the built-in rules. */
export interface RulesOptions {
  /** Parsed rulebooks, the last on top. A definition replaces the built-in one with the same id. */
  readonly books?: readonly BookFacts[];
  /** An option for any ruling that has alternatives, such as `{ "natural-six": "hit-only" }`. */
  readonly rulings?: Partial<RulingOptions> | Readonly<Record<string, string>>;
  readonly abilities?: readonly CustomAbility[];
}

export interface RuleEntry {
  readonly name: string;
  readonly kind: RuleKind;
  readonly timing?: Timing;
  readonly limit?: UsageLimit;
  /** What it does, where its text says so in words that are understood. It wins over any code. */
  readonly description?: Description;
  /** The rulings that stand beside a description. */
  readonly rulings?: readonly string[];
  /** Its code comes from `defineAbility`. */
  readonly custom?: boolean;
}

/** All that was read from the text, as plain data. A save carries it. */
export interface RulesData {
  /** By `rule/KEY` or `ruling/ID`. */
  readonly numbers: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Abilities, traits and Unit Types. */
  readonly entries: Readonly<Record<string, RuleEntry>>;
  readonly fallout: FalloutSource;
  readonly rulings: Readonly<Record<string, string>>;
}

export interface CompiledRules extends Rules {
  readonly data: RulesData;
  readonly custom: readonly CustomAbility[];
  readonly numbers: CoreNumbers;
  readonly coded: ReadonlyMap<string, { readonly definition: Definition; readonly rule: HeldRule }>;
  /** Every Terrain Trait, and those of them that play from a description. */
  readonly traits: readonly TraitId[];
  readonly ground: readonly Held[];
  /** Each status that a description names, with what the first to name it says that it does. */
  readonly statuses: ReadonlyMap<string, Grant & { readonly rule: string }>;
  readonly fallout: readonly FalloutRow[];
  readonly hauntCard: Card;
  readonly consequences: Consequences;
  readonly kits: WeakMap<Card, Kit>;
}

/** Every number that the engine reads from the text. */
export const needs: readonly Need[] = [
  ...Object.values(coreNeeds),
  ...definitions.flatMap(({ id, reads }): Need[] => (reads ? [{ id, from: "rule", reads, optional: true }] : [])),
];

const builtInNames = new Map(facts.rules.map(({ key, name }) => [key, name]));

function chooseRulings(
  base: Readonly<Record<string, string>>,
  picks: RulesOptions["rulings"] = {},
): Record<string, string> {
  const open = facts.rulings.filter(({ options }) => options.length > 0);
  for (const [id, option] of Object.entries(picks)) {
    const options = open.find((ruling) => ruling.id === id)?.options.map((known) => known.id);
    if (!options) {
      const ids = open.map((ruling) => ruling.id);
      throw new InputError(
        "unknown-name",
        `No ruling "${id}" has alternatives.${didYouMean(id, ids) || ` These do: ${ids.join(", ")}.`}`,
      );
    }
    if (!options.includes(option)) {
      throw new InputError(
        "unknown-name",
        `The ruling ${id} has no option "${option}". Its options are ${options.join(", ")}.`,
      );
    }
  }
  return { ...base, ...picks };
}

/** Words that are not understood leave a rule doing what it did, with their numbers. */
function descriptionOf(rule: RuleFacts, earlier: RuleFacts | undefined, isBuiltIn: boolean): Description | undefined {
  // The rulebook's own traits are woven into the rules for moving and activating.
  if (following.keepCode?.includes(rule.key)) return undefined;
  if (isBuiltIn) return rule.description ?? described[rule.key];
  return rule.description ?? (earlier?.description && reworded(earlier.description, earlier, rule));
}

function readData(books: readonly BookFacts[], custom: readonly CustomAbility[]): RulesData {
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
      const { key, name, timing, limit } = rule;
      // A house rule for a trait or a Unit Type has no label to tell what it is.
      const kind = rule.description ? (entries[key]?.kind ?? rule.kind) : rule.kind;
      if (kind !== "ability" && kind !== "trait" && kind !== "unit-type") continue;
      const { rulings: beside = entries[key]?.rulings } = rule.rulings?.length ? rule : {};
      const description = descriptionOf(rule, told.get(key), book === facts);
      if (rule.description || book === facts) told.set(key, { ...rule, description });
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
    if (builtInNames.has(id) || custom.some((other) => other.id === id && other !== ability))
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
  return { numbers, entries, fallout: { table, provisional }, rulings: chooseRulings({}, rulings) };
}

/** Where several rules answer one moment: abilities in the book's order, then Unit Types, then a developer's own. */
function orderOf({ kind, custom }: RuleEntry): number {
  return custom ? 2 : Number(kind !== "ability");
}

/** A first-format save holds only the numbers of a rule that plays from its text. */
function savedBeforeDescriptions(id: string, entry: RuleEntry, data: RulesData): Description | undefined {
  const own = entry.custom ? undefined : builtIn?.data.entries[id];
  if (!own?.description || definitions.some((definition) => definition.id === id)) return undefined;
  return withSavedNumbers(own.description, own, entry, data.numbers[`rule/${id}`] ?? {});
}

let builtIn: CompiledRules | undefined;

/** Binds the code to numbers that have been read. */
export function compileRules(data: RulesData, custom: readonly CustomAbility[] = []): CompiledRules {
  const numbers = Object.fromEntries(
    Object.entries(coreNeeds).map(([name, { from, id }]) => [name, data.numbers[`${from}/${id}`]]),
  ) as CoreNumbers;
  const nameOf = (key: string): string =>
    (Object.hasOwn(data.entries, key) ? data.entries[key]?.name : builtInNames.get(key)) ?? key;
  const code = new Map([...definitions, ...custom.map(codeOf)].map((definition) => [definition.id, definition]));
  const byId = new Map<string, { definition: Definition; rule: HeldRule }>();
  const statuses = new Map<string, Grant & { rule: string }>();
  const listed = Object.entries(data.entries);
  for (const [id, entry] of listed.toSorted(([, a], [, b]) => orderOf(a) - orderOf(b))) {
    const description = entry.description ?? savedBeforeDescriptions(id, entry, data);
    const definition = description ? definitionOf(id, description, entry, numbers) : code.get(id);
    if (!definition) continue;
    const { timing = "passive", limit } = entry;
    const rule: HeldRule = {
      ...data.numbers[`rule/${id}`],
      rule: id,
      ...(definition.rulings?.[0] && { ruling: definition.rulings[0] }),
      name: nameOf(id),
      x: definition.defaultX ?? (definition.x ? defaultXs(numbers)[definition.x] : 0),
      timing,
      limit: description ? spanOf(definition.description) : timing === "once-per-game" ? "game" : limit,
    };
    byId.set(id, { definition, rule });
    for (const given of definition.description ? partsOf(definition.description).grants : [])
      if (given.status && !statuses.has(given.status)) statuses.set(given.status, { ...given, rule: id });
  }
  const traits = [
    ...new Set([...traitIds, ...listed.flatMap(([id, { kind }]) => (kind === "trait" ? [id as TraitId] : []))]),
  ];
  const { dice, sides } = numbers.thyrburnFallout;
  return {
    data,
    custom,
    warnings: [],
    numbers,
    nameOf,
    xOf: ({ id, x }) => x ?? (byId.get(id)?.definition.x && byId.get(id)?.rule.x),
    rulings: data.rulings as unknown as RulingOptions,
    coded: byId,
    traits,
    ground: traits.flatMap((id) => (byId.has(id) ? [heldOnGround(byId.get(id) as Held)] : [])),
    statuses,
    fallout: readFalloutTable(data.fallout.table, dice, sides, {}),
    hauntCard: { ...numbers.haunt, range: null, types: [], abilities: [], flags: [] },
    consequences,
    kits: new WeakMap(),
  };
}

/** The engine's own view of a set of rules; the built-in ones where none are given. */
export function compiled(rules?: Rules): CompiledRules {
  if (rules === undefined) {
    builtIn ??= compileRules(readData([facts], []));
    return builtIn;
  }
  if (typeof rules !== "object" || rules === null || !("coded" in rules)) {
    throw new InputError("bad-rules", "Rules must come from createRules().");
  }
  return rules as CompiledRules;
}

export function withRulings(rules: CompiledRules, picks: RulesOptions["rulings"]): CompiledRules {
  return picks
    ? {
        ...compileRules({ ...rules.data, rulings: chooseRulings(rules.data.rulings, picks) }, rules.custom),
        warnings: rules.warnings,
      }
    : rules;
}

/**
 * Makes a set of rules from the built-in rulebook and whatever you lay over it.
 *
 * @throws {@link InputError} for an unknown ruling, or where a sentence no longer gives a number that the code reads.
 * @example
 * ```ts
 * import { createRules } from "coffin-canyon";
 *
 * const rules = createRules({ rulings: { "natural-six": "hit-only" } });
 * console.log(rules.rulings["natural-six"]);
 * ```
 */
export function createRules({ books = [], rulings, abilities = [] }: RulesOptions = {}): Rules {
  if (books.length + abilities.length === 0) return withRulings(compiled(), rulings);
  const data = readData([facts, ...books], abilities);
  const rules = compileRules({ ...data, rulings: chooseRulings(data.rulings, rulings) }, abilities);
  return { ...rules, warnings: warningsOf([facts, ...books], needs) };
}
