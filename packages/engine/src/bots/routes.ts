import { heldFrom } from "../board/movement.ts";
import { isFree } from "../board/placement.ts";
import { overlapAt, type Route, walk } from "../board/walk.ts";
import { COMPASS, distance, type Point, step, TOUCH, towards } from "../geometry/points.ts";
import { inRect, passesThrough, type Rect } from "../geometry/shapes.ts";
import type { Play } from "../play/play.ts";
import { areEnemies, inSight, type Model } from "../state/state.ts";
import type { Goal } from "./goals.ts";

const BERTH = 0.6;

/** The nearest free place from which the model has reached its goal. */
function placeAt(play: Play, self: Model, from: Point, { at, within }: Goal): Point {
  const straight = towards(at, from, within);
  if (isFree(play, self, straight)) return straight;
  let best: Point | null = null;
  for (const direction of COMPASS) {
    const spot = step(at, direction, Math.max(within, 2 * self.radius));
    if ((!best || distance(from, spot) < distance(from, best)) && isFree(play, self, spot)) best = spot;
  }
  return best ?? straight;
}

function cornersRound([x, y, width, height]: Rect, berth: number): Point[] {
  return [
    [x - berth, y - berth],
    [x + width + berth, y - berth],
    [x + width + berth, y + height + berth],
    [x - berth, y + height + berth],
  ];
}

/** A point to go by, where a wall or a fire lies on the straight line. */
function wayRound(play: Play, self: Model, from: Point, to: Point): Point | null {
  const { terrain, board } = play.state;
  for (const { is, shape } of terrain) {
    if (!shape || !(is.includes("impassable") || is.includes("hazardous"))) continue;
    if (inRect(shape.bounds, from) || inRect(shape.bounds, to) || !passesThrough(shape, from, to)) continue;
    let best: Point | null = null;
    let shortest = Number.POSITIVE_INFINITY;
    for (const corner of cornersRound(shape.bounds, BERTH)) {
      const length = distance(from, corner) + distance(corner, to);
      if (length >= shortest || distance(from, corner) < BERTH / 2 || !board || !inRect(board, corner, self.radius))
        continue;
      if (passesThrough(shape, from, corner)) continue;
      best = corner;
      shortest = length;
    }
    if (best) return best;
  }
  return null;
}

/** Points to either side of the enemy that has stopped a route. */
function waysPast(play: Play, self: Model, from: Point, stop: Point): Point[] {
  const blocker = play.state.models.find(
    (other) =>
      other.at &&
      inSight(other) &&
      areEnemies(self, other) &&
      distance(other.at, stop) < self.radius + other.radius + BERTH,
  );
  if (!blocker?.at) return [];
  const [x, y] = blocker.at;
  const aside: Point = [x - (y - from[1]), y + (x - from[0])];
  const room = 2 * (self.radius + blocker.radius);
  return [towards([x, y], aside, room), towards([x, y], aside, -room)];
}

function isLegal(play: Play, self: Model, route: Route): boolean {
  return route.distance > 2 * TOUCH && !overlapAt(play, self, route.end) && !heldFrom(play, self, route);
}

/** Moves toward a goal that the listed ones lack: round what is in the way, and to a free side of it. */
export function routesTo(play: Play, self: Model, goal: Goal, inches: number): { route: Route; progress: number }[] {
  const from = self.at;
  if (!from || distance(from, goal.at) <= goal.within + TOUCH) return [];
  const to = placeAt(play, self, from, goal);
  const via = wayRound(play, self, from, to);
  const further = via && wayRound(play, self, via, to);
  const first = walk(play, self, [...(via ? [via] : []), ...(further ? [further] : []), to], inches);
  const others = first.obstacle === "enemy" ? waysPast(play, self, from, first.end) : [];
  const gained = ({ end }: Route): number => distance(from, to) - distance(end, to);
  return [
    // A way round a wall is progress, even while it leads away.
    { route: first, progress: via ? first.distance : gained(first) },
    ...others.map((past) => walk(play, self, [past, to], inches)).map((route) => ({ route, progress: gained(route) })),
  ].filter(({ route }) => isLegal(play, self, route));
}
