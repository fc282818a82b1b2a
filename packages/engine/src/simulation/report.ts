import { randomBelow, seedRandom } from "@coffin-canyon/dice";
import type { PlayedGame } from "./headless.ts";
import { type Estimate, shareOf } from "./statistics.ts";

export const FORMAT = "coffin-canyon/simulation";
export const VERSION = 1;

/** How one side fared. */
export interface SimulatedSide {
  readonly id: string;
  readonly name: string;
  readonly bot: string;
  /** The size of its force. */
  readonly models: number;
  readonly wins: number;
  /** Those of its wins that were partial victories. */
  readonly partialWins: number;
  /** Its wins as a share of all games, draws included. */
  readonly winRate: Estimate;
  /** Victory Points, and models lost, over all games. */
  readonly points: number;
  readonly lost: number;
}

/** What came of many games. It is plain data, and holds all that {@link mergeSimulations} needs. */
export interface Simulation {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly scenario: string;
  readonly seed: string;
  /** A fingerprint of the setup, the rules and the bots' names. */
  readonly matchup: string;
  /** The numbers of the games played, as ranges that include both ends. */
  readonly ranges: readonly (readonly [first: number, last: number])[];
  readonly games: number;
  /** By side. */
  readonly wins: Readonly<Record<string, number>>;
  readonly draws: number;
  /** Actions and choices taken where there were two or more options. */
  readonly decisions: number;
  /** A fingerprint of every game's result. It does not depend on the order in which they were played. */
  readonly digest: string;
  readonly sides: readonly SimulatedSide[];
  /** How many games lasted each number of rounds. */
  readonly lengths: Readonly<Record<string, number>>;
  readonly meanRounds: number;
  /** How often each ability, Unit Type or other rule took effect, by id. An ability that never did has 0. */
  readonly fired: Readonly<Record<string, number>>;
  /** The names of abilities on the cards that the engine cannot play, and so left out. */
  readonly leftOut: readonly string[];
}

/** The parts of a simulation that the others follow from. */
export type Totals = Omit<Simulation, "games" | "wins" | "draws" | "meanRounds" | "sides"> & {
  readonly sides: readonly Omit<SimulatedSide, "winRate">[];
};

const WORD_DIGITS = 8;
const HEX = 16;

function toHex(words: readonly number[]): string {
  return words.map((word) => (word >>> 0).toString(HEX).padStart(WORD_DIGITS, "0")).join("");
}

/** Four words that any change of the text scrambles. */
function hashWords(text: string): Uint32Array {
  const state = seedRandom(text);
  return Uint32Array.of(0, 1, 2, 3).map(() => randomBelow(state, 2 ** 32));
}

export function fingerprint(text: string): string {
  return toHex([...hashWords(text)]);
}

export const NO_DIGEST = "00000000000000000000000000000000";

/** Digests are added word by word, so that any grouping of the games gives the same sum. */
function addDigests(one: string, other: string): string {
  const wordAt = (digest: string, index: number): number =>
    Number.parseInt(digest.slice(index * WORD_DIGITS, (index + 1) * WORD_DIGITS), HEX);
  return toHex([0, 1, 2, 3].map((index) => wordAt(one, index) + wordAt(other, index)));
}

function addCounts(one: Totals["fired"], other: Totals["fired"]): Record<string, number> {
  const sums = new Map(Object.entries(one));
  for (const [key, count] of Object.entries(other)) sums.set(key, (sums.get(key) ?? 0) + count);
  return Object.fromEntries(sums);
}

function joinRanges(ranges: Totals["ranges"]): [number, number][] {
  const joined: [number, number][] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous?.[1] === first - 1) previous[1] = last;
    else joined.push([first, last]);
  }
  return joined;
}

export function addTotals(one: Totals, other: Totals): Totals {
  return {
    ...one,
    ranges: joinRanges([...one.ranges, ...other.ranges]),
    decisions: one.decisions + other.decisions,
    digest: addDigests(one.digest, other.digest),
    sides: one.sides.map((side, index) => {
      const { wins = 0, partialWins = 0, points = 0, lost = 0 } = other.sides[index] ?? {};
      return {
        ...side,
        wins: side.wins + wins,
        partialWins: side.partialWins + partialWins,
        points: side.points + points,
        lost: side.lost + lost,
      };
    }),
    lengths: addCounts(one.lengths, other.lengths),
    fired: addCounts(one.fired, other.fired),
  };
}

/** Adds up a range of games as they finish. */
export class Tally {
  /** For the games themselves to count in. */
  readonly fired = new Map<string, number>();
  readonly #blank: Totals;
  readonly #sides: { -readonly [Key in keyof Totals["sides"][number]]: Totals["sides"][number][Key] }[];
  readonly #lengths = new Map<number, number>();
  readonly #words = new Uint32Array(4);
  #decisions = 0;

  constructor(blank: Totals) {
    this.#blank = blank;
    this.#sides = blank.sides.map((side) => ({ ...side }));
  }

  add(number: number, { result, decisions, dice }: PlayedGame): void {
    const { winner, partial, reason, rounds } = result;
    let text = `${number} ${winner} ${partial} ${reason} ${rounds} ${decisions} ${dice.join()}`;
    this.#sides.forEach((side, index) => {
      const { victoryPoints = 0, lost = [] } = result.sides[index] ?? {};
      side.wins += Number(winner === side.id);
      side.partialWins += Number(winner === side.id && partial);
      side.points += victoryPoints;
      side.lost += lost.length;
      text += ` ${victoryPoints}/${lost.length}`;
    });
    for (const [index, word] of hashWords(text).entries()) this.#words[index] = word + (this.#words[index] ?? 0);
    this.#lengths.set(rounds, (this.#lengths.get(rounds) ?? 0) + 1);
    this.#decisions += decisions;
  }

  totals(first: number, last: number): Totals {
    return {
      ...this.#blank,
      ranges: [[first, last]],
      decisions: this.#decisions,
      digest: toHex([...this.#words]),
      sides: this.#sides,
      lengths: Object.fromEntries(this.#lengths),
      fired: addCounts(this.#blank.fired, Object.fromEntries(this.fired)),
    };
  }
}

export function gamesIn({ ranges }: Pick<Totals, "ranges">): number {
  return ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

export function toSimulation(totals: Totals): Simulation {
  const { format, version, scenario, seed, matchup, ranges, decisions, digest, sides, lengths, leftOut } = totals;
  const games = gamesIn(totals);
  const rounds = Object.entries(lengths).reduce((sum, [length, count]) => sum + Number(length) * count, 0);
  const fired = Object.entries(totals.fired).sort(([a, one], [b, other]) => other - one || (a < b ? -1 : 1));
  return {
    ...{ format, version, scenario, seed, matchup, ranges, games },
    wins: Object.fromEntries(sides.map(({ id, wins }) => [id, wins])),
    draws: sides.reduce((left, { wins }) => left - wins, games),
    ...{ decisions, digest },
    sides: sides.map((side) => ({ ...side, winRate: shareOf(side.wins, games) })),
    lengths,
    meanRounds: games && rounds / games,
    fired: Object.fromEntries(fired),
    leftOut,
  };
}
