import type { Point } from "./points.ts";
import type { Rect } from "./shapes.ts";

const CELLS = 16;
const EDGES = 4;
const BITS = 32;

function repeated(value: number, times: number): number[] {
  const list: number[] = [];
  for (let place = 0; place < times; place++) list.push(value);
  return list;
}

function cellAt(share: number): number {
  return share > 0 ? (share < 1 ? (share * CELLS) | 0 : CELLS - 1) : 0;
}

/**
 * Tells in four look-ups which of some numbered boxes may meet another box. For each of a box's edges, and each cell
 * along the board, it keeps one bit for every box whose edge lies no farther in than that cell.
 */
export class Grid {
  /** The boxes are answered for 32 at a time, in this many words. */
  readonly words: number;
  readonly #perWidth: number;
  readonly #perHeight: number;
  readonly #bits: number[];
  readonly #cells: number[];

  constructor(board: Rect, boxes: number) {
    this.words = Math.ceil(boxes / BITS);
    this.#perWidth = 1 / board[2];
    this.#perHeight = 1 / board[3];
    this.#bits = repeated(0, this.words * EDGES * CELLS);
    this.#cells = repeated(CELLS, this.words * BITS * EDGES);
  }

  hasRoomFor(box: number): boolean {
    return box * EDGES < this.#cells.length;
  }

  /** Sets a box down, or moves it: the one round two corners, and so many inches wider on each side. */
  put(box: number, least: Point, most: Point, inches: number): void {
    this.#moveEdge(box, 0, cellAt((least[0] - inches) * this.#perWidth));
    this.#moveEdge(box, 1, cellAt((least[1] - inches) * this.#perHeight));
    this.#moveEdge(box, 2, cellAt(1 - (most[0] + inches) * this.#perWidth));
    this.#moveEdge(box, 3, cellAt(1 - (most[1] + inches) * this.#perHeight));
  }

  /** One word's boxes that may come within so many inches of the box round a segment. The lowest bit is the first. */
  near(word: number, from: Point, to: Point, inches: number): number {
    const x = (from[0] + to[0]) / 2;
    const y = (from[1] + to[1]) / 2;
    const across = Math.abs(from[0] - x) + inches;
    const down = Math.abs(from[1] - y) + inches;
    const bits = this.#bits;
    const start = word * EDGES * CELLS;
    return (
      (bits[start + cellAt((x + across) * this.#perWidth)] as number) &
      (bits[start + CELLS + cellAt((y + down) * this.#perHeight)] as number) &
      (bits[start + 2 * CELLS + cellAt(1 - (x - across) * this.#perWidth)] as number) &
      (bits[start + 3 * CELLS + cellAt(1 - (y - down) * this.#perHeight)] as number)
    );
  }

  #moveEdge(box: number, edge: number, to: number): void {
    const from = this.#cells[box * EDGES + edge] as number;
    this.#cells[box * EDGES + edge] = to;
    const bits = this.#bits;
    const start = (Math.floor(box / BITS) * EDGES + edge) * CELLS;
    const end = start + Math.max(from, to);
    for (let place = start + Math.min(from, to); place < end; place++)
      bits[place] = (bits[place] as number) ^ (1 << box);
  }
}

/** The number of the first box in an answer of {@link Grid.near}. */
export function firstBox(word: number, bits: number): number {
  return word * BITS + BITS - 1 - Math.clz32(bits & -bits);
}
