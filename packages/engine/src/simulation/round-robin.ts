import { gamesIn, type Totals } from "./report.ts";
import { type Estimate, shareOf } from "./statistics.ts";

/** The games of two forces, with `first` as the scenario's first side. */
export interface Pairing {
  readonly first: string;
  readonly second: string;
  readonly games: number;
  readonly wins: readonly [first: number, second: number];
  readonly draws: number;
  readonly digest: string;
}

/** How one force fared against all the others. */
export interface Standing {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly winRate: Estimate;
  /** Its wins from each of the scenario's sides, by id. */
  readonly winsAs: Readonly<Record<string, number>>;
}

export interface RoundRobin {
  /** The best first. */
  readonly standings: readonly Standing[];
  readonly pairings: readonly Pairing[];
  readonly leftOut: readonly string[];
}

/** Every force against every other, once from each side of the table. */
export function pairUp<Force>(forces: readonly Force[]): [Force, Force][] {
  return forces.flatMap((first, one) =>
    forces.flatMap((second, other): [Force, Force][] => (one === other ? [] : [[first, second]])),
  );
}

/** @param totals - Those of each of `pairUp(names)`, in order. */
export function toRoundRobin(names: readonly string[], totals: readonly Totals[]): RoundRobin {
  const pairings = pairUp(names).map(([first, second], index): Pairing => {
    const played = totals[index] as Totals;
    const [games, won, lost] = [gamesIn(played), played.sides[0]?.wins ?? 0, played.sides[1]?.wins ?? 0];
    return { first, second, games, wins: [won, lost], draws: games - won - lost, digest: played.digest };
  });
  const standings = names.map((name): Standing => {
    const sum = (count: (pairing: Pairing) => number): number =>
      pairings.reduce((all, each) => all + (each.first === name || each.second === name ? count(each) : 0), 0);
    const asFirst = sum(({ first, wins }) => (first === name ? wins[0] : 0));
    const asSecond = sum(({ second, wins }) => (second === name ? wins[1] : 0));
    const [games, draws, wins] = [sum((each) => each.games), sum((each) => each.draws), asFirst + asSecond];
    const winsAs = Object.fromEntries(totals[0]?.sides.map(({ id }, place) => [id, place ? asSecond : asFirst]) ?? []);
    return { name, games, wins, draws, losses: games - wins - draws, winRate: shareOf(wins, games), winsAs };
  });
  return {
    standings: standings.sort((a, b) => b.wins - a.wins || a.losses - b.losses),
    pairings,
    leftOut: [...new Set(totals.flatMap(({ leftOut }) => leftOut))].sort(),
  };
}
