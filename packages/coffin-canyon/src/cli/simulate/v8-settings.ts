import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";

/** Each worker compiles the engine for itself. These cut that work by a sixth, and leave the code no slower. */
const SPARING = ["--no-turbo-loop-peeling", "--max-bytecode-size-for-early-opt=0"];

/** A worker soon grows its young generation to this size, and collects garbage far more often until it has. */
const ROOMY = ["--min-semi-space-size=16"];

/** With no core to spare, V8's helper threads must queue behind play, which runs slow code or stands still meanwhile. */
const UNAIDED = ["--no-concurrent-recompilation", "--no-parallel-scavenge"];

/** The V8 of Node 20, on which they were measured. Another may not know them, and would say so on standard error. */
const MEASURED_ON = "11.3.";

/**
 * A worker reads some of these as it starts, so this comes first. They hold for the whole process, so they are for the
 * command to set, and never for the library.
 */
export function tuneV8(workers: number): void {
  if (!process.versions.v8.startsWith(MEASURED_ON)) return;
  const isCrowded = workers >= availableParallelism();
  for (const flag of [...SPARING, ...ROOMY, ...(isCrowded ? UNAIDED : [])]) setFlagsFromString(flag);
}
