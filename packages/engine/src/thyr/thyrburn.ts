import { allUnder, nearest } from "../board/space.ts";
import { setQuality } from "../combat/damage.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, notify } from "../dispatch/kit.ts";
import { stepThyrburn } from "../machines/steps.ts";
import type { ThyrburnEffect, ThyrburnEvent } from "../machines/thyrburn.ts";
import { crystalsOn, dropAll, isDevice, reportObjective, useUp } from "../objectives/objectives.ts";
import { score } from "../objectives/scoring.ts";
import { pick } from "../play/choices.ts";
import { type Citation, signed } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import type { FalloutRow } from "../rules/fallout-table.ts";
import { addEffect } from "../state/effects.ts";
import { byId, type Effect, inPlay, type Model, type Objective, type Spot } from "../state/state.ts";
import { turnHaunted } from "../terrain/escalation.ts";
import { falloutCitation, rollFallout, spreadFallout } from "./fallout.ts";

const BENEFITS: Citation = { rule: "thyrburn-benefits" };
export const BORROWED_QUALITY: Citation = { ...BENEFITS, ruling: "thyrburn-quality" };
const BENEFIT_EVENTS = { dice: "TAKE_DICE", movement: "TAKE_MOVEMENT", quality: "TAKE_QUALITY" } as const;

/** What comes with an event: the ability that feeds the device, or the Fallout that was rolled. */
interface Sent {
  readonly by?: string;
  readonly row?: FalloutRow | undefined;
}

function chooseBenefit(play: Play, device: Objective, model: Model, { by = BENEFITS.rule }: Sent): void {
  const { dice, inches, quality } = play.rules.numbers.thyrburnBenefits;
  const benefit = pick(play, model, { rule: by }, `Which benefit does ${model.name} take this round?`, [
    { id: "dice", label: `${signed(dice)} dice on one Action` },
    { id: "movement", label: `${signed(inches)} inches of Movement` },
    { id: "quality", label: `${signed(quality)} Quality` },
  ]);
  sendThyrburn(play, device, BENEFIT_EVENTS[benefit as keyof typeof BENEFIT_EVENTS], { by });
}

/** Gives a benefit for the round. False if the model has that one already, since it does not stack. */
function lend(play: Play, model: Model, kind: Effect["kind"], amount: number, { by = BENEFITS.rule }: Sent): boolean {
  if (addEffect(model, { rule: by, kind, amount, until: "round" })) return true;
  play.log?.note(
    { rule: "stacking-and-conflicts" },
    model,
    `${model.name} has that benefit already, and gains no more.`,
  );
  return false;
}

function grant(
  play: Play,
  model: Model,
  kind: "chosen-dice" | "movement",
  amount: number,
  what: string,
  sent: Sent,
): void {
  if (lend(play, model, kind, amount, sent))
    play.log?.note(BENEFITS, model, `${model.name} has ${signed(amount)} ${what} this round.`);
}

function lendQuality(play: Play, model: Model, sent: Sent): void {
  const { thyrburnBenefits, qualityCap } = play.rules.numbers;
  const amount = Math.min(qualityCap.quality - model.quality, thyrburnBenefits.quality);
  if (amount <= 0) play.log?.note(BORROWED_QUALITY, model, `${model.name} is at the Quality Cap, and gains nothing.`);
  else if (lend(play, model, "borrowed-quality", amount, sent))
    setQuality(play, model, model.quality + amount, BORROWED_QUALITY);
}

type Work = (play: Play, device: Objective, model: Model, sent: Sent) => void;

const WORK: Readonly<Record<ThyrburnEffect, Work>> = {
  chooseBenefit,
  grantDice: (play, _device, model, sent) =>
    grant(play, model, "chosen-dice", play.rules.numbers.thyrburnBenefits.dice, "dice on one Action", sent),
  grantMovement: (play, _device, model, sent) =>
    grant(play, model, "movement", play.rules.numbers.thyrburnBenefits.inches, "inches of Movement", sent),
  grantQuality: (play, _device, model, sent) => lendQuality(play, model, sent),
  rollFallout(play, device, model) {
    const row = rollFallout(play, device, model);
    const isIgnored = inPlay(model) && firstAnswer(play, model, HOOK.ignoresFallout, device) !== undefined;
    sendThyrburn(play, device, isIgnored ? "OVERLOAD" : "RESOLVE", { row });
  },
  applyFallout(play, device, model, { row }) {
    if (!row) return;
    if (row.losesCrystals) useUp(play, crystalsOn(play, device), falloutCitation(play));
    if (row.destroysDevice) destroyObjective(play, device, falloutCitation(play));
    spreadFallout(play, device, model, row);
  },
};

/** Sends a device's Thyrburn machine an event, and carries out what it calls for. */
export function sendThyrburn(play: Play, device: Objective, event: ThyrburnEvent["type"], sent: Sent = {}): void {
  const step = stepThyrburn(device.burn, event);
  if (!step) return;
  device.burn = step.state;
  const model = byId(play.state.models, device.burnedBy);
  if (model) for (const effect of step.effects) WORK[effect](play, device, model, sent);
}

export function destroyObjective(play: Play, objective: Objective, cite: Citation): void {
  if (objective.status !== "in-play") return;
  dropAll(play, objective);
  Object.assign(objective, { status: "destroyed", controller: null, heldBy: null, contested: false });
  reportObjective(play, objective, cite, null, `${objective.name} is destroyed.`);
  sendThyrburn(play, objective, "DESTROY");
}

/** The crystal that a Thyrburn would take: the model's own, or else the nearest that no model or other device holds. */
export function crystalToFeed(play: Play, model: Model, device: Objective): Objective | undefined {
  const { objectives, models } = play.state;
  const holders = [...models, ...objectives.filter((other) => isDevice(other) && other !== device)];
  const loose = objectives.filter(
    ({ kind, status, heldBy }) => kind === "crystal" && status === "in-play" && !byId<Spot>(holders, heldBy),
  );
  return crystalsOn(play, model)[0] ?? nearest(model, loose);
}

export function feed(play: Play, model: Model, device: Objective, crystal: Objective, { rule }: Citation): void {
  Object.assign(crystal, { heldBy: device.id, at: device.at, controller: null });
  device.burnedBy = model.id;
  reportObjective(play, device, { rule }, model, `${model.name} feeds ${crystal.name} into ${device.name}.`);
  sendThyrburn(play, device, "FEED", { by: rule });
  if (play.state.options.taintToHaunt?.thyrburn)
    for (const taint of allUnder(play, model, "tainted")) turnHaunted(play, taint);
  score(play, "thyrburn", device.id, model.side);
  notify(play, model, HOOK.usedThyr, device);
}
