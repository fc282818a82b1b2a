import { legalPartOf, PathSearch, UNLIMITED } from "../board/paths.ts";
import type { Allowance, Route } from "../board/walk.ts";
import { distance, lengthOf, TOUCH, towards } from "../geometry/points.ts";
import type { Play } from "../play/play.ts";
import type { Model } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import type { Goal } from "./goals.ts";

const SHUNNED: readonly TerrainTag[] = ["hazardous"];
/** A bot gives up on a way sooner than a player's tape measure does. */
const MOST_LEGS = 120;

/** The move that takes the model farthest along the best way to its goal, with the inches of that way that it covers. */
export function routeTo(
  play: Play,
  self: Model,
  goal: Goal,
  allowance: Allowance,
): { route: Route; progress: number } | null {
  const from = self.at;
  if (!from || distance(from, goal.at) <= goal.within + TOUCH) return null;
  const way = new PathSearch(play, self, UNLIMITED, goal, SHUNNED).run(MOST_LEGS);
  const route = way
    ? legalPartOf(play, self, way.path, allowance)
    : legalPartOf(play, self, [towards(goal.at, from, goal.within)], allowance);
  // A way round a wall is progress, even while it leads away.
  return route && { route, progress: lengthOf(from, route.path) };
}
