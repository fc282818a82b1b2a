export { compiled } from "../rules/bind.ts";
export { compileRules } from "../rules/compile.ts";
export type { RulesData } from "../rules/types.ts";
export { uniformCopy } from "../state/uniform.ts";
export {
  addBatches,
  type Batch,
  type Comparison,
  type ComparisonOptions,
  compareRules,
  emptyBatch,
  playBatch,
  toComparison,
  type WinRateShift,
} from "./compare.ts";
export { mergeSimulations } from "./merge.ts";
export { gamesIn, type SimulatedSide, type Simulation, type Totals, toSimulation } from "./report.ts";
export { pairUp, type RoundRobin, toRoundRobin } from "./round-robin.ts";
export {
  bySide,
  checkCount,
  checkRange,
  type GameRange,
  type Matchup,
  prepareMatchup,
  type SimulationOptions,
  simulate,
} from "./simulate.ts";
export type { Estimate } from "./statistics.ts";
export { type AbilityWorth, everyGift, planStudy, readGift, toWorth, type Verdict, type Worth } from "./worth.ts";
