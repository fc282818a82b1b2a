import type { Card } from "../cards/card.ts";
import type { Held, Holdings, HookName, Kit, Watcher } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Effect, Model } from "../state/state.ts";
import { assemble, withGranted } from "./assemble.ts";
import { byHook, type HookNumber, NONE_HELD } from "./hook-numbers.ts";

// A model holds the rules on its card, those of its lasting effects, and whatever neighbours and terrain lend it.

function buildKit(rules: CompiledRules, card: Card): Kit {
  const xs = new Map<string, number | undefined>(card.types.map((id) => [id, undefined]));
  for (const { id, x } of card.abilities) xs.set(id, x === undefined ? xs.get(id) : Math.max(x, xs.get(id) ?? x));
  const held: Held[] = [];
  // The rulebook's order, not the card's, so that two cards with the same abilities play alike.
  for (const [id, { definition, rule }] of rules.coded) {
    if (xs.has(id)) held.push({ definition, rule: { ...rule, x: xs.get(id) ?? rule.x } });
  }
  return assemble(withGranted(rules, [], held), new Map((card.immunities ?? []).map((id) => [id, "its card"])));
}

function cardKit(rules: CompiledRules, card: Card): Kit {
  let kit = rules.kits.get(card);
  if (!kit) {
    kit = buildKit(rules, card);
    rules.kits.set(card, kit);
  }
  return kit;
}

function extend(rules: CompiledRules, kit: Kit, more: readonly Held[]): Kit {
  return more.length === 0 ? kit : assemble(withGranted(rules, kit.held, more), kit.immunities);
}

const withEffects = new WeakMap<readonly Effect[], { readonly from: Kit; readonly kit: Kit }>();

function kitWithEffects(rules: CompiledRules, from: Kit, effects: readonly Effect[]): Kit {
  let known = withEffects.get(effects);
  if (known?.from !== from) {
    const lasting = effects.flatMap((effect) => rules.consequences.heldBy(rules, effect));
    known = { from, kit: extend(rules, from, lasting) };
    withEffects.set(effects, known);
  }
  return known.kit;
}

function ownKit(rules: CompiledRules, { card, effects }: Model): Kit {
  const kit = cardKit(rules, card);
  for (const effect of effects) if (effect.kind !== "dice") return kitWithEffects(rules, kit, effects);
  return kit;
}

function withCommon(rules: CompiledRules, kit: Kit, { common, kits }: Holdings): Kit {
  let whole = kits.get(kit);
  if (!whole) {
    whole = extend(rules, kit, common);
    kits.set(kit, whole);
  }
  return whole;
}

/** Where several models give one rule, the highest X is the one that counts. Different rules keep their order. */
function highestFirst(found: Watcher[]): Watcher[] {
  if (found.length < 2) return found;
  const order = [...new Set(found.map(({ binding }) => binding))];
  return found.sort((a, b) => order.indexOf(a.binding) - order.indexOf(b.binding) || b.rule.x - a.rule.x);
}

function survey(play: Play): Holdings {
  const { rules, state } = play;
  const lenders = new Set<Held>();
  for (const model of state.models) {
    for (const held of ownKit(rules, model).held) if (held.definition.lends) lenders.add(held);
  }
  const holdings: Holdings = {
    common: rules.consequences.common(rules, lenders),
    kits: new Map(),
    watchers: [],
    isHeld: NONE_HELD.slice(),
    latest: null,
    card: null,
    effects: null,
  };
  play.holdings = holdings;
  const found: Watcher[] = [];
  for (const model of state.models) {
    const { any, hooks } = kitOf(play, model);
    for (const { run, rule, binding } of any) found.push({ run, rule, binding, model });
    for (const hook of hooks) holdings.isHeld[hook] = true;
  }
  holdings.watchers = byHook(highestFirst(found));
  return holdings;
}

export function holdingsOf(play: Play): Holdings {
  return play.holdings ?? survey(play);
}

function findKit(play: Play, model: Model): Kit {
  const holdings = holdingsOf(play);
  const kit = ownKit(play.rules, model);
  holdings.card = model.card;
  holdings.effects = model.effects;
  holdings.latest = holdings.common.length === 0 ? kit : withCommon(play.rules, kit, holdings);
  return holdings.latest;
}

export function kitOf(play: Play, model: Model): Kit {
  const { holdings } = play;
  return holdings !== null && holdings.card === model.card && holdings.effects === model.effects
    ? (holdings.latest as Kit)
    : findKit(play, model);
}

/** A quick test that rules out most hooks. A status brings rules of its own, of which the survey may not know. */
export function mayBeHeeded(play: Play, model: Model, hook: HookNumber): boolean {
  return holdingsOf(play).isHeld[hook] === true || model.effects.length > 0;
}

/** Every holder of a hook that is asked about any model, whether or not the holder is in play. */
export function watchers<Hook extends HookName>(play: Play, hook: HookNumber<Hook>): readonly Watcher<Hook>[] {
  return holdingsOf(play).watchers[hook] as unknown as readonly Watcher<Hook>[];
}

/** The one way that a model's card changes in play. */
export function setCard(play: Play, model: Model, card: Card): void {
  model.card = card;
  play.holdings = null;
}

/** The one way that a model gains rules for a time. Losing them needs no such call: each checks that it is still there. */
export function addRules(play: Play, model: Model, effect: Effect): void {
  model.effects = [...model.effects, effect];
  play.holdings = null;
}
