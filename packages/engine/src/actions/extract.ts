import { type CheckedRoute, keepRests, payFor, restsOf, withStretch } from "../board/allowance.ts";
import { refreshContests } from "../board/contests.ts";
import { barToMoving, completeMove, heldFrom, isRefusal, movementOf, setContacts } from "../board/movement.ts";
import { type Allowance, inchesOf, overlapAt, type Route, walk } from "../board/walk.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { step, TOUCH } from "../geometry/points.ts";
import { EDGE_DIRECTIONS } from "../geometry/shapes.ts";
import { carriedBy } from "../objectives/objectives.ts";
import { score } from "../objectives/scoring.ts";
import { askTable } from "../play/choices.ts";
import { accepts, type Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import { byId, inPlay, type Model } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import type { Edge } from "../state/view.ts";
import { asAction, barToActing, type Plan } from "./costs.ts";

const CITE = { rule: "carrying-objectives", ruling: "extraction" };

function checkExit(play: Play, model: Model, edge: Edge, allowance: Allowance): CheckedRoute {
  const { at } = model;
  const tooFar = refusal("too-far", `${model.name} cannot reach its own edge.`, CITE.rule);
  if (!at) return askTable(play, CITE.rule, `Can ${model.name} reach its own table edge?`) ? null : tooFar;
  return withStretch(play, model, EDGE_DIRECTIONS[edge], allowance, (_play, _model, way, inches) => {
    const route = walk(play, model, [step(at, way, inchesOf(inches) + TOUCH)], inches);
    const isOpen = route.obstacle === "edge" && !heldFrom(play, model, route) && !overlapAt(play, model, route.end);
    return isOpen ? route : tooFar;
  });
}

function leave(play: Play, model: Model, route: Route | null): void {
  payFor(play, model, route);
  keepRests(play, model, NONE);
  completeMove(play, model, route, "move", { rule: "movement" });
  if (!inPlay(model) || (route && model.at !== route.end)) return;
  const cargo = carriedBy(play, model);
  notify(play, model, HOOK.extracts, model);
  model.status = "extracted";
  setContacts(play, model, []);
  refreshContests(play);
  play.log?.note(CITE, model, `${model.name} leaves the table with ${cargo.map(({ name }) => name).join(" and ")}.`);
  for (const objective of cargo) {
    objective.status = "extracted";
    score(play, "extracted", objective.id, model.side);
  }
}

/** A Move straight off the side's own edge, or the rest of a split one, taking along whatever the model carries. */
export function planExtract(play: Play, model: Model): Plan {
  const edge = byId(play.state.sides, model.side)?.edge;
  if (!play.state.options.extraction || !edge || carriedBy(play, model).length === 0) {
    const reason = "Only a carrier can leave the table, and only where the scenario says so.";
    return refusal("requirement-unmet", reason, CITE.rule);
  }
  const noAction = barToActing(play, model, "move");
  const bar = (accepts(play).CONTINUE_MOVE ? null : noAction) ?? barToMoving(play, model, "move");
  if (bar) return bar;
  const route = checkExit(play, model, edge, noAction ? restsOf(play, model) : movementOf(play, model));
  if (isRefusal(route)) return route;
  const work = (): void => leave(play, model, route);
  return noAction ? work : asAction(play, model, work, "MOVE");
}
