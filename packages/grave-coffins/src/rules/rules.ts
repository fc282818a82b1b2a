import { facts } from "@coffin-canyon/definitions/grave-coffins-facts";
import {
  type BookFacts,
  didYouMean,
  findQuantity,
  InputError,
  type Need,
  type Quantity,
  type Read,
  readNumbers,
  sourcesFor,
} from "@coffin-canyon/rulebook/core";
import type { Direction } from "../board/space.ts";
import { highest, type Roll, rollName } from "../rolling.ts";
import * as need from "./needs.ts";
import { type EnemyCounts, readBounce, readEnemyCounts, readEnemyTypes, type TableRow } from "./tables.ts";

/** The rulings that have alternatives. */
export interface Rulings {
  /** Where the middle of an uneven Map Tile lies. */
  readonly "tile-centre": "outline" | "balance";
  /** Whether a Coffin may be laid across a Barrier printed on the Map Tile. */
  readonly "printed-barriers"?: "not-across" | "across";
  /** Whether a Line of Sight that grazes a corner crosses the space. */
  readonly "line-of-sight": "through" | "touching";
  /** Whether a target far from every Coffin can have the better save. */
  readonly "distant-cover": "any-target" | "beside-only";
  /** Whether the gold is paid for each Coffin. */
  readonly "reward-gold": "each-coffin" | "flat";
}

/** The mission's numbers and tables, as read from its text. */
export interface Rules {
  readonly setUp: { readonly die: Roll; readonly enemyTypes: readonly TableRow<string>[] };
  readonly clues: number;
  readonly commonEnemies: {
    readonly die: Roll;
    readonly attackOn: number;
    readonly counts: readonly TableRow<EnemyCounts>[];
  };
  readonly placing: {
    readonly coffins: Roll;
    readonly directionDie: Roll;
    readonly bounce: readonly TableRow<Direction>[];
    readonly distance: Roll;
    readonly length: number;
  };
  readonly cover: { readonly beside: number; readonly behind: number };
  readonly scavenging: { readonly scavengeCardOn: number; readonly lootCardFrom: number };
  readonly reward: { readonly gold: number; readonly xp: number };
  readonly eliteAbilities: number;
  readonly rulings: Rulings;
}

/** What to change in the built-in rules. */
export interface RulesOptions {
  /** Parsed books to lay over the built-in one, the last on top. */
  readonly books?: readonly BookFacts[];
  /** Alternatives to pick, by the ruling's id. */
  readonly rulings?: Partial<Rulings>;
}

/** The option of every function that plays a rule. */
export interface WithRules {
  /** From {@link createRules}. The built-in rules by default. */
  readonly rules?: Rules;
}

export const MOST_COFFINS = 50;
const MOST_FACES = 1000;

function quantityIn(books: readonly BookFacts[], from: Need, read: Read): Quantity | undefined {
  const original = books[0] && sourcesFor(books[0], from)[0]?.quantities;
  return books
    .toReversed()
    .flatMap((book) => sourcesFor(book, from))
    .map((source) => findQuantity(source.quantities, read, original))
    .find((quantity) => quantity !== undefined);
}

function asRoll({ value, sides, plus = 0 }: Quantity): Roll {
  return sides === undefined ? { count: 0, sides: 1, plus: value } : { count: value, sides, plus };
}

function readRoll<Name extends string>(
  books: readonly BookFacts[],
  from: Need<Name>,
  name: Name,
  most = MOST_FACES,
): Roll {
  const value = readNumbers(books, from)[name];
  const quantity = quantityIn(books, from, from.reads[name]);
  const roll = asRoll(quantity ?? { value, unit: "none", context: "" });
  if (![roll.count, roll.sides, roll.plus].every(Number.isInteger) || roll.sides < 1 || highest(roll) > most) {
    const reason = `${rollName(roll)} cannot be played here: use whole numbers that come to ${most} at most.`;
    throw new InputError("bad-number", reason, quantity?.position);
  }
  return roll;
}

function readCount<Name extends string>(
  books: readonly BookFacts[],
  from: Need<Name>,
  name: Name,
  least: number,
): number {
  const value = readNumbers(books, from)[name];
  if (Number.isInteger(value) && value >= least && value <= MOST_COFFINS) return value;
  const reason = `${value} cannot be played here: use a whole number from ${least} to ${MOST_COFFINS}.`;
  throw new InputError("bad-number", reason, quantityIn(books, from, from.reads[name])?.position);
}

const KNOWN_OPTIONS: { readonly [Id in keyof Required<Rulings>]: readonly Required<Rulings>[Id][] } = {
  "tile-centre": ["outline", "balance"],
  "printed-barriers": ["not-across", "across"],
  "line-of-sight": ["through", "touching"],
  "distant-cover": ["any-target", "beside-only"],
  "reward-gold": ["each-coffin", "flat"],
};

function readRulings(books: readonly BookFacts[], picked: Readonly<Record<string, string | undefined>>): Rulings {
  const ids = Object.keys(KNOWN_OPTIONS);
  const unknown = Object.keys(picked).find((id) => !ids.includes(id));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, ids) || ` Those with options are ${ids.join(", ")}.`;
    throw new InputError("unknown-ruling", `Grave Coffins has no ruling "${unknown}" with options.${hint}`);
  }
  const pick = <Id extends keyof Rulings>(id: Id): Required<Rulings>[Id] => {
    const written = books.flatMap((book) => book.rulings).findLast((each) => each.id === id && each.options.length > 0);
    const wanted = picked[id] ?? written?.options[0]?.id;
    const option = KNOWN_OPTIONS[id].find((known) => known === wanted);
    if (option) return option;
    const reason = `The ruling ${id} has no option "${wanted}". Choose ${KNOWN_OPTIONS[id].join(" or ")}.`;
    throw new InputError("unknown-option", reason, picked[id] ? {} : written?.position);
  };
  return {
    "tile-centre": pick("tile-centre"),
    "printed-barriers": pick("printed-barriers"),
    "line-of-sight": pick("line-of-sight"),
    "distant-cover": pick("distant-cover"),
    "reward-gold": pick("reward-gold"),
  };
}

/**
 * Reads the mission's numbers and tables from the built-in text and any books laid over it.
 *
 * @throws InputError where a book has lost a number, a table has a gap, or a ruling is unknown.
 * @example
 * ```ts
 * import { createRules } from "coffin-canyon/grave-coffins";
 *
 * const rules = createRules({ rulings: { "reward-gold": "flat" } });
 * console.log(rules.clues, rules.cover);
 * ```
 */
export function createRules(options: RulesOptions = {}): Rules {
  const books = [facts, ...(options.books ?? [])];
  const setUpDie = readRoll(books, need.setUp, "die");
  const directionDie = readRoll(books, need.placing, "directionDie");
  return {
    setUp: { die: setUpDie, enemyTypes: readEnemyTypes(books, setUpDie) },
    clues: readCount(books, need.missionGoal, "clues", 1),
    commonEnemies: {
      die: readRoll(books, need.commonEnemies, "die"),
      attackOn: readNumbers(books, need.commonEnemies).attackOn,
      counts: readEnemyCounts(books),
    },
    placing: {
      coffins: readRoll(books, need.placing, "coffins", MOST_COFFINS),
      directionDie,
      bounce: readBounce(books, directionDie),
      distance: readRoll(books, need.placing, "distance"),
      length: readCount(books, need.placing, "length", 2),
    },
    cover: readNumbers(books, need.cover),
    scavenging: readNumbers(books, need.scavenging),
    reward: readNumbers(books, need.reward),
    eliteAbilities:
      quantityIn(books, need.failure, need.failure.reads.eliteAbilities)?.value ??
      readNumbers(books, need.failure).eliteAbilities,
    rulings: readRulings(books, options.rulings ?? {}),
  };
}

let builtIn: Rules | undefined;

export function rulesOf(options: WithRules): Rules {
  if (options.rules) return options.rules;
  builtIn ??= createRules();
  return builtIn;
}

/** The same rules with other alternatives picked. */
export function withRulings(rules: Rules, picked: Readonly<Record<string, string>>): Rules {
  return { ...rules, rulings: readRulings([], { ...rules.rulings, ...picked }) };
}
