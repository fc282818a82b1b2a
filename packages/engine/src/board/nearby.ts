import { EPSILON, type Point } from "../geometry/points.ts";
import type { Model, Piece } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";

// Every move and every shot first narrows the board down to what is near, and most find nothing. So these two loops
// are where play spends its time. They err on the side of including, and leave the exact test to the caller.

/** The models whose bases come within so many inches of a point, whatever their status, but for one. */
export function modelsNear(models: readonly Model[], point: Point, inches: number, but: Model): readonly Model[] {
  const x = point[0];
  const y = point[1];
  let found: Model[] | null = null;
  for (let index = 0; index < models.length; index++) {
    const model = models[index] as Model;
    const { at } = model;
    if (at === null) continue;
    const dy = at[1] - y;
    const dx = at[0] - x;
    const reach = inches + model.radius + EPSILON;
    if (dx * dx + dy * dy > reach * reach || model === but) continue;
    if (found) found.push(model);
    else found = [model];
  }
  return found ?? NONE;
}

/** The pieces whose bounds come within so many inches of the box round a segment. */
export function piecesNear(terrain: readonly Piece[], from: Point, to: Point, inches: number): readonly Piece[] {
  // From centre to centre, one test stands for four, and is seldom guessed wrong by the processor.
  const x = from[0] + to[0];
  const y = from[1] + to[1];
  const across = Math.abs(from[0] - to[0]) + 2 * inches + 4 * EPSILON;
  const down = Math.abs(from[1] - to[1]) + 2 * inches + 4 * EPSILON;
  let found: Piece[] | null = null;
  for (let index = 0; index < terrain.length; index++) {
    const piece = terrain[index] as Piece;
    if (piece.shape === null) continue;
    const { bounds } = piece.shape;
    const height = bounds[3];
    const width = bounds[2];
    const isAcross = Math.abs(2 * bounds[0] + width - x) <= across + width;
    const isDown = Math.abs(2 * bounds[1] + height - y) <= down + height;
    if ((Number(isAcross) & Number(isDown)) === 0) continue;
    if (found) found.push(piece);
    else found = [piece];
  }
  return found ?? NONE;
}
