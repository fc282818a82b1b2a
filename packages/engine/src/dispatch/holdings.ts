import type { Card } from "../cards/card.ts";
import type { Held, Holdings, HookName, Kit, Watcher } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Effect, Model } from "../state/state.ts";
import { assemble, withGranted } from "./assemble.ts";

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

/** Most questions in a row are about the same model. */
const latest: { rules: CompiledRules | null; card: Card | null; kit: Kit | null } = {
  rules: null,
  card: null,
  kit: null,
};

function findKit(rules: CompiledRules, card: Card): Kit {
  let kit = rules.kits.get(card);
  if (!kit) {
    kit = buildKit(rules, card);
    rules.kits.set(card, kit);
  }
  latest.rules = rules;
  latest.card = card;
  latest.kit = kit;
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
  const kit = latest.card === card && latest.rules === rules ? (latest.kit as Kit) : findKit(rules, card);
  return effects.length === 0 ? kit : kitWithEffects(rules, kit, effects);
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
function putHighestFirst(found: Watcher[]): void {
  if (found.length < 2) return;
  const order = [...new Set(found.map(({ binding }) => binding))];
  found.sort((a, b) => order.indexOf(a.binding) - order.indexOf(b.binding) || b.rule.x - a.rule.x);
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
    watchers: new Map(),
  };
  play.holdings = holdings;
  for (const model of state.models) {
    for (const { run, rule, binding } of kitOf(play, model).any) {
      const found = holdings.watchers.get(binding.hook);
      if (found) found.push({ run, rule, binding, model });
      else holdings.watchers.set(binding.hook, [{ run, rule, binding, model }]);
    }
  }
  for (const found of holdings.watchers.values()) putHighestFirst(found);
  return holdings;
}

export function holdingsOf(play: Play): Holdings {
  return play.holdings ?? survey(play);
}

export function kitOf(play: Play, model: Model): Kit {
  const holdings = holdingsOf(play);
  const kit = ownKit(play.rules, model);
  return holdings.common.length === 0 ? kit : withCommon(play.rules, kit, holdings);
}

const NONE: readonly never[] = [];

/** Every holder of a hook that is asked about any model, whether or not the holder is in play. */
export function watchers<Hook extends HookName>(play: Play, hook: Hook): readonly Watcher<Hook>[] {
  return (holdingsOf(play).watchers.get(hook) ?? NONE) as unknown as readonly Watcher<Hook>[];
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
