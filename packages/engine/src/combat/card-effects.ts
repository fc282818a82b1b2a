import { markGround, removeTrait } from "../board/ground.ts";
import { allWithin } from "../board/space.ts";
import type { CardEffect } from "../cards/card.ts";
import { calm, shake, testMorale } from "../morale/morale.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { addEffect } from "../state/effects.ts";
import { areEnemies, inPlay, type Model } from "../state/state.ts";
import { loseQuality, restoreQuality } from "./damage.ts";

export function inflict(
  play: Play,
  model: Model,
  kind: NonNullable<CardEffect["condition"]>,
  cite: Citation,
  source?: Model,
): void {
  const amount = kind === "poisoned" ? play.rules.numbers.poison.damage : 0;
  const isNew = addEffect(model, { rule: cite.rule, kind, amount, ...(source && { source: source.id }) });
  const name = `${kind.charAt(0).toUpperCase()}${kind.slice(1)}`;
  play.log?.note(cite, model, `${model.name} is ${isNew ? name : `already ${name}, which does not stack`}.`);
}

function modelsAffected(play: Play, owner: Model, centre: Model, effect: CardEffect, cite: Citation): Model[] {
  const { radius, affects = "enemies", damage, restore, morale, condition } = effect;
  if (!(damage || restore || morale || condition)) return [];
  if (radius === undefined) return [centre];
  const candidates = play.state.models.filter(
    (model) => inPlay(model) && (affects === "all" || areEnemies(owner, model) === (affects === "enemies")),
  );
  return allWithin(play, centre, candidates, radius, cite.rule);
}

/** Carries out an effect that a unit card describes. `owner` holds the card; the effect is measured from `centre`. */
export function applyCardEffect(play: Play, owner: Model, centre: Model, effect: CardEffect, cite: Citation): void {
  if (effect.text) play.log?.add({ type: "reminder" }, cite, owner, effect.text);
  for (const model of modelsAffected(play, owner, centre, effect, cite)) {
    loseQuality(play, { model, amount: effect.damage ?? 0, cause: "automatic", cite, source: owner });
    if (!inPlay(model)) continue;
    if (effect.restore) restoreQuality(play, model, effect.restore, cite);
    if (effect.condition) inflict(play, model, effect.condition, cite, owner);
    if (effect.morale === "test") testMorale(play, model, cite, { source: owner.at });
    if (effect.morale === "shaken") shake(play, model, cite);
    if (effect.morale === "steady") calm(play, model, cite);
  }
  const radius = effect.radius ?? 0;
  if (effect.addTrait) markGround(play, centre, radius, effect.addTrait, cite, { thyr: cite.rule === "ritual" });
  const trait = effect.removeTrait;
  if (!trait) return;
  const marked = play.state.terrain.filter(({ is }) => is.includes(trait));
  for (const piece of allWithin(play, centre, marked, radius, cite.rule)) removeTrait(play, piece, trait, cite);
}
