import {
  type GameRange,
  type GameSetup,
  type Rules,
  type Scenario,
  type Simulation,
  type Totals,
  toSimulation,
} from "@coffin-canyon/engine";
import { playOnWorkers } from "./pool.ts";

/** Which games to play, who plays them, and on how many threads. */
export interface WorkerSimulationOptions extends GameRange {
  /**
   * One bot for every side, or a bot by side: `winning` (the default), `searching`, `random`, `brawler`, or the path of a module
   * whose default export is a bot.
   */
  readonly bots?: string | Readonly<Record<string, string>>;
  readonly rules?: Rules;
  /** Up to 64. Without it, as many as the machine has cores and the games can keep busy. */
  readonly workers?: number;
  /** Stops the run. The result then holds the games that have finished. */
  readonly signal?: AbortSignal;
  /** Called now and then with the number of games finished. */
  readonly onProgress?: (finished: number) => void;
}

/**
 * Shares the games of a simulation among worker threads. The result is that of `simulate`, for any number of them.
 *
 * @throws `InputError` for a faulty scenario or bot, or a count or seed past its limit.
 * @example
 * ```ts
 * import { findScenario } from "coffin-canyon";
 * import { simulateOnWorkers } from "coffin-canyon/node";
 *
 * const { wins } = await simulateOnWorkers(findScenario("extraction"), { games: 20, seed: 1, workers: 2 });
 * console.log(wins);
 * ```
 */
export async function simulateOnWorkers(
  what: Scenario | GameSetup,
  options: WorkerSimulationOptions,
): Promise<Simulation> {
  const { totals } = await playOnWorkers([{ what, rules: options?.rules }], options);
  return toSimulation(totals[0] as Totals);
}
