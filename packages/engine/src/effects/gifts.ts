import type { Clause } from "@coffin-canyon/rulebook/core";
import type { Behaviour } from "../play/hooks.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Effect } from "../state/state.ts";
import { compileDescription } from "./compile.ts";
import { GIVEN } from "./grant.ts";

// What does not stack with itself is known by its behaviour. So clauses that were given are told apart by what they
// say and by who gave them, and never by their objects, of which a saved game has a copy for each model.

/** Far more than any game has, so that only a server which opens saves for ever comes to it. */
const MOST_GIFTS = 4096;

const texts = new WeakMap<readonly Clause[], string>();
const behaviours = new WeakMap<CompiledRules, Map<string, Map<string, Behaviour>>>();

function inOrder(_key: string, value: unknown): unknown {
  return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
}

function textOf(clauses: readonly Clause[]): string {
  if (!texts.has(clauses)) texts.set(clauses, JSON.stringify(clauses, inOrder));
  return texts.get(clauses) as string;
}

function giverOf({ status, rule }: Effect): string {
  return status ?? rule;
}

export function isSameGift(one: Effect, other: Effect): boolean {
  if (!one.gives || !other.gives) return one.gives === other.gives;
  return giverOf(one) === giverOf(other) && (one.gives === other.gives || textOf(one.gives) === textOf(other.gives));
}

export function behaviourOf(rules: CompiledRules, effect: Effect, clauses: readonly Clause[]): Behaviour {
  const known = behaviours.get(rules) ?? new Map<string, Map<string, Behaviour>>();
  const [text, giver] = [textOf(clauses), giverOf(effect)];
  let behaviour = known.get(text)?.get(giver);
  if (!behaviour) {
    behaviour = compileDescription({ clauses }, GIVEN);
    if (known.size >= MOST_GIFTS) known.clear();
    behaviours.set(rules, known.set(text, (known.get(text) ?? new Map()).set(giver, behaviour)));
  }
  return behaviour;
}
