import { watchers } from "../dispatch/holdings.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import {
  type Answered,
  bindings,
  firstAnswer,
  isHeeded,
  isImmune,
  notify,
  notifyOwn,
  notifyWatchers,
  ownAnswer,
} from "../dispatch/kit.ts";
import { sum } from "../dispatch/sums.ts";
import { distance, EPSILON, formatInches, lengthOf, type Point, TOUCH } from "../geometry/points.ts";
import { askTable, askWhich } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import { announce, type Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import type { Gait, Movement } from "../play/subjects.ts";
import { activationOf, areEnemies, byId, inPlay, inSight, type Model, type Piece } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import { refreshContests } from "./contests.ts";
import { cutShort, reveal } from "./hiding.ts";
import { oddModels } from "./nearby.ts";
import { passageOf } from "./passage.ts";
import { engagedWith, gap, isEngaged, touches, touchesFrom } from "./space.ts";
import { type Allowance, contactAlong, type Obstacle, overlapAt, type Route, walk } from "./walk.ts";

export function movementOf(play: Play, model: Model): number {
  let inches = model.card.move + sum(play, null, model, HOOK.movement, model);
  if (model.effects.length > 0)
    for (const effect of model.effects) if (effect.kind === "movement") inches += effect.amount;
  for (const objective of play.state.objectives) {
    if (objective.heldBy === null || objective.heldBy !== model.id) continue;
    const { carrierMove = 0 } = objective.rules;
    if (carrierMove > 0 || !firstAnswer(play, model, HOOK["ignore-load"], model)) inches += carrierMove;
  }
  return Math.max(0, inches);
}

function barredBy(play: Play, model: Model, rule: string): Refusal {
  return refusal("cannot-move", `${model.name} cannot move, because of ${play.rules.nameOf(rule)}.`, rule);
}

/** The rule that keeps the model in contact with an enemy, if one does. */
export function holdOn(play: Play, model: Model): Answered<"cannot-leave-contact"> | undefined {
  if (!isHeeded(play, model, HOOK["cannot-leave-contact"]) || !isEngaged(play, model)) return undefined;
  return firstAnswer(play, model, HOOK["cannot-leave-contact"], model);
}

/** Why the model cannot move at all in this way, if it cannot. */
export function barToMoving(play: Play, model: Model, gait: Gait): Refusal | null {
  if (!inPlay(model)) return refusal("not-in-play", `${model.name} is not in play.`);
  const rooted = firstAnswer(play, model, HOOK["cannot-move"], model);
  if (rooted) return barredBy(play, model, rooted.rule.rule);
  const active = activationOf(play.state, model);
  if (active?.rootedBy && gait !== "flight") return barredBy(play, model, active.rootedBy);
  const held =
    (gait === "free" && firstAnswer(play, model, HOOK["cannot-free-move"], model)) ||
    ((gait !== "move" || !play.state.board) && holdOn(play, model));
  return held ? barredBy(play, model, held.rule.rule) : null;
}

function holderOf(play: Play, model: Model, route: Route): string | undefined {
  const engaged = engagedWith(play, model);
  const left = engaged.filter((enemy) => !touchesFrom(model, route.end, route.elevation, enemy));
  if (left.length === 0) return undefined;
  for (const { run, rule, model: holder } of watchers(play, HOOK["cannot-leave-contact"])) {
    // An enemy that holds it by contact holds it only to itself.
    if (!inSight(holder) || (engaged.includes(holder) && !left.includes(holder))) continue;
    if (!isImmune(play, model, rule.rule) && run(model, rule, play, holder, model)) return rule.rule;
  }
  return ownAnswer(play, model, HOOK["cannot-leave-contact"], model)?.rule.rule;
}

/** The rule of an enemy that will not let the model end its move at the end of this route. */
export function heldFrom(play: Play, model: Model, route: Route): string | undefined {
  const dreaded = barToApproach(play, model, route);
  if (dreaded) return dreaded.rule;
  return isHeeded(play, model, HOOK["cannot-leave-contact"]) ? holderOf(play, model, route) : undefined;
}

const OBSTACLES: Record<Exclude<Obstacle, "too-far">, Refusal> = {
  enemy: refusal("blocked", "An enemy model is in the way.", "moving-through-models"),
  impassable: refusal("blocked", "Impassable terrain is in the way.", "impassable-terrain"),
  cliff: refusal("blocked", "The model cannot make that climb.", "climbing-and-vertical-movement"),
  edge: refusal("off-board", "The base would leave the board.", "movement"),
};

function tooFar({ name, at }: Model, path: readonly Point[], { path: walked }: Route): Refusal {
  const excess = Math.max(0.1, lengthOf(at ?? [0, 0], path) - lengthOf(at ?? [0, 0], walked));
  return refusal("too-far", `That is ${formatInches(excess)} farther than ${name} can move.`, "movement");
}

/** Checks a whole path. At a real table there is none, and the route is null. */
export function planRoute(
  play: Play,
  model: Model,
  path: readonly Point[] | undefined,
  allowance: Allowance,
): Route | Refusal | null {
  if (!play.state.board) return null;
  if (!path?.length) return refusal("malformed", "A move on a board needs a path.");
  const route = walk(play, model, path, allowance);
  if (route.obstacle === "too-far") return tooFar(model, path, route);
  if (route.obstacle) return OBSTACLES[route.obstacle];
  if (overlapAt(play, model, route.end)) {
    return refusal("overlap", "The base would overlap another model's.", "moving-through-models");
  }
  const dreaded = barToApproach(play, model, route);
  if (dreaded) return dreaded;
  const hold = heldFrom(play, model, route);
  return hold
    ? refusal("cannot-move", `${model.name} cannot leave contact, because of ${play.rules.nameOf(hold)}.`, hold)
    : route;
}

function barToApproach(play: Play, model: Model, { end }: Route): Refusal | null {
  const { rule } = (model.effects.length > 0 && firstAnswer(play, model, HOOK["cannot-approach"], model)) || {};
  const giver = rule && byId(play.state.models, model.effects.find((effect) => effect.rule === rule.rule)?.source);
  if (!rule || !giver?.at || !model.at || distance(end, giver.at) >= distance(model.at, giver.at) - EPSILON)
    return null;
  return refusal("cannot-move", `${model.name} cannot move toward ${giver.name}, because of ${rule.name}.`, rule.rule);
}

export function isRefusal(value: object | null): value is Refusal {
  return value !== null && "code" in value;
}

/** Records who a model touches at a real table. */
export function setContacts(play: Play, model: Model, touching: readonly Model[]): void {
  model.contacts = touching.map(({ id }) => id);
  for (const other of play.state.models) {
    if (other === model || touching.includes(other) === other.contacts.includes(model.id)) continue;
    other.contacts = touching.includes(other)
      ? [...other.contacts, model.id]
      : other.contacts.filter((id) => id !== model.id);
  }
}

export function askContacts(play: Play, model: Model): Model[] {
  const others = play.state.models.filter((other) => other !== model && inSight(other));
  return askWhich(play, "engagement", `Which models is ${model.name} touching now?`, others);
}

/** Puts a model, and whatever it carries, at a point. */
export function setPosition(play: Play, model: Model, at: Point, elevation: number): void {
  model.at = at;
  model.elevation = elevation;
  play.index?.note(model);
  for (const objective of play.state.objectives) {
    if (objective.heldBy !== null && objective.heldBy === model.id && objective.status === "in-play")
      Object.assign(objective, { at, elevation });
  }
  for (const prisoner of oddModels(play)) if (prisoner.heldBy === model.id) takeAlong(play, model, prisoner);
}

/** Puts a prisoner where the model that transports it is. */
export function takeAlong(play: Play, model: Model, prisoner: Model): void {
  prisoner.heldBy = model.id;
  prisoner.at = model.at;
  play.index?.note(prisoner);
}

function sufferPartingBlows(play: Play, model: Model, left: readonly Model[]): void {
  if (left.length === 0 || activationOf(play.state, model)?.disengaging) return;
  if (firstAnswer(play, model, HOOK["ignore-parting-blows"], model)) return;
  for (const enemy of left) {
    if (!inPlay(model) || !inPlay(enemy) || !touches(enemy, model)) continue;
    play.log?.note({ rule: "engagement", ruling: "leaving-contact" }, enemy, `${enemy.name} strikes a parting blow.`);
    play.rules.consequences.strikePartingBlow(play, enemy, model);
  }
}

function legsOf(from: Point | null, route: Route | null): [Point, Point][] {
  return from && route ? route.path.map((to, index) => [route.path[index - 1] ?? from, to]) : [];
}

function trampledBy(play: Play, model: Model, route: Route | null): Model[] {
  // A Hidden enemy that it goes through has been revealed by now.
  const smaller = play.state.models.filter(
    (other) => other !== model && inSight(other) && firstAnswer(play, model, HOOK.tramples, other),
  );
  if (!route) return askWhich(play, "moving-through-models", `Which models did ${model.name} pass through?`, smaller);
  const legs = legsOf(model.at, route);
  return smaller.filter((other) => legs.some(([from, to]) => contactAlong(model, other, from, to) !== null));
}

function trace(play: Play, model: Model, route: Route | null, gait: Gait): Movement {
  const { passed, entered } = passageOf(play, model, route, gait === "forced");
  const mayTrample = gait !== "forced" && bindings(play, model, HOOK.tramples).length > 0;
  return {
    model,
    gait,
    inches: route?.distance ?? 0,
    from: model.at,
    passed,
    entered,
    trampled: mayTrample ? trampledBy(play, model, route) : NONE,
  };
}

/** Reveals whoever has been walked into, and lets both models answer each new engagement. */
export function meetEnemies(play: Play, model: Model, enemies: readonly Model[]): void {
  for (const enemy of enemies) {
    if (!inPlay(model) || !inPlay(enemy) || !touches(model, enemy)) continue;
    reveal(play, model);
    reveal(play, enemy);
    notify(play, enemy, HOOK.engaged, model);
    if (inPlay(model) && inPlay(enemy) && touches(model, enemy)) notify(play, model, HOOK.engaged, enemy);
  }
}

function recordCharge(play: Play, model: Model, route: Route | null, gait: Gait, enemies: readonly Model[]): void {
  const active = activationOf(play.state, model);
  if (!active) return;
  active.moved ||= gait === "move" || gait === "free";
  active.charged = NONE;
  if (gait !== "move") return;
  let buildings: readonly Piece[] = NONE;
  for (const piece of play.state.terrain)
    if (piece.quality && route && gap(model, piece) <= TOUCH) buildings = [...buildings, piece];
  if (enemies.length + buildings.length === 0 || firstAnswer(play, model, HOOK["cannot-charge"], model)) return;
  const { inches } = play.rules.numbers.charge;
  const isCharge =
    firstAnswer(play, model, HOOK["ignore-run-up"], model) ??
    (route
      ? route.distance >= inches - EPSILON
      : isHeeded(play, model, HOOK.charges) &&
        askTable(play, "charge", `Did ${model.name} move ${formatInches(inches)} or more?`));
  if (isCharge) active.charged = [...enemies, ...buildings].map(({ id }) => id);
}

/** Takes the blows of the enemies that the model leaves. False if they have stopped it. */
function getsAway(
  play: Play,
  model: Model,
  route: Route | null,
  engaged: readonly Model[],
  touching: readonly Model[] | null,
): boolean {
  const { at, contacts } = model;
  sufferPartingBlows(
    play,
    model,
    engaged.filter(
      (enemy) => !(route ? touchesFrom(model, route.end, route.elevation, enemy) : touching?.includes(enemy)),
    ),
  );
  const wasDisplaced = route ? model.at !== at || overlapAt(play, model, route.end) : model.contacts !== contacts;
  return inPlay(model) && !wasDisplaced;
}

function newlyMet(
  model: Model,
  engaged: readonly Model[],
  before: readonly Model[] | null,
  start: Point | null,
  elevation: number,
): Model[] {
  return engaged.filter(
    (enemy) => !(before?.includes(enemy) ?? (start && touchesFrom(model, start, elevation, enemy))),
  );
}

function isStillAt(model: Model, at: Model["at"], inside: Model["inside"]): boolean {
  return inPlay(model) && model.at === at && model.inside === inside;
}

function meetTerrain(play: Play, movement: Movement, at: Model["at"], inside: Model["inside"]): void {
  play.rules.consequences.meetTerrain(play, movement, () => isStillAt(movement.model, at, inside));
}

/** Carries out a checked movement and all that follows from it. At a real table `route` is null. */
export function completeMove(play: Play, model: Model, planned: Route | null, gait: Gait, cite: Citation): void {
  const surprise = planned && cutShort(play, model, planned, gait === "forced");
  const route = surprise?.route ?? planned;
  const drawsBlows = play.rules.rulings["leaving-contact"] === "parting-blow" && gait !== "forced";
  // On a board this can be worked out afterwards, and most moves never need it.
  const engagedBefore = route && !drawsBlows ? null : engagedWith(play, model);
  const { at: start, elevation } = model;
  const touching = route ? null : askContacts(play, model);
  if (drawsBlows && !getsAway(play, model, route, engagedBefore ?? NONE, touching)) return;
  if (surprise) for (const met of surprise.met) reveal(play, met);
  const movement = trace(play, model, route, gait);
  const drop = route && gait === "forced" ? model.elevation - route.elevation : 0;
  if (route) setPosition(play, model, route.end, route.elevation);
  if (touching) {
    setContacts(play, model, touching);
    model.inside = askWhich(play, "movement", `Which terrain does ${model.name} stand in now?`, movement.passed).map(
      ({ id }) => id,
    );
    play.answered = null;
  }
  play.log?.add(
    { type: "moved", path: route?.path ?? [] },
    cite,
    model,
    `${model.name} ${gait === "flight" ? "flees" : gait === "forced" ? "is moved" : "moves"}${route ? ` ${formatInches(route.distance)}` : ""}.`,
  );
  const engaged = engagedWith(play, model);
  const met = engaged.length > 0 ? newlyMet(model, engaged, engagedBefore, start, elevation) : engaged;
  recordCharge(play, model, route, gait, engaged);
  refreshContests(play, model);

  // Anything below can remove the model or send it running, and then the rest no longer applies.
  const { at, inside } = model;
  play.rules.consequences.fall(play, model, drop);
  if (movement.passed.length > 0) meetTerrain(play, movement, at, inside);
  if (inPlay(model)) notifyOwn(play, model, HOOK.moves, movement);
  if (met.length > 0 && isStillAt(model, at, inside)) meetEnemies(play, model, met);
  if (isStillAt(model, at, inside)) notifyWatchers(play, model, HOOK.moves, movement);
}

/** Whether something keeps an enemy's ability from moving the model. If so, says so. */
export function resistsForce(play: Play, model: Model, mover: Model): boolean {
  const resistance = areEnemies(model, mover) && firstAnswer(play, model, HOOK["ignore-force"], model);
  if (resistance) announce(play, resistance.rule, model, "does not budge");
  return Boolean(resistance);
}
