import { firstAnswer, notify } from "../abilities/kit.ts";
import { allWithin, nearest, standsIn } from "../board/space.ts";
import { loseQuality, setQuality } from "../combat/damage.ts";
import { score } from "../flow/victory.ts";
import { stepThyrburn, type ThyrburnEvent } from "../machines/thyrburn.ts";
import { shake, testMorale } from "../morale/morale.ts";
import { crystalsOn, dropAll, reportObjective, useUp } from "../objectives/objectives.ts";
import { pick } from "../play/choices.ts";
import { type Citation, signed } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import type { FalloutRow, ModelFallout } from "../rules/fallout-table.ts";
import { stackEffect } from "../state/effects.ts";
import { byId, inPlay, type Model, type Objective } from "../state/state.ts";
import { markGround, turnHaunted } from "../terrain/changes.ts";

const BENEFITS: Citation = { rule: "thyrburn-benefits" };
export const BORROWED_QUALITY: Citation = { ...BENEFITS, ruling: "thyrburn-quality" };
const BENEFIT_EVENTS = { dice: "TAKE_DICE", movement: "TAKE_MOVEMENT", quality: "TAKE_QUALITY" } as const;

function falloutCitation(play: Play): Citation {
  return { rule: "thyrburn-fallout", ...(play.rules.data.fallout.provisional && { ruling: "fallout-table" }) };
}

function chooseBenefit(play: Play, device: Objective, model: Model): void {
  const { dice, inches, quality } = play.rules.numbers.thyrburnBenefits;
  const benefit = pick(play, model, { rule: "thyrburn" }, `Which benefit does ${model.name} take this round?`, [
    { id: "dice", label: `${signed(dice)} dice on one Action` },
    { id: "movement", label: `${signed(inches)} inches of Movement` },
    { id: "quality", label: `${signed(quality)} Quality` },
  ]);
  sendThyrburn(play, device, BENEFIT_EVENTS[benefit as keyof typeof BENEFIT_EVENTS]);
}

function grant(play: Play, model: Model, kind: "chosen-dice" | "movement", amount: number, what: string): void {
  stackEffect(model, { rule: "thyrburn", kind, amount, until: "round" });
  play.log?.note(BENEFITS, model, `${model.name} has ${signed(amount)} ${what} this round.`);
}

function lendQuality(play: Play, model: Model): void {
  const { thyrburnBenefits, qualityCap } = play.rules.numbers;
  const amount = Math.max(0, Math.min(qualityCap.quality - model.quality, thyrburnBenefits.quality));
  stackEffect(model, { rule: "thyrburn", kind: "borrowed-quality", amount, until: "round" });
  setQuality(play, model, model.quality + amount, BORROWED_QUALITY);
}

function sufferFallout(play: Play, model: Model, { damage, morale }: ModelFallout, device: Objective): void {
  const cite = falloutCitation(play);
  loseQuality(play, { model, amount: damage ?? 0, cause: "automatic", cite });
  if (morale === "shaken") shake(play, model, cite);
  if (morale === "test") testMorale(play, model, cite, { source: device.at });
}

function applyFallout(play: Play, device: Objective, model: Model, row: FalloutRow): void {
  const cite = falloutCitation(play);
  if (row.losesCrystals) useUp(play, crystalsOn(play, device), cite);
  if (row.destroysDevice) destroyObjective(play, device, cite);
  const witnesses = play.state.options.moraleTriggers?.includes("fallout")
    ? [{ morale: "test", inches: play.rules.numbers.defaultX.range } as const]
    : [];
  for (const effect of [...row.nearby, ...witnesses]) {
    const nearby = allWithin(play, device, play.state.models.filter(inPlay), effect.inches, cite.rule);
    for (const other of nearby) sufferFallout(play, other, effect, device);
  }
  for (const { trait, inches } of row.terrain) markGround(play, device, inches, trait, cite, { thyr: true });
  for (const effect of row.controller) sufferFallout(play, model, effect, device);
  for (const text of row.reminders) play.log?.add({ type: "reminder" }, cite, model, `Resolve at the table: ${text}`);
}

function rollFallout(play: Play, device: Objective, model: Model): void {
  const { dice, sides } = play.rules.numbers.thyrburnFallout;
  const cite = falloutCitation(play);
  const faces = play.dice.roll(dice, sides);
  const total = faces.reduce((sum, face) => sum + face, 0);
  const row = play.rules.fallout.find(({ from, to }) => from <= total && total <= to);
  const { provisional } = play.rules.data.fallout;
  play.log?.add(
    { type: "dice", faces },
    { rule: cite.rule },
    model,
    `Fallout for ${device.name} rolls ${faces.join(" + ")}.`,
  );
  play.log?.add(
    { type: "fallout", total, provisional },
    cite,
    model,
    `Fallout ${total}: ${row?.name}${provisional ? ", on the provisional table" : ""}.`,
  );
  const isIgnored = inPlay(model) && firstAnswer(play, model, "ignoresFallout", device) !== undefined;
  sendThyrburn(play, device, isIgnored ? "OVERLOAD" : "RESOLVE", row);
}

/** Sends a device's Thyrburn machine an event, and carries out what it calls for. */
export function sendThyrburn(play: Play, device: Objective, event: ThyrburnEvent["type"], row?: FalloutRow): void {
  const step = stepThyrburn(device.burn, event);
  if (!step) return;
  device.burn = step.state;
  const model = byId(play.state.models, device.burnedBy);
  if (!model) return;
  const { dice, inches } = play.rules.numbers.thyrburnBenefits;
  for (const effect of step.effects) {
    if (effect === "chooseBenefit") chooseBenefit(play, device, model);
    if (effect === "grantDice") grant(play, model, "chosen-dice", dice, "dice on one Action");
    if (effect === "grantMovement") grant(play, model, "movement", inches, "inches of Movement");
    if (effect === "grantQuality") lendQuality(play, model);
    if (effect === "rollFallout") rollFallout(play, device, model);
    if (effect === "applyFallout" && row) applyFallout(play, device, model, row);
  }
}

export function destroyObjective(play: Play, objective: Objective, cite: Citation): void {
  if (objective.status !== "in-play") return;
  dropAll(play, objective);
  Object.assign(objective, { status: "destroyed", controller: null, heldBy: null, contested: false });
  reportObjective(play, objective, cite, null, `${objective.name} is destroyed.`);
  sendThyrburn(play, objective, "DESTROY");
}

/** The crystal that a Thyrburn would take: the model's own, or else the nearest that no model carries. */
export function crystalToFeed(play: Play, model: Model): Objective | undefined {
  const { objectives, models } = play.state;
  const loose = objectives.filter(
    ({ kind, status, heldBy }) => kind === "crystal" && status === "in-play" && !byId(models, heldBy),
  );
  return crystalsOn(play, model)[0] ?? nearest(model, loose);
}

export function feed(play: Play, model: Model, device: Objective, crystal: Objective): void {
  Object.assign(crystal, { heldBy: device.id, at: device.at, controller: null });
  device.burnedBy = model.id;
  reportObjective(
    play,
    device,
    { rule: "thyrburn" },
    model,
    `${model.name} feeds ${crystal.name} into ${device.name}.`,
  );
  sendThyrburn(play, device, "FEED");
  const taint = play.state.options.taintToHaunt?.thyrburn && standsIn(play, model, "tainted");
  if (taint) turnHaunted(play, taint);
  score(play, "thyrburn", device.id, model.side);
  notify(play, model, "usedThyr", device);
}
