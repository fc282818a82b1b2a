import type { Frame } from "./frames.ts";

/** So many of the latest frames are kept, as many again at that spacing, and so on. Undo replays those between. */
const SPAN = 32;

function slotOf(count: number): number {
  return count > 0 && count % SPAN === 0 ? SPAN + slotOf(count / SPAN) : count % SPAN;
}

/**
 * Some of a game's frames, by the number of moves that lead to them. Each is written over an older one in a plain list.
 * A Map's outgrown tables would go on pointing at dropped frames, and keep them in memory until a full collection.
 */
export class KeptFrames {
  readonly #frames: (Frame | undefined)[] = [];
  readonly #counts: number[] = [];
  readonly #floor: number;

  /** The frame at `floor` is never written over. */
  constructor(floor: number) {
    this.#floor = floor;
  }

  get(count: number): Frame | undefined {
    const slot = this.#slotOf(count);
    return this.#counts[slot] === count ? this.#frames[slot] : undefined;
  }

  set(count: number, frame: Frame | undefined): void {
    const slot = this.#slotOf(count);
    this.#frames[slot] = frame;
    this.#counts[slot] = count;
  }

  counts(): number[] {
    return this.#counts.filter((_, slot) => this.#frames[slot]);
  }

  #slotOf(count: number): number {
    return count === this.#floor ? SPAN : slotOf(count);
  }
}
