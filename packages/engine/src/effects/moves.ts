import type { Deed } from "@coffin-canyon/rulebook/core";
import { forceMove } from "../board/free-moves.ts";
import { barToMoving, completeMove, heldFrom, resistsForce } from "../board/movement.ts";
import { contactPoint, enemiesOf, isIn, nearest, touches } from "../board/space.ts";
import { walkToward } from "../board/walk.ts";
import { distance, formatInches, type Point, TOUCH, towards } from "../geometry/points.ts";
import { nearestIn } from "../geometry/shapes.ts";
import { askTable } from "../play/choices.ts";
import type { Model } from "../state/state.ts";
import { amountOf, modelAs, type Scene } from "./scene.ts";

export type Move = Extract<Deed, { do: "move" }>;

/** Whether the player says where, and may say no. */
export function isOffered({ toward, away }: Move): boolean {
  return !toward && !away;
}

export function isWholeMove({ inches }: Move): boolean {
  return typeof inches === "object" && inches.of === "movement" && inches.times === 1 && !inches.plus;
}

function goalOf({ toward, away }: Move, model: Model, at: Point, inches: number, scene: Scene): Point | null {
  const { play } = scene;
  if (toward === "cover") {
    const shelters = play.state.terrain.filter(({ is }) => is.includes("cover") && !is.includes("burning"));
    const shelter = nearest(model, shelters);
    if (!shelter?.shape || isIn(model, shelter)) return null;
    const edge = nearestIn(shelter.shape, at);
    return towards(at, edge, distance(at, edge) + 3 * TOUCH);
  }
  const role = toward ?? away ?? "self";
  const other = role === "nearest-enemy" ? nearest(model, enemiesOf(play, model)) : modelAs(role, scene);
  if (!other?.at || other === model) return null;
  if (!toward) return towards(at, other.at, -inches);
  return touches(model, other) ? null : contactPoint(model, other);
}

function headingOf({ toward, away }: Move, scene: Scene): string {
  if (toward === "cover") return "toward Cover";
  if (toward === "nearest-enemy") return "toward the nearest enemy";
  return `${toward ? "toward" : "away from"} ${modelAs(toward ?? away ?? "self", scene)?.name}`;
}

/** Makes or offers a free move. `accepted` runs once it is certain. Returns whether it was made. */
export function moveFreely(move: Move, model: Model, scene: Scene, accepted?: () => void): boolean {
  const { play, rule } = scene;
  const inches = amountOf(move.inches, scene, model);
  if (isOffered(move))
    return !!play.rules.game?.offerMove(play, model, inches, rule, {
      avoidEnemies: move.clearOfEnemies === true,
      isMove: isWholeMove(move) && play.state.round > 0,
      accepted,
    });
  if (inches <= 0 || barToMoving(play, model, "free")) return false;
  const goal = model.at && goalOf(move, model, model.at, inches, scene);
  const route = goal && walkToward(play, model, goal, inches);
  const moves = model.at
    ? route && !heldFrom(play, model, route)
    : askTable(play, rule.rule, `Does ${model.name} move ${headingOf(move, scene)}, up to ${formatInches(inches)}?`);
  if (moves) completeMove(play, model, route, "free", rule);
  return Boolean(moves);
}

/** Pushes a model straight away from the rule's holder, or pulls it straight toward it. */
export function shove(deed: Extract<Deed, { do: "push" | "pull" }>, model: Model, scene: Scene): void {
  const { play, rule, self } = scene;
  if (model === self || (deed.do === "pull" && touches(self, model)) || resistsForce(play, model, self)) return;
  const inches = amountOf(deed.inches, scene);
  const goal = deed.do === "pull" ? self.at : model.at && self.at && towards(model.at, self.at, -inches);
  if (inches <= 0) return;
  if (!play.state.board) {
    const way = deed.do === "pull" ? "toward" : "away from";
    play.log?.add({ type: "reminder" }, rule, model, `Move ${model.name} ${formatInches(inches)} ${way} ${self.name}.`);
  }
  forceMove(play, model, goal, inches, rule);
}
