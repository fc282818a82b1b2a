import type { Duration } from "@coffin-canyon/rulebook/core";
import { setQuality } from "../combat/damage.ts";
import type { Play } from "../play/play.ts";
import { takeEffects } from "../state/effects.ts";
import { type Effect, inPlay, type Model } from "../state/state.ts";
import { mapped } from "../state/uniform.ts";
import { BORROWED_QUALITY } from "../thyr/thyrburn.ts";
import { endOf, isAffliction, STATUSES } from "./statuses.ts";

// Every duration runs out here.

/** Ends the effects that match, with whatever each does as it ends. */
export function expire(play: Play, model: Model, matches: (effect: Effect) => boolean): void {
  for (const effect of takeEffects(model, matches)) {
    const { kind, amount, rule, gives } = effect;
    if (isAffliction(kind) && !gives) STATUSES[kind].ends?.(play, model, effect);
    if (kind !== "borrowed-quality" || !inPlay(model)) continue;
    const most = Math.max(model.quality, model.card.quality, play.rules.numbers.qualityCap.quality);
    const cite = play.rules.coded.get(rule)?.definition.description ? { rule } : BORROWED_QUALITY;
    setQuality(play, model, Math.max(1, Math.min(most, model.quality - amount)), cite);
  }
}

function isEnding(...ends: Duration["until"][]): (effect: Effect) => boolean {
  return (effect) => ends.includes(endOf(effect));
}

const waitsForActivation = isEnding("next-activation", "during-next-activation");
const endsAsItActivates = isEnding("next-activation-start");
const endsWithAnyActivation = isEnding("activation");
const endsWithRound = isEnding("round", "activation");

function isDue({ due }: Effect): boolean {
  return due === true;
}

export function beginDurations(play: Play, model: Model): void {
  if (model.effects.length === 0) return;
  expire(play, model, endsAsItActivates);
  if (model.effects.some(waitsForActivation))
    model.effects = mapped(model.effects, (effect) => (waitsForActivation(effect) ? { ...effect, due: true } : effect));
}

export function endActivationDurations(play: Play, model: Model): void {
  if (model.effects.length > 0) expire(play, model, isDue);
  const { models } = play.state;
  for (const other of models) {
    for (const { until } of other.effects) {
      // No status lasts for one activation unless its effect says so.
      if (until !== "activation") continue;
      expire(play, other, endsWithAnyActivation);
      break;
    }
  }
}

export function endRoundDurations(play: Play): void {
  for (const model of play.state.models) {
    if (model.effects.length === 0) continue;
    expire(play, model, endsWithRound);
    if (model.effects.some(({ until }) => until === "next-round"))
      model.effects = mapped(model.effects, (effect) =>
        effect.until === "next-round" ? { ...effect, until: "round" } : effect,
      );
  }
}
