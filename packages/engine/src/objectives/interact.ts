import type { InteractAction } from "../actions/action.ts";
import { reveal } from "../board/hiding.ts";
import { oddModels } from "../board/nearby.ts";
import { isAdjacent, liesBeyond } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { sum } from "../dispatch/sums.ts";
import { TOUCH } from "../geometry/points.ts";
import { DECLINE, pick } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { rollForAction } from "../rolls/quality-test.ts";
import { areEnemies, byId, inPlay, inSight, type Model, modelById, nameIn, type Objective } from "../state/state.ts";
import { capture, release } from "./captives.ts";
import { crystalsOn, drop, isDevice, reportObjective, useUp } from "./objectives.ts";
import { score } from "./scoring.ts";

const INTERACT: Citation = { rule: "interact" };

function unmet(message: string, rule = INTERACT.rule): Refusal {
  return refusal("requirement-unmet", message, rule);
}

export function carryLimit(play: Play, model: Model): number {
  return play.rules.numbers.carryLimit.crystals + sum(play, null, model, HOOK.crystals, model);
}

function planWithModel(play: Play, model: Model, other: Model): Refusal | (() => void) {
  const { captureAt } = play.state.options;
  const frees = other.status === "captured" && !other.heldBy && !areEnemies(model, other);
  const captures = captureAt !== undefined && inSight(other) && areEnemies(model, other) && other.quality <= captureAt;
  if (!frees && !captures)
    return refusal("bad-target", `${other.name} can be neither freed nor captured.`, INTERACT.rule);
  if (!isAdjacent(play, model, other, INTERACT.rule))
    return refusal("out-of-range", `${other.name} is not adjacent.`, INTERACT.rule);
  return () => (frees ? release(play, other) : capture(play, other));
}

function barToObjective(play: Play, model: Model, objective: Objective, deposit: boolean): Refusal | null {
  const { name, kind, rules, heldBy } = objective;
  if (objective.status !== "in-play") return refusal("bad-target", `${name} is no longer on the table.`, INTERACT.rule);
  if (heldBy && modelById(play.state, heldBy))
    return refusal("bad-target", `Another model carries ${name}.`, "carrying-objectives");
  if (rules.needsType && !model.card.types.includes(rules.needsType)) {
    return unmet(`Only a ${play.rules.nameOf(rules.needsType)} can Interact with ${name}.`);
  }
  const crystals = crystalsOn(play, model).length;
  if (deposit && !isDevice(objective)) return refusal("bad-target", `${name} is not a device.`, "devices-and-dynamos");
  if (crystals < Number(deposit) + Number(rules.needsCrystal ?? false))
    return unmet(`${model.name} needs a Thyr crystal.`);
  if (kind === "crystal" && crystals >= carryLimit(play, model)) {
    return unmet(`${model.name} can carry no more crystals.`, "carrying-objectives");
  }
  return isAdjacent(play, model, objective, INTERACT.rule)
    ? null
    : refusal("out-of-range", `${name} is not adjacent.`, INTERACT.rule);
}

function interactWith(play: Play, model: Model, objective: Objective, deposit: boolean): void {
  const { successes, needsCrystal } = objective.rules;
  if (needsCrystal) useUp(play, crystalsOn(play, model).slice(0, 1), INTERACT);
  if (successes && rollForAction(play, model, INTERACT) < successes) return;
  if (!inPlay(model) || objective.status !== "in-play" || byId(play.state.models, objective.heldBy)) return;
  objective.controller = model.side;
  const [crystal] = crystalsOn(play, model);
  if (deposit && crystal) {
    Object.assign(crystal, { heldBy: objective.id, at: objective.at, controller: null });
    reportObjective(play, crystal, INTERACT, model, `${model.name} puts ${crystal.name} on ${objective.name}.`);
    score(play, "deposit", objective.id, model.side);
  } else if (objective.kind === "crystal" || objective.kind === "cargo") {
    Object.assign(objective, { heldBy: model.id, at: model.at, contested: false });
    reportObjective(
      play,
      objective,
      { rule: "carrying-objectives" },
      model,
      `${model.name} picks up ${objective.name}.`,
    );
  } else
    reportObjective(
      play,
      objective,
      { rule: "objective-control" },
      model,
      `${model.name} takes control of ${objective.name}.`,
    );
}

/** Checks an Interact, and returns the refusal or the work to do. */
export function planInteract(
  play: Play,
  model: Model,
  { target, deposit = false }: InteractAction,
): Refusal | (() => void) {
  if (model.morale === "shaken") return unmet(`${model.name} cannot Interact while Shaken.`);
  const bar = firstAnswer(play, model, HOOK["cannot-interact"], model);
  if (bar) return unmet(`${model.name} cannot Interact, because of ${bar.rule.name}.`, bar.rule.rule);
  const other = modelById(play.state, target);
  if (other) return planWithModel(play, model, other);
  const objective = byId(play.state.objectives, target);
  if (!objective) return refusal("unknown-id", `There is no objective "${target}".`);
  if (objective.heldBy === model.id) return () => drop(play, model, objective);
  return (
    barToObjective(play, model, objective, deposit) ??
    (() => {
      reveal(play, model);
      interactWith(play, model, objective, deposit);
    })
  );
}

/** The Interacts worth checking for a model. */
export function suggestInteracts(play: Play, model: Model): InteractAction[] {
  const found: InteractAction[] = [];
  const { objectives, models, options } = play.state;
  const wasAssuming = play.assuming;
  play.assuming = true;
  for (const objective of objectives) {
    if (liesBeyond(model, objective, 2 * TOUCH)) continue;
    if (objective.status !== "in-play" || !isAdjacent(play, model, objective, INTERACT.rule)) continue;
    found.push({ type: "interact", target: objective.id });
    if (isDevice(objective)) found.push({ type: "interact", target: objective.id, deposit: true });
  }
  for (const other of options.captureAt === undefined ? oddModels(play) : models) {
    const isCandidate = other.status === "captured" || (options.captureAt !== undefined && other !== model);
    if (isCandidate && isAdjacent(play, model, other, INTERACT.rule))
      found.push({ type: "interact", target: other.id });
  }
  const legal: InteractAction[] = [];
  for (const action of found) if (typeof planInteract(play, model, action) === "function") legal.push(action);
  play.assuming = wasAssuming;
  return legal;
}

export function offerFreeInteract(play: Play, model: Model, cite: Citation): void {
  const actions = suggestInteracts(play, model);
  const options = [DECLINE];
  for (const { deposit, target } of actions) {
    const isCarried = byId(play.state.objectives, target)?.heldBy === model.id;
    const verb = isCarried ? "Put down" : deposit ? "Deposit a crystal on" : "Interact with";
    options.push({ id: deposit ? `deposit-on-${target}` : target, label: `${verb} ${nameIn(play.state, target)}` });
  }
  const chosen = pick(play, model, cite, `What does ${model.name} Interact with?`, options);
  const place = options.findIndex(({ id }) => id === chosen);
  const work = place > 0 && planInteract(play, model, actions[place - 1] as InteractAction);
  if (typeof work === "function") work();
}
