import { InputError } from "@coffin-canyon/rulebook/core";
import type { Rules } from "../rules/types.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { GameSetup } from "../setup/setup.ts";
import { addTotals, gamesIn, type Simulation, type Totals, toSimulation } from "./report.ts";
import { checkRange, type Matchup, playRange, prepareMatchup, type SimulationOptions } from "./simulate.ts";
import { chanceOfSplit, type Estimate, pairedShift } from "./statistics.ts";

const SIGNIFICANCE = 0.05;

/** What a change of rules did to one side's wins. */
export interface WinRateShift {
  readonly side: string;
  /** Games that it won only after the change, and games that it won only before. */
  readonly gained: number;
  readonly lost: number;
  /** Its win rate after, less its win rate before. */
  readonly shift: Estimate;
  /** The chance of a shift so large if the change did nothing, by McNemar's exact test. */
  readonly pValue: number;
  /** Whether `pValue` is below 0.05. */
  readonly beyondChance: boolean;
}

/** The same games, played before and after a change. */
export interface Comparison {
  readonly games: number;
  readonly shifts: readonly WinRateShift[];
  readonly before: Simulation;
  readonly after: Simulation;
}

/** The two sets of rules to compare, and the games to play under both. */
export interface ComparisonOptions extends Omit<SimulationOptions, "rules"> {
  /** The built-in rules, unless given. */
  readonly before?: Rules;
  readonly after: Rules;
}

/** The totals of each matchup over the same games, and for each, by side, the wins that it shares with the first. */
export interface Batch {
  readonly totals: readonly Totals[];
  readonly shared: readonly (readonly number[])[];
}

export function emptyBatch(matchups: readonly Matchup[]): Batch {
  const sidesOf = ({ blank }: Matchup): string => blank.sides.map(({ id }) => id).join(", ");
  const lists = [...new Set(matchups.map(sidesOf))];
  if (lists.length > 1) throw new InputError("bad-scenario", `The sides differ: ${lists.join(" against ")}.`);
  return { totals: matchups.map(({ blank }) => blank), shared: matchups.map(({ blank }) => blank.sides.map(() => 0)) };
}

export function playBatch(matchups: readonly Matchup[], from: number, games: number): Batch {
  const winners = matchups.map((): (string | null)[] => []);
  const totals = matchups.map((matchup, index) =>
    playRange(matchup, from, games, (winner) => winners[index]?.push(winner)),
  );
  const shared = totals.map(({ sides }, index) => {
    const kept = (winners[index] ?? []).filter((winner, game) => winner === winners[0]?.[game]);
    return sides.map(({ id }) => kept.filter((winner) => winner === id).length);
  });
  return { totals, shared };
}

export function addBatches(one: Batch, other: Batch): Batch {
  return {
    totals: one.totals.map((totals, index) => addTotals(totals, other.totals[index] as Totals)),
    shared: one.shared.map((sides, index) => sides.map((wins, side) => wins + (other.shared[index]?.[side] ?? 0))),
  };
}

/** What one of a batch's matchups did to each side's wins, against the first. */
export function shiftsOf({ totals, shared }: Batch, variant: number): WinRateShift[] {
  const [before, after] = [totals[0], totals[variant]] as [Totals, Totals];
  const games = gamesIn(before);
  return before.sides.map(({ id, wins }, index): WinRateShift => {
    const kept = shared[variant]?.[index] ?? 0;
    const [gained, lost] = [(after.sides[index]?.wins ?? 0) - kept, wins - kept];
    const pValue = chanceOfSplit(gained, lost);
    return {
      side: id,
      gained,
      lost,
      shift: pairedShift(gained, lost, games),
      pValue,
      beyondChance: pValue < SIGNIFICANCE,
    };
  });
}

export function toComparison(batch: Batch): Comparison {
  const [before, after] = batch.totals.map(toSimulation) as [Simulation, Simulation];
  return { games: before.games, shifts: shiftsOf(batch, 1), before, after };
}

/**
 * Plays the same seeds under two sets of rules, and tests whether each side's win rate has moved beyond chance.
 *
 * @example
 * ```ts
 * import { compareRules, createRules, findScenario } from "coffin-canyon";
 *
 * const after = createRules({ rulings: { "natural-six": "any-six" } });
 * const { shifts } = compareRules(findScenario("hunt"), { games: 20, seed: 1, after });
 * for (const { side, shift, beyondChance } of shifts) console.log(side, shift.value, beyondChance);
 * ```
 */
export function compareRules(what: Scenario | GameSetup, options: ComparisonOptions): Comparison {
  const { from, games } = checkRange(options);
  const matchups = [options.before, options.after].map((rules) => prepareMatchup(what, { ...options, rules }));
  return toComparison(playBatch(matchups, from, games));
}
