import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";

/** Where Maglev makes fair code cheaply, only the hottest functions repay the top compiler. */
const TOP_TIER_LATE = ["--no-turbo-loop-peeling", "--invocation-count-for-turbofan=40000"];

/**
 * Each worker compiles the engine for itself, and these cut that work. They are by the V8 on which they were measured,
 * that of Node 20, 24 and 26. Another may not know them, and would say so on standard error.
 */
const SPARING: Readonly<Record<string, readonly string[]>> = {
  "11.3": ["--no-turbo-loop-peeling", "--max-bytecode-size-for-early-opt=0"],
  "13.6": TOP_TIER_LATE,
  "14.6": TOP_TIER_LATE,
};

/** A worker soon grows its young generation to this size, and collects garbage far more often until it has. */
const ROOMY = ["--min-semi-space-size=16"];

/** With no core to spare, V8's helper threads must queue behind play, which runs slow code or stands still meanwhile. */
const UNAIDED = ["--no-concurrent-recompilation", "--no-parallel-scavenge"];

/**
 * A worker reads some of these as it starts, so this comes first. They hold for the whole process, so they are for the
 * command to set, and never for the library.
 */
export function tuneV8(workers: number): void {
  const sparing = SPARING[process.versions.v8.split(".", 2).join(".")];
  if (!sparing) return;
  const isCrowded = workers >= availableParallelism();
  for (const flag of [...sparing, ...ROOMY, ...(isCrowded ? UNAIDED : [])]) setFlagsFromString(flag);
}
