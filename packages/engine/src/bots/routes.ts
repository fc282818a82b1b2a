import { legalPartOf, PathSearch, UNLIMITED } from "../board/paths.ts";
import { type Allowance, inchesOf, type Route } from "../board/walk.ts";
import { distance, type Point, TOUCH, towards } from "../geometry/points.ts";
import { mayMeet, passesThrough } from "../geometry/shapes.ts";
import { stopAlong } from "../geometry/sweep.ts";
import type { Play } from "../play/play.ts";
import type { Model } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import type { Goal } from "./goals.ts";

const SHUNNED: readonly TerrainTag[] = ["hazardous"];
/** A bot gives up on a way sooner than a player's tape measure does. */
const MOST_LEGS = 150;
/** The inches that it will lose on a straight move before it looks for a way round. */
const LEEWAY = 0.3;

/** Whether a wall or a hazard lies anywhere on the straight line. */
function isBarred({ state }: Play, from: Point, to: Point, radius: number): boolean {
  for (const { shape, is } of state.terrain) {
    if (!shape || !mayMeet(shape, from, to, radius)) continue;
    if (is.includes("impassable") && stopAlong(shape, from, to, radius) !== null) return true;
    if (is.includes("hazardous") && passesThrough(shape, from, to)) return true;
  }
  return false;
}

/** The move that takes the model farthest along the best way to its goal. */
export function routeTo(play: Play, self: Model, goal: Goal, allowance: Allowance): Route | null {
  const from = self.at;
  if (!from || distance(from, goal.at) <= goal.within + TOUCH) return null;
  const to = towards(goal.at, from, goal.within);
  const straight = legalPartOf(play, self, [to], allowance);
  // Most moves cross open ground, and need no search.
  const isUnhindered = straight && (straight.end === to || straight.distance >= inchesOf(allowance) - LEEWAY);
  if (isUnhindered && !isBarred(play, from, to, self.radius)) return straight;
  const way = new PathSearch(play, self, UNLIMITED, goal, SHUNNED).run(MOST_LEGS);
  return way ? legalPartOf(play, self, way.path, allowance) : straight;
}
