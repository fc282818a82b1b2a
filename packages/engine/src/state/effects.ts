import type { Effect, EffectTrigger, LimitSpan, Model } from "./state.ts";

export const NO_EFFECTS: readonly Effect[] = [];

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
  model.effects = model.effects.filter((effect) => !matches(effect));
  return taken;
}

/** Uses up the dice effects that wait for one of these triggers. */
export function takeTriggered(model: Model, trigger: EffectTrigger, also?: EffectTrigger): readonly Effect[] {
  if (model.effects.length === 0) return NO_EFFECTS;
  return takeEffects(model, ({ on }) => on !== undefined && (on === trigger || on === also));
}

export function isSpent(model: Model, rule: string): boolean {
  for (const used of model.spent) if (used.rule === rule) return true;
  return false;
}

/** Uses a limited rule, if it is still there to use. A rule with no limit is never used up. */
export function spend(model: Model, rule: string, until: LimitSpan | undefined): boolean {
  if (isSpent(model, rule)) return false;
  if (until) model.spent = [...model.spent, { rule, until }];
  return true;
}

export function refresh(model: Model, span: LimitSpan): void {
  if (model.spent.length > 0) forgetSpent(model, span);
}

// Apart from `refresh`, which runs for every model at every activation and so must make no closure.
function forgetSpent(model: Model, span: LimitSpan): void {
  if (model.spent.some(({ until }) => until === span)) model.spent = model.spent.filter(({ until }) => until !== span);
}
