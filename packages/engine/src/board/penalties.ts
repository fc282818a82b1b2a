import type { TraitId } from "@coffin-canyon/definitions/ids";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, isImmune } from "../dispatch/kit.ts";
import type { Modifier } from "../play/hooks.ts";
import { count, type Play } from "../play/play.ts";
import { activationOf, type Model } from "../state/state.ts";
import { standsIn } from "./space.ts";

export function ignoresPenalty(play: Play, model: Model, trait: TraitId): boolean {
  const adaptation = firstAnswer(play, model, HOOK.adaptedTo, trait);
  if (adaptation) count(play, adaptation.rule.rule);
  return adaptation !== undefined || isImmune(play, model, trait);
}

export function chokingModifier(play: Play, model: Model): Modifier {
  const isChoking =
    play.rules.rulings.choking === "whole-activation"
      ? activationOf(play.state, model)?.beganChoking
      : standsIn(play, model, "choking");
  if (!isChoking) return false;
  if (model.card.flags.includes("gas-mask")) return "a gas mask or sealed system keeps out Choking air";
  return ignoresPenalty(play, model, "choking")
    ? `${model.name} ignores Choking terrain`
    : play.rules.numbers.choking.dice;
}
