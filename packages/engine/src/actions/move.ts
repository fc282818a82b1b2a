import { checkPath, keepRests, payFor, restsLeftBy, restsOf, withNewRest } from "../board/allowance.ts";
import { barToMoving, completeMove, isRefusal, movementOf } from "../board/movement.ts";
import type { Route } from "../board/walk.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { beginAction, endAction } from "../flow/activation.ts";
import { distance, type Point, TOUCH } from "../geometry/points.ts";
import type { Citation } from "../play/events.ts";
import { accepts, advanceActivation, announce, type Play, spendBriefly } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import type { Model } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import type { MoveAction } from "./action.ts";
import { barToActing, type Plan } from "./costs.ts";

const MOVEMENT: Citation = { rule: "movement" };
const SPLIT: Citation = { rule: "movement", ruling: "split-move" };

/** Disengage: a Move that draws no reaction. Without a place to go, its inches wait for a `continue-move`. */
export function planOpenMove(play: Play, model: Model, to: Point | undefined, cite: Citation): Plan {
  const route = barToMoving(play, model, "move") ?? (to ? checkPath(play, model, [to]) : null);
  if (isRefusal(route)) return route;
  const earlier = restsOf(play, model);
  return () => {
    const { active } = play.state;
    if (!active) return;
    payFor(play, model, route);
    active.disengaging = true;
    active.resumable = !route;
    keepRests(play, model, withNewRest(play, model, earlier, route));
    if (!route) return;
    completeMove(play, model, route, "move", cite);
    active.disengaging = false;
  };
}

function planExtraMove(play: Play, model: Model, { path }: MoveAction, noActions: Refusal): Plan {
  const extra = noActions.code === "no-actions-left" && firstAnswer(play, model, HOOK.extraMove, model);
  if (!extra) return noActions;
  const route = barToMoving(play, model, "free") ?? checkPath(play, model, path);
  if (isRefusal(route)) return route;
  return () => {
    payFor(play, model, route);
    spendBriefly(play, model, extra.rule.rule);
    announce(play, extra.rule, model, "makes its additional Move");
    completeMove(play, model, route, "free", extra.rule);
  };
}

/** Whether the path only names the spot that the model has already moved to, as after Berserk's compulsory move. */
export function restatesMove(play: Play, { at }: Model, path: readonly Point[] = NONE): boolean {
  if (!play.state.active?.moved || !at) return false;
  for (const to of path) if (distance(at, to) > TOUCH) return false;
  return path.length > 0;
}

export function planMove(play: Play, model: Model, action: MoveAction, listed: Route | null): Plan {
  const noActions = barToActing(play, model, "move");
  if (noActions) return planExtraMove(play, model, action, noActions);
  if (restatesMove(play, model, action.path)) {
    return () => play.log?.note(SPLIT, model, `${model.name} is there already, and spends no Action.`);
  }
  const route =
    barToMoving(play, model, "move") ?? checkPath(play, model, action.path, movementOf(play, model), listed);
  if (isRefusal(route)) return route;
  const earlier = restsOf(play, model);
  return () => {
    beginAction(play, model, "MOVE");
    payFor(play, model, route);
    // A real table keeps its own tape measure, so the rest of the Move stays open until it is used.
    keepRests(play, model, withNewRest(play, model, route ? earlier : NONE, route));
    completeMove(play, model, route, "move", MOVEMENT);
    endAction(play, model);
  };
}

export function planContinueMove(play: Play, model: Model, { path }: MoveAction, listed: Route | null): Plan {
  const { active } = play.state;
  if (!active || !accepts(play).CONTINUE_MOVE)
    return refusal("cannot-move", `${model.name} has no Move to continue.`, "movement");
  const route = barToMoving(play, model, "move") ?? checkPath(play, model, path, restsOf(play, model), listed);
  if (isRefusal(route)) return route;
  return () => {
    payFor(play, model, route);
    advanceActivation(play, "CONTINUE_MOVE");
    active.resumable = false;
    keepRests(play, model, restsLeftBy(play, model, route));
    completeMove(play, model, route, "move", SPLIT);
    active.disengaging = false;
  };
}
