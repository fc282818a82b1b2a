import { standsIn } from "../board/space.ts";
import { heldAs } from "../dispatch/assemble.ts";
import { watchers } from "../dispatch/holdings.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { attackIn, bindings, isImmune } from "../dispatch/kit.ts";
import type { Held, HeldRule, HookName, Threat } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/types.ts";
import { type Effect, inSight, type Model, type Piece } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { behaviourOf, isSameGift } from "./gifts.ts";
import { bareRule } from "./scene.ts";
import { endOf, isAffliction, STATUSES } from "./statuses.ts";

// The rules that a model holds only at times: by a lasting effect, from a neighbour, or from the ground.

/** What is asked before an Action or an attack begins, and so before an effect that waits for one is taken up. */
const BEFOREHAND = /^(range$|movement$|cannot-|has$|action$)/;

function isCurrent(effect: Effect, hook: HookName | "action", play: Play): boolean {
  if (endOf(effect) === "during-next-activation" && !effect.due) return false;
  if (!effect.next || effect.live) return true;
  return BEFOREHAND.test(hook) && !play.action && (effect.next === "action" || hook !== "movement");
}

/** The rules that a lasting effect gives its model. */
export function heldBy(rules: CompiledRules, given: Effect): Held[] {
  const { kind, gives, rule, stacks = false } = given;
  const status = isAffliction(kind) ? STATUSES[kind] : undefined;
  if (!gives && !status?.does) return [];
  const isInForce: Held["isInForce"] = (play, self, hook) =>
    self.effects.some((effect) => effect.kind === kind && isSameGift(effect, given) && isCurrent(effect, hook, play));
  return [
    ...(status?.does ? [{ definition: status.does, rule: bareRule(rules, status.rule(rules)), isInForce }] : []),
    ...(gives
      ? [{ definition: behaviourOf(rules, given, gives), rule: bareRule(rules, rule), isInForce, stacks }]
      : []),
  ];
}

/** The loans that are being looked into. One that rests on itself does not hold. */
const asking = new Set<Held>();

function lent(ability: Held, lender: Held): Held {
  const { rule: id } = ability.rule;
  const isFrom = ({ rule }: { readonly rule: HeldRule }): boolean =>
    rule.rule === lender.rule.rule && rule.x === lender.rule.x;
  const isLentTo = (play: Play, model: Model, asked: Threat): boolean =>
    bindings(play, model, HOOK.has).some(
      (bound) => isFrom(bound) && bound.run(asked, bound.rule, play, model, model),
    ) ||
    watchers(play, HOOK.has).some(
      (bound) =>
        isFrom(bound) &&
        inSight(bound.model) &&
        bound.run(asked, bound.rule, play, bound.model, model) &&
        (bound.model === model || !isImmune(play, model, bound.rule.rule)),
    );
  const held: Held = {
    ...ability,
    isInForce(play, self, _hook, subject) {
      if (asking.has(held)) return false;
      asking.add(held);
      try {
        return isLentTo(play, self, { rule: id, attack: attackIn(subject) });
      } finally {
        asking.delete(held);
      }
    },
  };
  return held;
}

/** A Terrain Trait's clauses are held by whoever stands in it. */
export function heldOnGround(trait: Held): Held {
  const id = trait.rule.rule as TerrainTag;
  return {
    ...trait,
    isInForce: (play, self, hook, subject) =>
      (hook === "enters" ? (subject as Piece).is.includes(id) : standsIn(play, self, id) !== undefined) &&
      (hook === "immune" || !isImmune(play, self, id)),
  };
}

/** The rules that any model in a game may come to hold. */
export function common(rules: CompiledRules, lenders: ReadonlySet<Held>): readonly Held[] {
  if (lenders.size === 0 && rules.ground.length === 0) return rules.ground;
  const loans = new Map<string, Held>();
  for (const lender of [...lenders, ...rules.ground]) {
    for (const given of lender.definition.lends ?? []) {
      const ability = heldAs(rules, given, lender);
      if (ability) loans.set(`${lender.rule.rule} ${lender.rule.x} ${given.id} ${given.x}`, lent(ability, lender));
    }
  }
  // Of two loans of one ability, the higher X is the one that counts.
  return [...rules.ground, ...[...loans.values()].sort((a, b) => b.rule.x - a.rule.x)];
}
