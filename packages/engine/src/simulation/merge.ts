import { InputError } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { parseData } from "../state/schema-parts.ts";
import { addTotals, FORMAT, gamesIn, type Simulation, type Totals, toSimulation, VERSION } from "./report.ts";

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, "It must be 32 hexadecimal digits."));

const totalsSchema: v.GenericSchema<unknown, Totals> = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  scenario: v.string(),
  seed: v.string(),
  matchup: hash,
  ranges: v.array(
    v.pipe(
      v.strictTuple([count, count]),
      v.check(([first, last]) => first <= last, "A range runs from its first game to its last."),
    ),
  ),
  decisions: count,
  digest: hash,
  sides: v.array(
    v.object({
      ...{ id: v.string(), name: v.string(), bot: v.string(), models: count },
      ...{ wins: count, partialWins: count, points: whole, lost: count },
    }),
  ),
  lengths: v.record(v.pipe(v.string(), v.digits()), count),
  fired: v.record(v.string(), count),
  leftOut: v.array(v.string()),
});

function readTotals(data: unknown, index: number): Totals {
  const path = [index];
  if (typeof data !== "object" || data === null || !("format" in data) || data.format !== FORMAT) {
    throw new InputError("not-a-simulation", "This is not the result of a simulation.", { path });
  }
  if ("version" in data && typeof data.version === "number" && data.version > VERSION) {
    throw new InputError("newer-simulation", "This result comes from a newer release. Update coffin-canyon.", { path });
  }
  const totals = parseData(totalsSchema, data, "damaged-simulation", path);
  const sum = (counts: readonly number[]): number => counts.reduce((total, each) => total + each, 0);
  const games = gamesIn(totals);
  if (sum(Object.values(totals.lengths)) !== games || sum(totals.sides.map(({ wins }) => wins)) > games) {
    throw new InputError("damaged-simulation", "This result is damaged: its counts do not add up.", { path });
  }
  return totals;
}

/**
 * Joins simulations of different ranges of games into the one that a single run would have given.
 *
 * @throws {@link InputError} where they overlap, or differ in seed, scenario, forces, rules or bots.
 * @example
 * ```ts
 * import { findScenario, mergeSimulations, simulate } from "coffin-canyon";
 *
 * const parts = [1, 6].map((from) => simulate(findScenario("hunt"), { games: 5, from, seed: 3 }));
 * console.log(mergeSimulations(parts).wins);
 * ```
 */
export function mergeSimulations(parts: readonly Simulation[]): Simulation {
  if (!Array.isArray(parts) || parts.length === 0) throw new InputError("bad-count", "There is nothing to merge.");
  const merged = parts.map(readTotals).reduce((sum, part, index) => {
    const refuse = (reason: string): InputError => new InputError("cannot-merge", reason, { path: [index] });
    if (part.seed !== sum.seed) throw refuse(`Its seed is ${part.seed}, and that of the first is ${sum.seed}.`);
    if (part.matchup !== sum.matchup)
      throw refuse("Its scenario, forces, rules or bots differ from those of the first.");
    const both = addTotals(sum, part);
    const repeat = both.ranges.find(([first], at) => first <= (both.ranges[at - 1]?.[1] ?? -1));
    if (repeat) throw refuse(`Game ${repeat[0]} would be counted twice.`);
    return both;
  });
  return toSimulation(merged);
}
