import { setFlagsFromString } from "node:v8";

/**
 * Each worker compiles the engine for itself, and where every core plays, that is time taken from play. These cut it by
 * a sixth, and leave the code no slower.
 */
const SPARING = ["--no-turbo-loop-peeling", "--max-bytecode-size-for-early-opt=0"];

/** The V8 of Node 20, on which they were measured. Another may not know them, and would say so on standard error. */
const MEASURED_ON = "11.3.";

/** They hold for the whole process, so they are for the command to set, and never for the library. */
export function spareTheCompiler(): void {
  if (process.versions.v8.startsWith(MEASURED_ON)) for (const flag of SPARING) setFlagsFromString(flag);
}
