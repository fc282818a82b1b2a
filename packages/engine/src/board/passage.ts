import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { distance, EPSILON, type Point, towards } from "../geometry/points.ts";
import { contains, crossings, mayMeet, type Shape } from "../geometry/shapes.ts";
import { askWhich } from "../play/choices.ts";
import type { Play } from "../play/play.ts";
import type { Movement } from "../play/subjects.ts";
import type { Model, Piece } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import { piecesNear } from "./nearby.ts";
import { isIn } from "./space.ts";
import type { Route } from "./walk.ts";

export type Passage = Pick<Movement, "passed" | "entered">;

const OPEN_GROUND: Passage = { passed: NONE, entered: NONE };

function ascending(one: number, other: number): number {
  return one - other;
}

/** The inches along a path at which it enters a shape, each time that it does. Null if no part of it lies inside. */
function entriesInto(shape: Shape, start: Point, path: readonly Point[]): number[] | null {
  let entries: number[] | null = null;
  let isInside = contains(shape, start);
  let from = start;
  let travelled = 0;
  for (const to of path) {
    const length = distance(from, to);
    let previous = 0;
    const marks = mayMeet(shape, from, to) ? crossings(shape, from, to) : [];
    if (marks.length > 1) marks.sort(ascending);
    marks.push(length);
    for (const mark of marks) {
      if (mark - previous <= EPSILON) continue;
      const wasInside = isInside;
      isInside = contains(shape, towards(from, to, (previous + mark) / 2));
      if (isInside) entries ??= [];
      if (isInside && !wasInside) entries?.push(travelled + previous);
      previous = mark;
    }
    travelled += length;
    from = to;
  }
  // A centre that stops on the very edge is in the terrain.
  return !isInside && contains(shape, from) && travelled > EPSILON ? [...(entries ?? []), travelled] : entries;
}

function comesNear(shape: Shape, start: Point, path: readonly Point[]): boolean {
  for (let leg = 0; leg < path.length; leg++) {
    if (mayMeet(shape, leg === 0 ? start : (path[leg - 1] as Point), path[leg] as Point)) return true;
  }
  return false;
}

/** The terrain that a route lies in, and each piece that it enters, in order and as often as it does. */
export function passageOf(play: Play, model: Model, route: Pick<Route, "path"> | null, forced = false): Passage {
  const { terrain } = play.state;
  if (!route || !model.at) {
    const passed = askWhich(play, "movement", `Which terrain did ${model.name} move in or through?`, terrain);
    return { passed, entered: passed.filter((piece) => !isIn(model, piece)) };
  }
  const start = model.at;
  const { path } = route;
  const near = path.length === 1 ? piecesNear(play, start, path[0] as Point, 0) : terrain;
  for (const { shape } of near) {
    if (!shape || !comesNear(shape, start, path)) continue;
    const isFlown = !forced && firstAnswer(play, model, HOOK["ignore-obstacles"], model);
    return traced(isFlown ? piecesAt(terrain, path.at(-1) ?? start) : near, start, path);
  }
  return OPEN_GROUND;
}

function piecesAt(terrain: readonly Piece[], point: Point): Piece[] {
  return terrain.filter(({ shape }) => shape && contains(shape, point));
}

function traced(terrain: readonly Piece[], start: Point, path: readonly Point[]): Passage {
  const passed: Piece[] = [];
  const entries: { readonly piece: Piece; readonly inches: number }[] = [];
  for (const piece of terrain) {
    const { shape } = piece;
    const marks = shape && comesNear(shape, start, path) && entriesInto(shape, start, path);
    if (!marks) continue;
    passed.push(piece);
    for (const inches of marks) entries.push({ piece, inches });
  }
  if (passed.length === 0) return OPEN_GROUND;
  if (entries.length > 1) entries.sort((a, b) => a.inches - b.inches);
  const entered: Piece[] = [];
  for (const { piece } of entries) entered.push(piece);
  return { passed, entered };
}
