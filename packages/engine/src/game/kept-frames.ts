import type { Frame } from "./frames.ts";

/** So many of the latest frames are kept, as many again at that spacing, and so on. Undo replays those between. */
const SPAN = 32;

/**
 * Frames, by the number of moves that lead to them. Not a Map: the tables that one has outgrown still point at the frames
 * that they held, which then live on until a full collection, and take several times the memory of the history itself.
 */
export type KeptFrames = Record<number, Frame>;

/** Adds a frame, and drops the one that it makes too old for its spacing, unless that is the one at `floor`. */
export function keep(frames: KeptFrames, count: number, frame: Frame, floor: number): void {
  frames[count] = frame;
  let gap = SPAN;
  while (count > 0 && count % gap === 0) gap *= SPAN;
  if (count - gap !== floor) delete frames[count - gap];
}
