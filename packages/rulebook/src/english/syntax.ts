import type { Standing } from "../core/index.ts";

/** What the grammar makes of a run of words. */
export interface Part {
  readonly effect: Standing;
}
