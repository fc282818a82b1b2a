import type { Deed } from "@coffin-canyon/rulebook/core";
import { markGround, type Origin } from "../board/ground.ts";
import { allWithin } from "../board/space.ts";
import type { CardEffect } from "../cards/card.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { areEnemies, inPlay, type Model } from "../state/state.ts";
import { perform } from "./deeds.ts";
import { changeGround } from "./ground.ts";
import { bareRule, sceneOf } from "./scene.ts";

const MORALE: Readonly<Record<NonNullable<CardEffect["morale"]>, Deed>> = {
  test: { do: "test", of: "morale" },
  shaken: { do: "status", id: "shaken" },
  steady: { do: "cure", ids: ["shaken"] },
};

/** What a card's effect does to each model, in the words of a description. */
function deedsOf({ damage, restore, condition, morale }: CardEffect): Deed[] {
  const deeds: (Deed | 0 | undefined)[] = [
    damage && { do: "damage", amount: damage },
    restore && { do: "restore", amount: restore },
    condition && { do: "status", id: condition },
    morale && MORALE[morale],
  ];
  return deeds.flatMap((deed) => (deed ? [{ ...deed, who: "that" }] : []));
}

/** Unlike a description's group, it reaches Hidden models too. */
function modelsAffected(play: Play, owner: Model, centre: Model, effect: CardEffect, cite: Citation): Model[] {
  const { radius, affects = "enemies" } = effect;
  if (radius === undefined) return [centre];
  const candidates = play.state.models.filter(
    (model) => inPlay(model) && (affects === "all" || areEnemies(owner, model) === (affects === "enemies")),
  );
  return allWithin(play, centre, candidates, radius, cite.rule);
}

/** Carries out an effect that a unit card describes. `owner` holds the card; the effect is measured from `centre`. */
export function applyCardEffect(
  play: Play,
  owner: Model,
  centre: Model,
  effect: CardEffect,
  cite: Citation,
  origin: Origin = { thyr: false },
): void {
  const { text, radius = 0, addTrait, removeTrait } = effect;
  const scene = sceneOf("card", owner, { ...bareRule(play.rules, cite.rule), ...cite }, play, owner, owner);
  const deeds = deedsOf(effect);
  if (text) play.log?.add({ type: "reminder" }, cite, owner, text);
  for (const that of deeds.length > 0 ? modelsAffected(play, owner, centre, effect, cite) : [])
    perform(deeds, { ...scene, that });
  if (addTrait) markGround(play, centre, radius, addTrait, cite, origin);
  if (removeTrait) changeGround({ do: "remove-trait", traits: [removeTrait], from: { within: radius } }, scene, centre);
}
