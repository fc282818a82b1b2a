import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { formatInches, type Point, TOUCH } from "../geometry/points.ts";
import { accepts, advanceActivation, announce, type Play } from "../play/play.ts";
import type { Refusal } from "../play/refusal.ts";
import { spend } from "../state/limits.ts";
import { activationOf, type Model, type Rest } from "../state/state.ts";
import { mapped, NONE } from "../state/uniform.ts";
import { isRefusal, movementOf, planRoute } from "./movement.ts";
import { type Allowance, inchesOf, type Route, restsAfter, slowed } from "./walk.ts";

// How far a model may go. Every way of moving by choice gets its inches here.

/** A checked move: why it is refused, or its route. A real table has none. */
export type CheckedRoute = Route | Refusal | null;

function lengthened(play: Play, { inches, wading }: Rest, by: number, movement: number): Rest {
  const { pace } = play.rules.numbers.difficult;
  return {
    inches: Math.max(0, inches + by),
    // What the rounding has held back so far counts toward the next inch.
    wading: wading === null ? null : Math.max(0, wading + slowed(inches - wading / pace + by, pace)),
    movement,
  };
}

function rescaled(play: Play, rests: readonly Rest[], movement: number): Rest[] {
  return mapped(rests, (rest) => lengthened(play, rest, movement - rest.movement, movement));
}

/** What is left of each Move that the model has under way. It grows and shrinks with the model's Movement. */
export function restsOf(play: Play, model: Model): readonly Rest[] {
  const active = activationOf(play.state, model);
  if (!active || !accepts(play).CONTINUE_MOVE) return NONE;
  const movement = movementOf(play, model);
  const rests = active.rests ?? [{ inches: active.moveLeft, wading: null, movement }];
  for (const known of rests) if (known.movement !== movement) return rescaled(play, rests, movement);
  return rests;
}

/** An allowance with the inches that an ability such as Fast could still add to it. */
export function stretched(play: Play, model: Model, allowance: Allowance): Allowance {
  const extra = firstAnswer(play, model, HOOK.extraInches, model)?.answer;
  if (!extra) return allowance;
  if (typeof allowance === "number") return allowance + extra;
  return mapped(allowance, (rest, place) =>
    place === allowance.length - 1 ? lengthened(play, rest, extra, rest.movement) : rest,
  );
}

/** The most that a new Move allows. */
export function moveAllowance(play: Play, model: Model): Allowance {
  return stretched(play, model, movementOf(play, model));
}

/** The most that the rest of a split Move allows. */
export function restAllowance(play: Play, model: Model): Allowance {
  return stretched(play, model, restsOf(play, model));
}

/** Plans a move, calling on an ability such as Fast only where the move needs its inches. */
export function withStretch<Aim>(
  play: Play,
  model: Model,
  aim: Aim,
  allowance: Allowance,
  plan: (play: Play, model: Model, aim: Aim, allowance: Allowance) => CheckedRoute,
): CheckedRoute {
  const route = plan(play, model, aim, allowance);
  if (!isRefusal(route)) return route;
  const boost = route.code !== "overlap" && firstAnswer(play, model, HOOK.extraInches, model);
  if (!boost) return route;
  const longer = plan(play, model, aim, stretched(play, model, allowance));
  if (longer && !isRefusal(longer)) longer.boost = boost;
  return longer;
}

/** Pays for the ability that a checked route calls on, if it calls on one. */
export function payFor(play: Play, model: Model, route: Route | null): void {
  if (!route?.boost) return;
  const { rule, answer } = route.boost;
  spend(model, rule.rule, rule.limit);
  announce(play, rule, model, `moves up to ${formatInches(answer)} farther`);
}

/**
 * Checks a path against a new Move, or against what is left of earlier ones. `listed` is a route that was found legal in
 * this very position. One that met no obstacle would be walked again inch for inch, and so is not.
 */
export function checkPath(
  play: Play,
  model: Model,
  path: readonly Point[] | undefined,
  allowance: Allowance = movementOf(play, model),
  listed: Route | null = null,
): CheckedRoute {
  if (listed && listed.path === path && !listed.obstacle && listed.allowance === allowance) return listed;
  return withStretch(play, model, path, allowance, planRoute);
}

function hasInches({ inches }: Rest): boolean {
  return inches > TOUCH;
}

/** Records what is left to move. A Move stays under way while it has inches, or an ability could add some. */
export function keepRests(play: Play, model: Model, rests: readonly Rest[]): void {
  const { active } = play.state;
  if (!active) return;
  const left = rests.every(hasInches) ? rests : rests.filter(hasInches);
  const mayStretch = left.length === 0 && play.state.board && firstAnswer(play, model, HOOK.extraInches, model);
  active.rests = mayStretch ? rests.slice(-1) : left;
  active.moveLeft = inchesOf(left);
  if (active.rests.length === 0 && accepts(play).MOVE_SPENT) advanceActivation(play, "MOVE_SPENT");
}

/** Brings the inches shown as left up to date, after an Action that may have changed the model's Movement. */
export function refreshRests(play: Play, model: Model): void {
  const kept = play.state.active?.rests;
  const rests = kept?.length ? restsOf(play, model) : undefined;
  if (rests && rests !== kept) keepRests(play, model, rests);
}

/** Adds what a new Move leaves to what earlier ones left. Without a route, all of it is left. */
export function withNewRest(play: Play, model: Model, earlier: readonly Rest[], route: Route | null): Rest[] {
  const movement = movementOf(play, model);
  const rest = { inches: route ? route.left : movement, wading: route?.inDifficult ?? null, movement };
  if (earlier.length === 0) return [rest];
  const isOut = route !== null && route.inDifficult === null;
  const rests: Rest[] = [];
  for (const older of earlier)
    rests.push(isOut ? { inches: older.inches, wading: null, movement: older.movement } : older);
  rests.push(rest);
  return rests;
}

/** What a route leaves of the Moves that it went on with. */
export function restsLeftBy(play: Play, model: Model, route: Route | null): readonly Rest[] {
  if (!route || typeof route.allowance === "number") return NONE;
  if (route.inDifficult === null) return restsAfter(route.allowance, route.left);
  return [{ inches: route.left, wading: route.inDifficult, movement: movementOf(play, model) }];
}
