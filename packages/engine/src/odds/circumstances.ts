import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import { DISPLACED } from "../board/free-moves.ts";
import { newPiece } from "../board/ground.ts";
import type { Card } from "../cards/card.ts";
import { markThresholds } from "../combat/damage.ts";
import { effectOfStatus } from "../effects/grant.ts";
import type { Point } from "../geometry/points.ts";
import { rectShape } from "../geometry/shapes.ts";
import { newObjective } from "../objectives/objectives.ts";
import type { CompiledRules } from "../rules/types.ts";
import { mark, spend } from "../state/limits.ts";
import { type Model, newModel, type State } from "../state/state.ts";
import type { ObjectiveView, TerrainTag } from "../state/view.ts";

/**
 * What is so as an attack between cards begins, such as `{ "attacker-shaken": true, "target-wounds": 2, distance: 6 }`.
 * {@link attackSwitches} lists those that two cards make possible.
 */
export type Circumstances = Readonly<Record<string, boolean | number>>;

const MOST_BYSTANDERS = 6;
/** So small that a bystander touches one model alone, and hides nobody. */
const BYSTANDER_BASE = 0.02;
const BYSTANDER_ANGLE = 0.4;
const MOST = 100;
const MARKS: Readonly<Record<string, string>> = { moved: "movement", charged: "charge", attacked: "making-an-attack" };
const USUAL = ["wounds", "shaken", "panicked", "exposed", "moved", "revealed", "friends", "enemies"];

/** The point at which a base of this radius stands so many inches from the model. Angle 0 is east. */
export function beside({ at, radius }: Model, inches: number, angle: number): Point {
  const [x = 0, y = 0] = at ?? [];
  return [x + (radius + inches) * Math.cos(angle), y + (radius + inches) * Math.sin(angle)];
}

/** 0, 1, −1, 2, −2 and so on. */
export function fanned(index: number): number {
  return Math.ceil(index / 2) * (index % 2 ? 1 : -1);
}

function whole(id: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError("bad-count", `The ${id.replace("-", "'s ")} must be a whole number from ${least} to ${most}.`);
}

function addBystander(state: State, model: Model, side: string, word: string | undefined, rules: CompiledRules): void {
  const isAbility = word !== undefined && rules.data.entries[word]?.kind === "ability";
  const card: Card = {
    ...{ quality: 1, defense: 0, move: 0, range: null, types: [], flags: [] },
    abilities: isAbility ? [{ id: word }] : [],
    tags: word ? [word] : [],
  };
  const place = state.models.filter(({ id }) => id.startsWith(`by-${model.id}`)).length;
  const angle = (model.side === "a" ? Math.PI : 0) + fanned(place) * BYSTANDER_ANGLE;
  const bystander = newModel(`by-${model.id}-${place}`, side, card, BYSTANDER_BASE);
  state.models.push({ ...bystander, name: "a bystander", at: beside(model, bystander.radius, angle) });
}

/** False for words that name no circumstance. */
function setOn(state: State, model: Model, id: string, what: string, value: number, rules: CompiledRules): boolean {
  const [, company, word] = /^(friends|enemies)(?:-with-(.+))?$/.exec(what) ?? [];
  const [, ground] = /^in-(.+)$/.exec(what) ?? [];
  const [, hold, kind] = /^(carrying|at)-(marker|cargo|crystal|device|dynamo)$/.exec(what) ?? [];
  const [x = 0, y = 0] = model.at ?? [];
  const thing = `${model.id}-${what}`;
  if (what === "wounds") {
    model.quality -= whole(id, value, 0, model.quality - 1);
    markThresholds(model);
  } else if (company) {
    const side = (company === "friends") === (model.side === "a") ? "a" : "b";
    for (let left = whole(id, value, 0, MOST_BYSTANDERS); left > 0; left--)
      addBystander(state, model, side, word, rules);
  } else if (ground) {
    if (![...rules.traits, "cover", "difficult"].includes(ground)) return false;
    const half = model.radius / 2;
    const shape = rectShape([x - half, y - half, 2 * half, 2 * half]);
    state.terrain.push(newPiece(thing, "the ground", [ground as TerrainTag], shape));
  } else if (hold) {
    const objective = newObjective(thing, kind as ObjectiveView["kind"], [x, y], 0);
    state.objectives.push({ ...objective, heldBy: hold === "carrying" ? model.id : null });
  } else if (what === "shaken" || what === "panicked") model.morale = model.morale === "panicked" ? "panicked" : what;
  else if (what === "revealed") model.revealedIn = state.round;
  else if (what === "activated") model.activated = true;
  else if (what === "displaced") spend(model, DISPLACED, "activation");
  else if (Object.hasOwn(MARKS, what)) mark(model, MARKS[what] as string);
  else {
    const effect = effectOfStatus(rules, what);
    if (!effect) return false;
    model.effects = [...model.effects, effect];
  }
  return true;
}

/** Makes each circumstance so. `distance` is settled earlier, as the models are placed. */
export function arrange(
  state: State,
  attacker: Model,
  target: Model,
  given: Circumstances,
  rules: CompiledRules,
): void {
  if (given.round !== undefined) state.round = whole("round", Number(given.round), 1, MOST);
  if (given["first-melee"]) state.meleeThisRound = false;
  for (const [id, value] of Object.entries(given)) {
    if (value === false || value === 0 || ["distance", "round", "first-melee"].includes(id)) continue;
    const [, who, what] = /^(attacker|target)-(.+)$/.exec(id) ?? [];
    if (what && setOn(state, who === "target" ? target : attacker, id, what, Number(value), rules)) continue;
    const known = ["distance", "round", "first-melee", ...USUAL.flatMap((one) => [`attacker-${one}`, `target-${one}`])];
    throw new InputError("unknown-name", `There is no circumstance "${id}".${didYouMean(id, known)}`);
  }
}
