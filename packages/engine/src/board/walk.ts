import { HOOK } from "../dispatch/hook-numbers.ts";
import { type Answered, firstAnswer } from "../dispatch/kit.ts";
import { circleCrossings, distance, EPSILON, type Point, TOUCH, towards } from "../geometry/points.ts";
import { contains, crossings, mayMeet, nearestIn, passesThrough, type Rect } from "../geometry/shapes.ts";
import { stopAlong } from "../geometry/sweep.ts";
import type { Play } from "../play/play.ts";
import { areEnemies, inPlay, isUnseenBy, type Model, type Piece, type Rest } from "../state/state.ts";
import { mapped, NONE } from "../state/uniform.ts";
import { modelsNear, piecesNear } from "./nearby.ts";

export type Obstacle = "too-far" | "enemy" | "impassable" | "cliff" | "edge";

/** The inches of a new Move, or what is left of earlier ones, which Difficult ground rounds one by one. */
export type Allowance = number | readonly Rest[];

export function inchesOf(allowance: Allowance): number {
  if (typeof allowance === "number") return allowance;
  let inches = 0;
  for (const rest of allowance) inches += rest.inches;
  return inches;
}

/** How far so many inches of Movement go in Difficult ground. */
export function slowed(inches: number, pace: number): number {
  return Math.floor(inches * pace + EPSILON);
}

/** The rests once only so many inches are left of them. The oldest is used first. */
export function restsAfter(rests: readonly Rest[], left: number): Rest[] {
  let used = inchesOf(rests) - left;
  return mapped(rests, ({ inches, movement }) => {
    const taken = Math.max(0, Math.min(inches, used));
    used -= taken;
    return { inches: inches - taken, wading: null, movement };
  });
}

/** How far a model gets along a path. */
export interface Route {
  /** What it set out with. */
  allowance: Allowance;
  /** The waypoints reached, ending where the model stops. */
  path: readonly Point[];
  end: Point;
  distance: number;
  /** Inches of Movement left. */
  left: number;
  elevation: number;
  /** What stopped it short, if anything did. */
  obstacle: Obstacle | null;
  /** Inches that it may still go in the Difficult ground that it is crossing. */
  inDifficult: number | null;
  /** Whether it has made a climb that takes a whole Move. */
  climbed: boolean;
  /** The ability whose inches it needs, and which is still to be paid for. */
  boost: Answered<"extraInches"> | null;
}

/** How far short of a cliff a model stops, so that its centre is not on the line. */
const CLEARANCE = 0.01;

/** The share of a change of one coordinate that keeps a base on the board. */
function shareOnBoard(size: number, radius: number, from: number, to: number): number {
  return Math.abs(to - from) > EPSILON ? ((to > from ? size - radius : radius) - from) / (to - from) : 1;
}

function reachOnBoard(board: Rect, radius: number, from: Point, to: Point, length: number): number {
  const share = Math.min(
    1,
    shareOnBoard(board[2], radius, from[0], to[0]),
    shareOnBoard(board[3], radius, from[1], to[1]),
  );
  return Math.max(0, share) * length;
}

/** The inches along a leg at which a base would first overlap another, or null if it never does. */
export function contactAlong(model: Model, other: Model, from: Point, to: Point): number | null {
  const { at } = other;
  if (!at) return null;
  const reach = model.radius + other.radius;
  const overlap = circleCrossings(from, to, at, reach - TOUCH);
  if (!overlap || overlap[0] + overlap[1] <= 0 || overlap[0] >= distance(from, to)) return null;
  return Math.max(0, circleCrossings(from, to, at, reach)?.[0] ?? 0);
}

function shapesMovement(piece: Piece): boolean {
  return piece.height > 0 || piece.is.includes("difficult");
}

/** Pays for a change of level between two stretches. False if the model cannot make it. */
function changeLevel(
  play: Play,
  model: Model,
  route: Route,
  height: number,
  ledge: Piece | undefined,
  forced: boolean,
): boolean {
  const rise = height - route.elevation;
  if (forced) {
    if (rise < 0) route.elevation = height;
    return rise < 0;
  }
  if (ledge?.rules.climb === "impossible" || Math.abs(rise) > route.left + EPSILON) return false;
  route.left -= Math.abs(rise);
  if (ledge?.rules.climb === "action" && !firstAnswer(play, model, HOOK["ignore-heights"], model)) {
    route.climbed = true;
    // The climb uses up the Move, but for the step that sets the base down on the new level.
    route.left = Math.min(route.left, 2 * model.radius);
  }
  route.distance += Math.abs(rise);
  route.elevation = height;
  route.inDifficult = null;
  return true;
}

/** The inches that a route may go in the Difficult ground that it has come to. */
function wadingOf({ allowance, left, distance: travelled }: Route, pace: number): number {
  if (typeof allowance === "number") return slowed(left, pace);
  const rests = travelled === 0 ? allowance : restsAfter(allowance, left);
  return rests.reduce((sum, { inches, wading }) => sum + (wading ?? slowed(inches, pace)), 0);
}

/** Pays for a level stretch, and returns how much of it the model covers. */
function cover(play: Play, route: Route, inches: number, difficult: boolean): number {
  const pace = difficult ? play.rules.numbers.difficult.pace : 1;
  route.inDifficult = difficult ? (route.inDifficult ?? wadingOf(route, pace)) : null;
  const covered = Math.max(0, Math.min(inches, route.inDifficult ?? route.left));
  if (route.inDifficult !== null) route.inDifficult -= covered;
  route.left -= covered > 0 ? covered / pace : 0;
  route.distance += covered;
  if (covered < inches - EPSILON) route.obstacle = "too-far";
  return covered;
}

/** The inches along a leg at which the terrain changes, in order, and last its length. */
function marksAlong(pieces: readonly Piece[], from: Point, to: Point): number[] {
  const marks = [distance(from, to)];
  for (const { shape } of pieces) {
    for (const mark of shape ? crossings(shape, from, to) : []) {
      // There are seldom more than three, for which this is far quicker than sort().
      let place = marks.length;
      for (; place > 0 && mark < (marks[place - 1] as number); place--) marks[place] = marks[place - 1] as number;
      marks[place] = mark;
    }
  }
  return marks;
}

/** Crosses the terrain on one leg, stretch by stretch, and returns the inches covered. */
function crossTerrain(
  play: Play,
  model: Model,
  route: Route,
  to: Point,
  near: readonly Piece[],
  forced: boolean,
): number {
  const from = route.end;
  const length = distance(from, to);
  const pieces: Piece[] = [];
  for (const piece of near) {
    if (!piece.shape || !mayMeet(piece.shape, from, to) || !shapesMovement(piece)) continue;
    if (piece.height > 0 || passesThrough(piece.shape, from, to)) pieces.push(piece);
  }
  if (pieces.length === 0) return cover(play, route, length, false);
  let covered = 0;
  for (const mark of marksAlong(pieces, from, to)) {
    if (mark - covered <= EPSILON) continue;
    const middle = towards(from, to, (covered + mark) / 2);
    let highest: Piece | undefined;
    let isDifficult = false;
    for (const piece of pieces) {
      if (!piece.shape || !contains(piece.shape, middle)) continue;
      if (piece.height > (highest?.height ?? 0)) highest = piece;
      isDifficult ||= piece.is.includes("difficult") && !firstAnswer(play, model, HOOK.crosses, piece);
    }
    const height = highest?.height ?? 0;
    if (height !== route.elevation) {
      const brink = towards(from, to, covered);
      const isUnderfoot = (piece: Piece): boolean =>
        piece.height === route.elevation && piece.shape !== null && contains(piece.shape, brink);
      const ledge = height > route.elevation ? highest : pieces.find(isUnderfoot);
      if (!changeLevel(play, model, route, height, ledge, forced)) route.obstacle = "cliff";
    }
    if (route.obstacle) return Math.max(0, covered - CLEARANCE);
    covered += cover(
      play,
      route,
      mark - covered,
      !forced && isDifficult && !firstAnswer(play, model, HOOK["ignore-difficult"], model),
    );
    if (route.obstacle) break;
  }
  return covered;
}

/** A route that has gone nowhere yet. */
export function setOut(model: Model, allowance: Allowance): Route {
  return {
    allowance,
    path: NONE,
    end: model.at ?? [0, 0],
    distance: 0,
    left: inchesOf(allowance),
    elevation: model.elevation,
    obstacle: null,
    inDifficult: null,
    climbed: false,
    boost: null,
  };
}

/** Flies a leg, as far as the board and the model's inches allow. False where it could not land there. */
function fly({ state }: Play, model: Model, route: Route, to: Point, reach: number): boolean {
  const inches = Math.min(reach, route.left);
  const isShort = inches < distance(route.end, to) - EPSILON;
  const end = isShort ? towards(route.end, to, inches) : to;
  const under = state.terrain.filter(
    ({ shape }) => shape && distance(nearestIn(shape, end), end) < model.radius - TOUCH,
  );
  if (under.some(({ is }) => is.includes("impassable"))) return false;
  if (isShort) route.obstacle = reach < route.left ? "edge" : "too-far";
  route.elevation = Math.max(0, ...under.map(({ shape, height }) => (shape && contains(shape, end) ? height : 0)));
  route.left -= inches;
  route.distance += inches;
  route.inDifficult = null;
  route.end = end;
  route.path = [...route.path, end];
  return true;
}

/** Takes a route one straight leg farther, or as far along it as it gets. */
export function walkLeg(play: Play, model: Model, route: Route, to: Point, forced = false): void {
  const { board } = play.state;
  const from = route.end;
  const length = distance(from, to);
  if (length < EPSILON || !board) return;
  let reach = reachOnBoard(board, model.radius, from, to, length);
  let barrier: Obstacle | null = reach < length - EPSILON ? "edge" : null;
  if (!forced && firstAnswer(play, model, HOOK["ignore-obstacles"], model) && fly(play, model, route, to, reach))
    return;
  const pieces = piecesNear(play, from, to, model.radius);
  for (const { shape, is } of pieces) {
    const stop = shape && is.includes("impassable") ? stopAlong(shape, from, to, model.radius) : null;
    if (stop === null || stop >= reach) continue;
    reach = stop;
    barrier = "impassable";
  }
  for (const other of modelsNear(play, from, to, model.radius, model)) {
    if (!(forced || areEnemies(model, other)) || !inPlay(other) || isUnseenBy(other, model)) continue;
    const contact = contactAlong(model, other, from, to);
    if (contact === null || contact >= reach || (!forced && firstAnswer(play, model, HOOK.tramples, other))) continue;
    if (!forced && firstAnswer(play, model, HOOK["ignore-models"], model)) continue;
    reach = contact;
    barrier = "enemy";
  }
  const end = barrier ? towards(from, to, reach) : to;
  let covered = 0;
  if (reach > EPSILON) {
    covered =
      pieces.length === 0
        ? cover(play, route, distance(from, end), false)
        : crossTerrain(play, model, route, end, pieces, forced);
  }
  route.obstacle ??= barrier;
  route.end = route.obstacle ? towards(from, to, covered) : to;
  route.path = route.path.length === 0 ? [route.end] : [...route.path, route.end];
}

/** Follows a path as far as Movement, terrain, enemies and the board's edge allow. Changes nothing. */
export function walk(play: Play, model: Model, path: readonly Point[], allowance: Allowance, forced = false): Route {
  const route = setOut(model, allowance);
  for (let leg = 0; leg < path.length && !route.obstacle; leg++)
    walkLeg(play, model, route, path[leg] as Point, forced);
  if (route.climbed) {
    route.left = 0;
    route.inDifficult = null;
  }
  return route;
}

/** A model that the given one knows of, and whose base it would overlap at this point. */
export function overlapAt(play: Play, model: Model, at: Point): Model | undefined {
  for (const other of modelsNear(play, at, at, model.radius, model)) {
    const reach = model.radius + other.radius - TOUCH;
    if (inPlay(other) && !isUnseenBy(other, model) && distance(other.at as Point, at) < reach) return other;
  }
  return undefined;
}

/** Goes straight toward a point as far as it can, ending clear of other bases. Null if that is nowhere. */
export function walkToward(play: Play, model: Model, goal: Point, allowance: Allowance, forced = false): Route | null {
  const from = model.at;
  if (!from) return null;
  const inches = inchesOf(allowance);
  let route = walk(
    play,
    model,
    [distance(from, goal) > inches ? towards(from, goal, inches) : goal],
    allowance,
    forced,
  );
  for (let other = overlapAt(play, model, route.end); other; other = overlapAt(play, model, route.end)) {
    const short = contactAlong(model, other, from, route.end);
    if (!short) return null;
    route = walk(play, model, [towards(from, goal, short)], allowance, forced);
  }
  return distance(from, route.end) > 2 * TOUCH ? route : null;
}
