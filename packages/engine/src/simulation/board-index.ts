import { type BoardIndex, isBaseNear, isPieceNear } from "../board/nearby.ts";
import { firstBox, Grid } from "../geometry/grid.ts";
import { EPSILON, type Point } from "../geometry/points.ts";
import type { Rect } from "../geometry/shapes.ts";
import { type Model, NEUTRAL, type Piece, type State } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";

/** Covers the rounding in a grid's arithmetic. */
const SLACK = 8 * EPSILON;

function gridOf(board: Rect, terrain: readonly Piece[]): Grid {
  const grid = new Grid(board, terrain.length);
  for (const [place, { shape }] of terrain.entries()) {
    if (!shape) continue;
    const [x, y, width, height] = shape.bounds;
    grid.put(place, [x, y], [x + width, y + height], SLACK);
  }
  return grid;
}

/** The index of one game that is played straight through. It would not repay its making in a single action. */
export class GridIndex implements BoardIndex {
  isPlain = true;
  readonly #state: State;
  readonly #board: Rect;
  #bases: Grid;
  #ground: Grid;
  /** The list that `#ground` was made from. A piece never moves, and the list is replaced when one comes or goes. */
  #terrain: readonly Piece[];
  /** The last point that was asked about, and its answer. Several rules in a row ask what one model stands in. */
  #spot: Point | null = null;
  #underSpot: readonly Piece[] = NONE;

  constructor(state: State, board: Rect) {
    this.#state = state;
    this.#board = board;
    this.#terrain = state.terrain;
    this.#ground = gridOf(board, state.terrain);
    this.#bases = new Grid(board, state.models.length);
    for (const model of state.models) this.note(model);
  }

  note(model: Model): void {
    const { hidden, status, side, haunt, at, radius } = model;
    if (hidden || status === "captured" || (side === NEUTRAL && !haunt)) this.isPlain = false;
    const { models } = this.#state;
    const place = models.indexOf(model);
    if (!at || place < 0) return;
    if (this.#bases.hasRoomFor(place)) this.#bases.put(place, at, at, radius + SLACK);
    else {
      this.#bases = new Grid(this.#board, models.length);
      for (const each of models) this.note(each);
    }
  }

  modelsNear(from: Point, to: Point, inches: number, but: Model | null): readonly Model[] {
    const grid = this.#bases;
    let found: Model[] | null = null;
    for (let word = 0; word < grid.words; word++) {
      for (let bits = grid.near(word, from, to, inches); bits !== 0; bits &= bits - 1) {
        const model = this.#state.models[firstBox(word, bits)] as Model;
        if (model === but || !isBaseNear(model, from, to, inches)) continue;
        if (found) found.push(model);
        else found = [model];
      }
    }
    return found ?? NONE;
  }

  piecesNear(from: Point, to: Point, inches: number): readonly Piece[] {
    const { terrain } = this.#state;
    if (terrain !== this.#terrain) {
      this.#terrain = terrain;
      this.#ground = gridOf(this.#board, terrain);
      this.#spot = null;
    }
    if (from !== to || inches > 0) return this.#findPieces(from, to, inches);
    if (from !== this.#spot) this.#underSpot = this.#findPieces(from, to, 0);
    this.#spot = from;
    return this.#underSpot;
  }

  #findPieces(from: Point, to: Point, inches: number): readonly Piece[] {
    const grid = this.#ground;
    let found: Piece[] | null = null;
    for (let word = 0; word < grid.words; word++) {
      for (let bits = grid.near(word, from, to, inches); bits !== 0; bits &= bits - 1) {
        const piece = this.#terrain[firstBox(word, bits)] as Piece;
        if (!isPieceNear(piece, from, to, inches)) continue;
        if (found) found.push(piece);
        else found = [piece];
      }
    }
    return found ?? NONE;
  }
}
