import type { ActionKind } from "../cards/card.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { beginAction, endAction } from "../flow/activation.ts";
import { accepts, type Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import type { Model } from "../state/state.ts";

/** A checked action: why it is refused, or the work that carries it out. Checking changes nothing. */
export type Plan = Refusal | (() => void);

/** Why the model cannot spend an Action of this kind, if it cannot. */
export function barToActing(play: Play, model: Model, kind?: ActionKind): Refusal | null {
  if (!(kind === "move" ? accepts(play).MOVE : accepts(play).ACT)) {
    return refusal("no-actions-left", `${model.name} has no Actions left.`, "activating-a-model");
  }
  const bar = firstAnswer(play, model, HOOK["cannot-act"], model);
  if (bar)
    return refusal(
      "requirement-unmet",
      `${model.name} cannot take Actions, because of ${bar.rule.name}.`,
      bar.rule.rule,
    );
  if (kind && model.morale === "shaken" && model.card.shakenCannot?.includes(kind)) {
    return refusal("requirement-unmet", `${model.name}'s card forbids that while it is Shaken.`, "shaken");
  }
  return null;
}

/** Makes a plan cost one Action. */
export function asAction(play: Play, model: Model, plan: Plan, event: "ACT" | "MOVE" = "ACT"): Plan {
  if (typeof plan !== "function") return plan;
  return () => {
    beginAction(play, model, event);
    plan();
    endAction(play, model);
  };
}
