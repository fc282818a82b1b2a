import type { Effect, EffectTrigger, Model } from "./state.ts";
import { mapped, NONE } from "./uniform.ts";

export const NO_EFFECTS: readonly Effect[] = NONE;

export function hasEffect(model: Model, kind: Effect["kind"]): boolean {
  return model.effects.some((effect) => effect.kind === kind);
}

/** Adds an effect unless the same rule's is there already, since a rule does not stack with itself. */
export function addEffect(model: Model, effect: Effect): boolean {
  const isCondition = effect.kind === "pinned" || effect.kind === "poisoned" || effect.kind === "exposed";
  if (model.effects.some(({ rule, kind }) => kind === effect.kind && (isCondition || rule === effect.rule)))
    return false;
  stackEffect(model, effect);
  return true;
}

export function stackEffect(model: Model, effect: Effect): void {
  model.effects = [...model.effects, effect];
}

/** Removes the effects that match and returns them. */
export function takeEffects(model: Model, matches: (effect: Effect) => boolean): readonly Effect[] {
  if (model.effects.length === 0 || !model.effects.some(matches)) return NO_EFFECTS;
  const taken = model.effects.filter(matches);
  model.effects = taken.length < model.effects.length ? model.effects.filter((effect) => !matches(effect)) : NO_EFFECTS;
  return taken;
}

/** Uses up the dice effects that wait for one of these triggers. */
export function takeTriggered(model: Model, trigger: EffectTrigger, also?: EffectTrigger): readonly Effect[] {
  if (model.effects.length === 0) return NO_EFFECTS;
  return takeEffects(model, ({ on }) => on !== undefined && (on === trigger || on === also));
}

/** Sets going the effects that wait for the model's next roll or Action of one of these kinds. */
export function takeUp(model: Model, kind: Effect["next"], also?: Effect["next"]): void {
  if (model.effects.length > 0 && model.effects.some(({ next }) => next && (next === kind || next === also)))
    model.effects = mapped(model.effects, (effect) =>
      effect.next && (effect.next === kind || effect.next === also) ? { ...effect, live: true } : effect,
    );
}

/** Ends the effects that {@link takeUp} set going. */
export function useUpTaken(model: Model, kind: Effect["next"], also?: Effect["next"]): void {
  if (model.effects.length > 0)
    takeEffects(model, ({ live, next }) => live === true && (next === kind || next === also));
}
