import { EPSILON, type Point } from "../geometry/points.ts";
import type { Play } from "../play/play.ts";
import type { Model, Piece } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";

// Every move and every shot first narrows the board down to what is near, and most find nothing. That errs on the side
// of including, and leaves the exact test to the caller.

/** Gives the answers of this file's functions without looking at everything, for a game that is long enough to repay it. */
export interface BoardIndex {
  /** True only while no model has been Hidden, captive or a wild creature. */
  readonly isPlain: boolean;
  /** Must be told of a model that has been moved, hidden or captured. */
  note(model: Model): void;
  modelsNear(from: Point, to: Point, inches: number, but: Model | null): readonly Model[];
  piecesNear(from: Point, to: Point, inches: number): readonly Piece[];
}

/** Whether two spans on one axis overlap. The first is given by twice its middle and its length. */
function spansMeet(twiceMiddle: number, length: number, from: number, to: number): boolean {
  return Math.abs(twiceMiddle - from - to) <= length + Math.abs(from - to) + 4 * EPSILON;
}

export function isBaseNear({ at, radius }: Model, from: Point, to: Point, inches: number): boolean {
  const length = 2 * (radius + inches);
  return !!at && spansMeet(2 * at[1], length, from[1], to[1]) && spansMeet(2 * at[0], length, from[0], to[0]);
}

export function isPieceNear({ shape }: Piece, from: Point, to: Point, inches: number): boolean {
  if (!shape) return false;
  const { bounds } = shape;
  return (
    spansMeet(2 * bounds[1] + bounds[3], bounds[3] + 2 * inches, from[1], to[1]) &&
    spansMeet(2 * bounds[0] + bounds[2], bounds[2] + 2 * inches, from[0], to[0])
  );
}

/** The models whose bases come within so many inches of the box round a segment, whatever their status, but for one. */
export function modelsNear(
  { index, state }: Play,
  from: Point,
  to: Point,
  inches: number,
  but: Model | null,
): readonly Model[] {
  if (index) return index.modelsNear(from, to, inches, but);
  const found: Model[] = [];
  for (const model of state.models) if (isBaseNear(model, from, to, inches) && model !== but) found.push(model);
  return found;
}

/** The pieces whose bounds come within so many inches of the box round a segment. */
export function piecesNear({ index, state }: Play, from: Point, to: Point, inches: number): readonly Piece[] {
  if (index) return index.piecesNear(from, to, inches);
  const found: Piece[] = [];
  for (const piece of state.terrain) if (isPieceNear(piece, from, to, inches)) found.push(piece);
  return found;
}

/** Models among which are all that are Hidden, captive or wild creatures. Most games have none of those. */
export function oddModels({ index, state }: Play): readonly Model[] {
  return index?.isPlain ? NONE : state.models;
}
