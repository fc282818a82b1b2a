import { refreshContests } from "../board/contests.ts";
import { markGround } from "../board/ground.ts";
import { setContacts } from "../board/movement.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify, notifyOwn, notifyWatchers } from "../dispatch/kit.ts";
import { spreadFear } from "../morale/morale.ts";
import { dropAll } from "../objectives/objectives.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import type { Loss } from "../play/subjects.ts";
import { NO_EFFECTS, stackEffect, takeEffects } from "../state/effects.ts";
import { spend } from "../state/limits.ts";
import { areEnemies, inPlay, type Model, WALL } from "../state/state.ts";

const THRESHOLD: Citation = { rule: "wounded-and-destroyed" };

export function setQuality(play: Play, model: Model, to: number, cite: Citation): void {
  const from = model.quality;
  if (to === from) return;
  model.quality = to;
  play.log?.add(
    { type: "quality", from, to },
    cite,
    model,
    `${model.name} goes from Quality ${from} to ${to}${cite.rule === "damage" ? "" : `, by ${play.rules.nameOf(cite.rule)}`}.`,
  );
  if (model.card.thresholds && to > 0) crossThresholds(play, model, from);
}

/** Gives a model the dice modifiers of the thresholds that it is at or below. */
export function markThresholds(model: Model): void {
  takeEffects(model, ({ rule }) => rule === THRESHOLD.rule);
  for (const { name, at, dice } of model.card.thresholds ?? []) {
    if (dice && model.quality <= at)
      stackEffect(model, { ...THRESHOLD, kind: "dice", amount: dice, on: "always", label: name });
  }
}

function crossThresholds(play: Play, model: Model, from: number): void {
  const to = model.quality;
  markThresholds(model);
  for (const { name, at, effect } of model.card.thresholds ?? []) {
    // Once a game, or an effect that gives Quality back could set itself off for ever.
    if (from <= at || to > at || !spend(model, `${THRESHOLD.rule}/${name}`, "game")) continue;
    play.log?.note(THRESHOLD, model, `${model.name} is ${name}.`);
    if (effect) play.rules.consequences.applyCardEffect(play, model, model, effect, THRESHOLD);
  }
}

export function restoreQuality(play: Play, model: Model, amount: number, cite: Citation): void {
  setQuality(play, model, Math.max(model.quality, Math.min(model.card.quality, model.quality + amount)), cite);
}

function remove(play: Play, loss: Loss): void {
  const { model, source } = loss;
  model.status = "removed";
  model.hidden = false;
  play.log?.add({ type: "removed" }, { rule: "quality-0" }, model, `${model.name} is removed from play.`);
  if (model.contacts.length > 0) setContacts(play, model, []);
  dropAll(play, model);
  refreshContests(play);
  notifyOwn(play, model, HOOK.destroyed, loss);
  model.effects = NO_EFFECTS;
  if (model.card.leaves) markGround(play, model, 0, model.card.leaves, THRESHOLD);
  play.rules.game?.scoreDestruction(play, model, source);
  if (source && inPlay(source) && areEnemies(source, model)) notify(play, source, HOOK.destroys, loss);
  notifyWatchers(play, model, HOOK.destroyed, loss);
  spreadFear(play, model);
}

function lose(play: Play, loss: Loss, quality: number): void {
  const { model, cite } = loss;
  if (quality >= model.quality) notify(play, model, HOOK["would-be-destroyed"], loss);
  if (!inPlay(model)) return;
  const { survival } = loss;
  const before = model.quality;
  const left = survival ? Math.min(before, survival.quality) : Math.max(0, before - quality);
  if (survival)
    play.log?.note(
      survival.cite,
      model,
      `${play.rules.nameOf(survival.cite.rule)}: ${model.name} holds on at Quality ${left}.`,
    );
  setQuality(play, model, left, cite);
  if (left === 0) remove(play, loss);
  else if (left < before && inPlay(model)) notify(play, model, HOOK["takes-damage"], loss);
}

/** Takes Quality from a model, and resolves all that follows, its removal included. */
export function loseQuality(play: Play, loss: Loss): void {
  const { model, source } = loss;
  const { quality } = play.rules.numbers.damage;
  if (loss.amount <= 0 || !inPlay(model)) return;
  if (model.side === WALL) {
    model.quality = Math.max(0, model.quality - loss.amount * quality);
    if (model.quality === 0) model.status = "removed";
    return;
  }
  notify(play, model, HOOK["would-take-damage"], loss);
  if (loss.amount <= 0 || !inPlay(model)) return;
  lose(play, loss, loss.amount * quality);
  if (source && source !== model && inPlay(source)) notify(play, source, HOOK["deals-damage"], loss);
}

/** Destroys a model outright. That is not damage, so only a rule that lets it survive can stop it. */
export function destroy(play: Play, loss: Loss): void {
  if (inPlay(loss.model)) lose(play, loss, loss.model.quality);
}
