import {
  addBatches,
  type Batch,
  type Bot,
  bySide,
  checkCount,
  checkRange,
  compiled,
  emptyBatch,
  type GameSetup,
  gamesIn,
  prepareMatchup,
  type Rules,
  type Scenario,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Tinypool } from "tinypool";
import { causeOf, findBot } from "./bot-modules.ts";
import type { Fault, Job, Task } from "./job.ts";
import { placeAmong } from "./module-places.ts";
import type { WorkerSimulationOptions } from "./simulate-on-workers.ts";
import { HEAP, MOST_WORKERS, TASKS_A_WORKER, takeThread, usualWorkers } from "./threads.ts";

/**
 * Tasks begin at one game, and grow while they are answered sooner than this. Each costs both threads a little, but a
 * long one holds back progress, and is lost when the run is stopped.
 */
const QUICK_MILLISECONDS = 200;

/** A scenario or setup, and the rules to play it by. */
export interface Variant {
  readonly what: Scenario | GameSetup;
  readonly rules?: Rules | undefined;
}

/** Stands in for a bot of the user's, whose module only the workers load. */
const custom: Bot = (turn) => turn.randomAction();

function prepareJob(
  variants: readonly Variant[],
  seed: string,
  given: WorkerSimulationOptions["bots"],
): { job: Job; empty: Batch } {
  if (variants.some(({ rules }) => Object.values(compiled(rules).data.entries).some((entry) => entry.custom))) {
    throw new InputError("bad-rules", "The code of a custom ability cannot be sent to a worker. Use simulate().");
  }
  const [first] = variants;
  const sides = first ? prepareMatchup(first.what, { rules: first.rules }).blank.sides : [];
  const names = bySide(sides, given, "winning");
  const bots = Object.fromEntries([...names].map(([side, name]) => [side, findBot(name) ?? custom]));
  const tables = variants.map(({ what, rules }) => prepareMatchup(what, { seed, bots, rules }));
  const sent = tables.map(({ setup, arena }) => ({ setup, rules: arena.rules.data }));
  return { job: { seed, bots: Object.fromEntries(names), variants: sent }, empty: emptyBatch(tables) };
}

function explainFailure(error: NodeJS.ErrnoException, { bots }: Job): never {
  if (error?.code === "ERR_WORKER_OUT_OF_MEMORY") {
    const reason = `A worker has used up its ${HEAP.maxOldGenerationSizeMb} MB. A bot may be keeping too much from game to game.`;
    throw new InputError("too-large", reason);
  }
  const modules = Object.values(bots).filter((name) => !findBot(name));
  if (modules.length === 0) throw error;
  throw new InputError("bad-bot", `A worker was stopped between turns: ${causeOf(error)}`, placeAmong(modules, error));
}

function errorOf({ code, reason, place, side }: Fault, { bots }: Job): InputError {
  const file = side && bots[side];
  return new InputError(code, reason, file && !findBot(file) ? { file, ...place } : place);
}

/** Plays each game of a range under every variant. Once aborted, it returns the games that have finished. */
export async function playOnWorkers(
  variants: readonly Variant[],
  options: Omit<WorkerSimulationOptions, "rules">,
): Promise<Batch> {
  const { from, games, seed } = checkRange(options);
  const { signal, onProgress } = options;
  const { workers: asked = usualWorkers(games * variants.length) } = options;
  checkCount(asked, "The number of workers", MOST_WORKERS);
  const workers = Math.min(asked, games);
  const { job, empty } = prepareJob(variants, String(seed), options.bots);
  if (signal?.aborted) return empty;
  const threads = await Promise.all(Array.from({ length: workers }, takeThread));
  const briefed = new Set<Tinypool>();
  let done = empty;
  let next = from;
  let size = 1;
  let isOver = signal?.aborted ?? false;
  const runTasks = async (thread: Tinypool): Promise<void> => {
    while (!isOver && next < from + games) {
      // Tasks shrink toward the end, so that the workers finish together.
      const share = (from + games - next) / (2 * TASKS_A_WORKER * workers);
      const task: Task = { from: next, games: Math.ceil(Math.min(size, share)) };
      next += task.games;
      const order = briefed.has(thread) ? task : { ...task, job };
      briefed.add(thread);
      const sent = performance.now();
      const answer: Batch | Fault = await thread.run(order).catch((error) => explainFailure(error, job));
      if ("code" in answer) throw errorOf(answer, job);
      if (isOver) return;
      if (performance.now() - sent < QUICK_MILLISECONDS) size = Math.max(size, 1.5 * task.games);
      done = addBatches(done, answer);
      onProgress?.(gamesIn(done.totals[0] ?? { ranges: [] }));
    }
  };
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  signal?.addEventListener("abort", stop);
  try {
    await Promise.race([
      stopped,
      Promise.all(threads.flatMap((thread) => Array.from({ length: TASKS_A_WORKER }, () => runTasks(thread)))),
    ]);
  } finally {
    isOver = true;
    signal?.removeEventListener("abort", stop);
    await Promise.all(threads.map((thread) => thread.destroy()));
  }
  return done;
}
