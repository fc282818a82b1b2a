import type { UsageLimit } from "@coffin-canyon/rulebook/core";
import { effectOfStatus } from "../effects/grant.ts";
import { STATUSES, statusName } from "../effects/statuses.ts";
import { signed } from "../play/events.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import { addEffect, takeEffects } from "../state/effects.ts";
import { isSpent, spend } from "../state/limits.ts";
import type { Effect, Model } from "../state/state.ts";
import type { ModelView } from "../state/view.ts";

/** A token that a player would keep beside a model. */
export interface Marker {
  /** What a correction's `mark` and `unmark` take. */
  readonly id: string;
  /** A `status` can be given to any model. An `effect` is listed only while it lasts. A `limit` is on once spent. */
  readonly kind: "status" | "effect" | "limit";
  readonly name: string;
  /** The key of the rule that says what it means. */
  readonly rule: string;
  readonly on: boolean;
  /** How often a limited rule may be used. */
  readonly limit?: UsageLimit;
}

export interface Switch {
  readonly marker: Marker;
  turn(on: boolean): void;
}

function statusesIn(rules: CompiledRules): [id: string, name: string, effect: Effect][] {
  const ids = new Set([...Object.keys(STATUSES), ...rules.statuses.keys()]);
  return [...ids].flatMap((id): [string, string, Effect][] => {
    const effect = effectOfStatus(rules, id);
    return effect ? [[id, statusName(id), effect]] : [];
  });
}

function isLike(status: Effect, effect: Effect): boolean {
  if (status.status) return effect.status === status.status || (effect.kind === "dice" && effect.rule === status.rule);
  return effect.kind === status.kind;
}

function statusSwitches(model: Model, rules: CompiledRules): Switch[] {
  const statuses = statusesIn(rules).map(
    ([id, name, status]): Switch => ({
      marker: { id, kind: "status", name, rule: status.rule, on: model.effects.some((held) => isLike(status, held)) },
      turn: (on) => (on ? addEffect(model, status) : takeEffects(model, (held) => isLike(status, held))),
    }),
  );
  const hidden: Switch = {
    marker: { id: "hidden", kind: "status", name: "Hidden", rule: "hidden", on: model.hidden },
    turn(on) {
      model.hidden = on;
    },
  };
  return [...statuses, hidden];
}

function effectSwitches(model: Model, rules: CompiledRules): Switch[] {
  const statuses = statusesIn(rules);
  return model.effects
    .filter((effect) => !statuses.some(([, , status]) => isLike(status, effect)))
    .map((effect) => {
      const { rule, kind, amount, label = rules.nameOf(rule) } = effect;
      const unit =
        kind === "movement" ? "″" : kind === "borrowed-quality" ? " Quality" : amount ** 2 > 1 ? " dice" : " die";
      const name = amount === 0 ? label : `${label} ${signed(amount)}${unit}`;
      return {
        marker: { id: `${kind}/${rule}`, kind: "effect", name, rule, on: true },
        turn: (on) => on || takeEffects(model, (held) => held === effect),
      };
    });
}

function limitSwitches(model: Model, rules: CompiledRules): Switch[] {
  const { types, abilities } = model.card;
  return [...new Set([...types, ...abilities.map(({ id }) => id)])].flatMap((rule): Switch[] => {
    const limit = rules.coded.get(rule)?.rule.limit ?? rules.data.entries[rule]?.limit;
    const on = isSpent(model, rule);
    if (!limit && !on) return [];
    const marker: Marker = { id: `spent/${rule}`, kind: "limit", name: rules.nameOf(rule), rule, on };
    function turn(spent: boolean): void {
      model.spent = model.spent.filter((used) => used.rule !== rule);
      if (spent) spend(model, rule, limit);
    }
    return [{ marker: limit ? { ...marker, limit } : marker, turn }];
  });
}

export function switchesOf(model: Model, rules: CompiledRules): Switch[] {
  return [...statusSwitches(model, rules), ...effectSwitches(model, rules), ...limitSwitches(model, rules)];
}

/**
 * Every marker that a model has or could be given: statuses, lingering effects and limited abilities.
 *
 * @example
 * ```ts
 * import { createGame, markersOf } from "coffin-canyon";
 *
 * const game = createGame({
 *   board: "table",
 *   models: { marshal: { side: "a", card: "Q4 Grit" }, rat: { side: "b", card: "Q2" } },
 * });
 * game.apply({ type: "warden", order: { do: "correct", model: "marshal", quality: 2, mark: "spent/grit" } });
 * for (const model of game.state.models) console.log(markersOf(model, game.rules).filter(({ on }) => on));
 * ```
 */
export function markersOf(model: ModelView, rules: Rules): Marker[] {
  return switchesOf(model as Model, rules as CompiledRules).map(({ marker }) => marker);
}
