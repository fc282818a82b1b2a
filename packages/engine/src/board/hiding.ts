import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { distance, lengthOf, type Point, TOUCH, towards } from "../geometry/points.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { inPlay, isUnseenBy, type Model } from "../state/state.ts";
import { refreshContests } from "./contests.ts";
import { oddModels } from "./nearby.ts";
import { contactAlong, overlapAt, type Route, walk } from "./walk.ts";

export function reveal(play: Play, model: Model): void {
  if (!model.hidden) return;
  model.hidden = false;
  model.revealedIn = play.state.round;
  refreshContests(play);
  play.log?.add({ type: "revealed" }, { rule: "hidden", ruling: "hidden" }, model, `${model.name} is revealed.`);
}

/** How far at a time a model backs away from a base that it would stop on. */
const STEP_BACK = 0.05;

function gapFrom(model: Model, at: Point, other: Model): number {
  return other.at ? distance(at, other.at) - model.radius - other.radius : Number.POSITIVE_INFINITY;
}

/** A Hidden enemy that the model would touch or overlap at this point. */
export function unseenAt(play: Play, model: Model, at: Point): Model | undefined {
  return oddModels(play).find(
    (other) => isUnseenBy(other, model) && inPlay(other) && gapFrom(model, at, other) <= TOUCH,
  );
}

/** The inches along a path at which the model first runs into the other, or null if it never does. */
function contactOn(model: Model, other: Model, start: Point, path: readonly Point[]): number | null {
  let walked = 0;
  for (const [leg, to] of path.entries()) {
    const from = path[leg - 1] ?? start;
    const contact = contactAlong(model, other, from, to);
    if (contact !== null) return walked + contact;
    walked += distance(from, to);
  }
  return null;
}

function firstInchesOf(start: Point, path: readonly Point[], inches: number): Point[] {
  let left = inches;
  for (const [leg, to] of path.entries()) {
    const from = path[leg - 1] ?? start;
    if (distance(from, to) > left) return [...path.slice(0, leg), towards(from, to, left)];
    left -= distance(from, to);
  }
  return [...path];
}

/**
 * A route is planned as if Hidden enemies were not there. This is how far it really gets, and those that it meets on the
 * way. Null where it meets none.
 */
export function cutShort(
  play: Play,
  model: Model,
  planned: Route,
  forced: boolean,
): { readonly route: Route; readonly met: readonly Model[] } | null {
  const start = model.at;
  let lurkers: Model[] | undefined;
  for (const other of oddModels(play))
    if (isUnseenBy(other, model) && inPlay(other)) lurkers = [...(lurkers ?? []), other];
  if (!lurkers || !start) return null;
  const contacts = lurkers.map((other) => ({ other, after: contactOn(model, other, start, planned.path) }));
  const isUnder = (other: Model, at: Point): boolean => gapFrom(model, at, other) < -TOUCH;
  const whole = lengthOf(start, planned.path);
  let stop = whole;
  for (const { other, after } of contacts) {
    if (after === null) continue;
    if (forced || isUnder(other, planned.end) || !firstAnswer(play, model, HOOK.tramples, other))
      stop = Math.min(stop, after);
  }
  let route = planned;
  for (let inches = stop; stop < whole; inches -= STEP_BACK) {
    route = walk(play, model, firstInchesOf(start, planned.path, Math.max(0, inches)), planned.allowance, forced);
    const { end } = route;
    if (inches <= 0 || !(overlapAt(play, model, end) || lurkers.some((other) => isUnder(other, end)))) break;
  }
  const met = contacts
    .filter(({ other, after }) => (after !== null && after <= stop) || gapFrom(model, route.end, other) <= TOUCH)
    .map(({ other }) => other);
  return met.length > 0 ? { route, met } : null;
}

export function hide(play: Play, model: Model, cite: Citation): void {
  if (model.hidden) return;
  play.log?.note(cite, model, `${model.name} is Hidden.`);
  model.hidden = true;
  play.index?.note(model);
  refreshContests(play);
}
