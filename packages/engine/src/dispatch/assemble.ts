import type { AbilityAction, Binding, Bound, Held, HookFunction, HookName, Kit, Threat } from "../play/hooks.ts";
import { refusal } from "../play/refusal.ts";
import type { CompiledRules } from "../rules/types.ts";
import { NONE } from "../state/uniform.ts";
import { byHook, numbersOf } from "./hook-numbers.ts";

type Given = NonNullable<Held["definition"]["grants"]>[number];

/** An ability as a card or another rule gives it. Undefined for one that is not played. */
export function heldAs(rules: CompiledRules, { id, x }: Given, giver?: Held): Held | undefined {
  const known = rules.coded.get(id);
  const value = x === "x" ? giver?.rule.x : x;
  return known && (value === undefined ? known : { definition: known.definition, rule: { ...known.rule, x: value } });
}

/** Adds the abilities that come with some rules. Nobody holds an ability twice. */
export function withGranted(rules: CompiledRules, held: readonly Held[], more: readonly Held[]): Held[] {
  const all = [...held, ...more];
  for (let index = held.length; index < all.length; index++) {
    const giver = all[index] as Held;
    for (const given of giver.definition.grants ?? []) {
      const granted = heldAs(rules, given, giver);
      const isThere = ({ definition, isInForce }: Held): boolean =>
        definition === granted?.definition && (!isInForce || isInForce === giver.isInForce);
      if (granted && !all.some(isThere))
        all.push(giver.isInForce ? { ...granted, isInForce: giver.isInForce } : granted);
    }
  }
  return all;
}

function guarded(hook: HookName, run: HookFunction<HookName>, isInForce: Held["isInForce"]): HookFunction<HookName> {
  if (!isInForce) return run;
  return (subject, rule, play, self, about) =>
    isInForce(play, self, hook, subject) && run(subject, rule, play, self, about);
}

function guardedAction(action: AbilityAction, isInForce: Held["isInForce"]): AbilityAction {
  if (!isInForce) return action;
  return {
    ...action,
    suggest: (self, rule, play) => (isInForce(play, self, "action", self) ? action.suggest(self, rule, play) : []),
    plan: (aim, rule, play, self) =>
      isInForce(play, self, "action", self)
        ? action.plan(aim, rule, play, self)
        : refusal("no-such-ability", `${self.name} does not have ${rule.name}.`),
  };
}

/** Where several rules give one ability, only the first that is in force does. */
function exclusive(one: Held, earlier: readonly Held[]): Held["isInForce"] {
  const twins = earlier.filter(({ definition }) => definition === one.definition);
  const { isInForce } = one;
  if (!isInForce || twins.length === 0) return isInForce;
  return (...asked) => isInForce(...asked) && !twins.some((twin) => twin.isInForce?.(...asked) ?? true);
}

function unlessLacked({ rule }: Held, held: readonly Held[], isInForce: Held["isInForce"]): Held["isInForce"] {
  const bars = held.filter(({ definition }) => definition.lacks?.includes(rule.rule));
  if (bars.length === 0) return isInForce;
  return (...asked) => !bars.some((bar) => bar.isInForce?.(...asked) ?? true) && (isInForce?.(...asked) ?? true);
}

function protectionFrom(rule: string): Binding {
  return { hook: "immune", scope: "own", run: (threat) => (threat as Threat).rule === rule };
}

/** Sorts some rules by hook. */
export function assemble(held: readonly Held[], immune: Kit["immunities"]): Kit {
  const own: Bound[] = [];
  const any: Bound[] = [];
  const actions: Kit["actions"][number][] = [];
  const immunities = new Map(immune);
  for (const [index, one] of held.entries()) {
    const { definition, rule } = one;
    const isInForce = unlessLacked(one, held, one.stacks ? one.isInForce : exclusive(one, held.slice(0, index)));
    const immuneTo = definition.immuneTo ?? [];
    if (!isInForce) for (const other of immuneTo) immunities.set(other, rule.name);
    for (const binding of [...definition.bindings, ...(isInForce ? immuneTo.map(protectionFrom) : [])]) {
      const bound = { run: guarded(binding.hook, binding.run, isInForce), rule, binding };
      (binding.scope === "any" ? any : own).push(bound);
    }
    if (definition.action) actions.push({ rule, action: guardedAction(definition.action, isInForce) });
  }
  return {
    held,
    own: byHook(own),
    any,
    hooks: numbersOf([...own, ...any]),
    actions: actions.length > 0 ? actions : NONE,
    immunities,
  };
}
