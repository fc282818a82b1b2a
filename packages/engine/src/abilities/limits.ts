import { TIMING_LABELS, type Timing, type UsageLimit } from "@coffin-canyon/rulebook/core";
import type { HookFunction, Modifier } from "../play/hooks.ts";
import { spend } from "../state/effects.ts";
import type { Definition } from "./define.ts";
import { definitions } from "./registry.ts";

/** The hooks that only add to a sum, so that each amount is one use of the rule. */
const MODIFIERS: readonly string[] = ["dice", "defense", "targetDefense", "damageDealt", "damageTaken"];

function hooksOf(definition: Definition): [string, HookFunction<"dice">][] {
  return Object.entries(definition).filter(([, value]) => typeof value === "function");
}

function isPlainModifier(definition: Definition): boolean {
  const hooks = hooksOf(definition);
  return !definition.keepsLimit && hooks.length > 0 && hooks.every(([name]) => MODIFIERS.includes(name));
}

/** Holds a plain modifier to a limit that an editor has written into its text. It is spent on the first chance. */
export function withLimit(definition: Definition): Definition {
  if (!isPlainModifier(definition)) return definition;
  const limited = hooksOf(definition).map(([name, run]): [string, HookFunction<"dice">] => [
    name,
    (subject, rule, play, self): Modifier => {
      const amount = run(subject, rule, play, self);
      if (typeof amount !== "number" || amount === 0) return amount;
      return spend(self, rule.rule, rule.limit) ? amount : `${rule.name} has been used`;
    },
  ]);
  return { ...definition, ...Object.fromEntries(limited) };
}

interface Stated {
  readonly key: string;
  readonly name: string;
  readonly timing?: Timing;
  readonly limit?: UsageLimit;
}

/** Says why an ability's code cannot follow the timing or limit that its text states, if it cannot. */
export function unfollowedTiming({ key, name, timing, limit }: Stated): string | undefined {
  const definition = definitions.find(({ id }) => id === key);
  if (!definition || !timing) return undefined;
  const label = TIMING_LABELS[timing];
  if (definition.action?.isMove && timing !== "main-action" && timing !== "once-per-game") {
    return `${name} is labelled ${label}, but its code still spends a Move on it.`;
  }
  if (definition.action) return undefined;
  if (timing === "main-action") return `${name} is labelled ${label}, but its code applies it without an Action.`;
  if (!limit || definition.keepsLimit || isPlainModifier(definition)) return undefined;
  return `${name} is limited to once per ${limit}, but its code applies it every time.`;
}
