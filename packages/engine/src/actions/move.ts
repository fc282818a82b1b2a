import { refreshContests } from "../board/contests.ts";
import {
  barToMoving,
  completeMove,
  heldFrom,
  isRefusal,
  movementOf,
  planRoute,
  setContacts,
} from "../board/movement.ts";
import { overlapAt, type Route, walk } from "../board/walk.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { distance, formatInches, type Point, step, TOUCH } from "../geometry/points.ts";
import { EDGE_DIRECTIONS } from "../geometry/shapes.ts";
import { carriedBy } from "../objectives/objectives.ts";
import { score } from "../objectives/scoring.ts";
import { askTable } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import { accepts, advanceActivation, announce, type Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { spend } from "../state/effects.ts";
import { byId, inPlay, type Model } from "../state/state.ts";
import type { MoveAction } from "./action.ts";
import { asAction, barToActing, type Plan } from "./costs.ts";

const MOVEMENT: Citation = { rule: "movement" };
const SPLIT: Citation = { rule: "movement", ruling: "split-move" };

function keepLeftover(play: Play, inches: number): void {
  if (play.state.active) play.state.active.moveLeft = inches > TOUCH ? inches : 0;
  if (inches <= TOUCH && accepts(play, "MOVE_SPENT")) advanceActivation(play, "MOVE_SPENT");
}

/** Disengage: a Move that draws no reaction. Without a route, its inches wait for a `continue-move`. */
export function openMove(play: Play, model: Model, route: Route | null, cite: Citation): void {
  const { active } = play.state;
  if (!active) return;
  active.disengaging = true;
  active.resumable = !route;
  keepLeftover(play, active.moveLeft + (route?.left ?? movementOf(play, model)));
  if (!route) return;
  completeMove(play, model, route, "move", cite);
  active.disengaging = false;
}

/** Checks a path, calling on an ability such as Fast only where the path needs its inches. */
function stretchRoute(
  play: Play,
  model: Model,
  path: readonly Point[] | undefined,
  inches: number,
): Refusal | (() => Route | null) {
  const route = planRoute(play, model, path, inches);
  if (!isRefusal(route)) return () => route;
  const boost = route.code !== "overlap" && firstAnswer(play, model, "extraInches", model);
  if (!boost) return route;
  const longer = planRoute(play, model, path, inches + boost.answer);
  if (isRefusal(longer)) return longer;
  return () => {
    spend(model, boost.rule.rule, boost.rule.limit);
    announce(play, boost.rule, model, `moves up to ${formatInches(boost.answer)} farther`);
    return longer;
  };
}

/** The inches that a model could cover with this many of Movement, counting an ability such as Fast. */
export function reachWith(play: Play, model: Model, inches: number): number {
  return inches + (firstAnswer(play, model, "extraInches", model)?.answer ?? 0);
}

function planExtraMove(play: Play, model: Model, { path }: MoveAction, noActions: Refusal): Plan {
  const extra = noActions.code === "no-actions-left" && firstAnswer(play, model, "extraMove", model);
  if (!extra) return noActions;
  const take = barToMoving(play, model, "free") ?? stretchRoute(play, model, path, movementOf(play, model));
  if (typeof take !== "function") return take;
  return () => {
    const route = take();
    spend(model, extra.rule.rule, "any-activation");
    announce(play, extra.rule, model, "makes its additional Move");
    completeMove(play, model, route, "free", extra.rule);
  };
}

/** Whether the path only names the spot that the model has already moved to, as after Berserk's compulsory move. */
function restatesMove(play: Play, { at }: Model, path: readonly Point[] = []): boolean {
  return !!play.state.active?.moved && !!at && path.length > 0 && path.every((to) => distance(at, to) <= TOUCH);
}

export function planMove(play: Play, model: Model, action: MoveAction): Plan {
  const noActions = barToActing(play, model, "move");
  if (noActions) return planExtraMove(play, model, action, noActions);
  if (restatesMove(play, model, action.path)) {
    return () => play.log?.note(SPLIT, model, `${model.name} is there already, and spends no Action.`);
  }
  const inches = movementOf(play, model);
  const take = barToMoving(play, model, "move") ?? stretchRoute(play, model, action.path, inches);
  if (typeof take !== "function") return take;
  const work = (): void => {
    const route = take();
    // A real table keeps its own tape measure, so the rest of the Move stays open until it is used.
    keepLeftover(play, route ? (play.state.active?.moveLeft ?? 0) + route.left : inches);
    completeMove(play, model, route, "move", MOVEMENT);
  };
  return asAction(play, model, work, "MOVE");
}

export function planContinueMove(play: Play, model: Model, { path }: MoveAction): Plan {
  const { active } = play.state;
  if (!active || !accepts(play, "CONTINUE_MOVE"))
    return refusal("cannot-move", `${model.name} has no Move to continue.`, "movement");
  const take = barToMoving(play, model, "move") ?? stretchRoute(play, model, path, active.moveLeft);
  if (typeof take !== "function") return take;
  return () => {
    const route = take();
    advanceActivation(play, "CONTINUE_MOVE");
    active.resumable = false;
    keepLeftover(play, route?.left ?? 0);
    completeMove(play, model, route, "move", SPLIT);
    active.disengaging = false;
  };
}

/** A Move straight off the side's own edge, taking along whatever the model carries. */
export function planExtract(play: Play, model: Model): Plan {
  const cite = { rule: "carrying-objectives", ruling: "extraction" };
  const edge = byId(play.state.sides, model.side)?.edge;
  if (!play.state.options.extraction || !edge || carriedBy(play, model).length === 0) {
    return refusal(
      "requirement-unmet",
      "Only a carrier can leave the table, and only where the scenario says so.",
      cite.rule,
    );
  }
  const bar = barToActing(play, model, "move") ?? barToMoving(play, model, "move");
  if (bar) return bar;
  const inches = movementOf(play, model);
  const route = model.at && walk(play, model, [step(model.at, EDGE_DIRECTIONS[edge], inches + TOUCH)], inches);
  const reachesEdge = route
    ? route.obstacle === "edge" && !heldFrom(play, model, route) && !overlapAt(play, model, route.end)
    : askTable(play, cite.rule, `Can ${model.name} reach its own table edge?`);
  if (!reachesEdge) return refusal("too-far", `${model.name} cannot reach its own edge.`, cite.rule);
  const work = (): void => {
    keepLeftover(play, 0);
    completeMove(play, model, route, "move", MOVEMENT);
    if (!inPlay(model) || (route && model.at !== route.end)) return;
    const cargo = carriedBy(play, model);
    model.status = "extracted";
    setContacts(play, model, []);
    refreshContests(play);
    play.log?.note(cite, model, `${model.name} leaves the table with ${cargo.map(({ name }) => name).join(" and ")}.`);
    for (const objective of cargo) {
      objective.status = "extracted";
      score(play, "extracted", objective.id, model.side);
    }
  };
  return asAction(play, model, work, "MOVE");
}
