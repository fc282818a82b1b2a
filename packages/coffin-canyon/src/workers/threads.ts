import { availableParallelism } from "node:os";
import type { Tinypool } from "tinypool";

// This file does not load the engine, so that a thread can be started before the caller has.

export const MOST_WORKERS = 64;
/** Unless told otherwise, a worker is started only for this many games, since it takes a moment to warm up. */
const GAMES_WORTH_A_WORKER = 100;
/** Until a worker has played about this many games, Node keeps a second core busy compiling for it. */
const GAMES_TO_WARM_UP = 750;
/** One task runs while the next waits, so that no worker idles between them. */
export const TASKS_A_WORKER = 2;
/** Node lets garbage pile up in proportion to a heap's limit. These keep a long run's memory near that of a short one. */
export const HEAP = { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 256 };

export function usualWorkers(games: number): number {
  const cores = availableParallelism();
  const room = games >= cores * GAMES_TO_WARM_UP ? cores : Math.ceil(cores / 2);
  return Math.min(room, MOST_WORKERS, Math.ceil(games / GAMES_WORTH_A_WORKER));
}

let spare: Tinypool | undefined;

/** One worker, which takes its tasks in order. The caller destroys it. */
export async function takeThread(): Promise<Tinypool> {
  const started = spare;
  spare = undefined;
  if (started) return started;
  const { Tinypool } = await import("tinypool");
  const thread = new Tinypool({
    filename: new URL("simulation-worker.js", import.meta.url).href,
    ...{ minThreads: 1, maxThreads: 1, concurrentTasksPerWorker: TASKS_A_WORKER },
    resourceLimits: HEAP,
  });
  // A worker that fails also fails its task, and that is where it is reported.
  thread.on("error", () => {});
  return thread;
}

/** Has the first worker load the engine while some work gets its games ready. */
export async function withThreadStarting(work: () => Promise<void>): Promise<void> {
  spare = await takeThread();
  try {
    await work();
  } finally {
    await spare?.destroy();
    spare = undefined;
  }
}
