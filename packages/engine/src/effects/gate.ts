import type { Clause, Condition, Description, Limit } from "@coffin-canyon/rulebook/core";
import { offer } from "../play/choices.ts";
import { isSpent, spend } from "../state/limits.ts";
import type { Model } from "../state/state.ts";
import { inOrder, rollsDice } from "./conditions.ts";
import type { Scene } from "./scene.ts";

/** All that stands between a clause's moment and its effects. */
export interface Gate {
  /** What can be checked without changing anything. */
  readonly conditions: readonly Condition[];
  /** What is rolled for, once the clause has been used. */
  readonly chances: readonly Condition[];
  readonly limits: readonly (Limit & { readonly part: string | undefined })[];
  readonly may: boolean;
}

/** `within` names the lasting effect that holds the description, whose limits are apart from those of the rule itself. */
export function gateOf(description: Description, clause: Clause, within?: string): Gate {
  const { clauses, limit } = description;
  const isOnly = !limit && clauses.every((other) => other === clause || !other.limit);
  const part = isOnly ? within : `${within ?? ""}${clauses.indexOf(clause) + 1}`;
  const conditions = inOrder(clause.if);
  return {
    conditions: conditions.filter((condition) => !rollsDice(condition)),
    chances: conditions.filter(rollsDice),
    limits: [...(limit ? [{ ...limit, part: within }] : []), ...(clause.limit ? [{ ...clause.limit, part }] : [])],
    may: clause.may === true,
  };
}

function userOf({ each }: Limit, { self, that, chosen }: Scene): Model {
  return each ? (chosen ?? that) : self;
}

/** The limit that has no use left, if one has none. */
export function spentLimit({ limits }: Gate, scene: Scene): Limit | undefined {
  for (const limit of limits) if (isSpent(userOf(limit, scene), scene.rule.rule, limit.part)) return limit;
  return undefined;
}

export function spendLimits({ limits }: Gate, scene: Scene): void {
  for (const limit of limits) spend(userOf(limit, scene), scene.rule.rule, limit.per, limit.times, limit.part);
}

/** Asks the player, where the clause is a choice. */
export function isWanted({ may }: Gate, scene: Scene, prompt?: () => string): boolean {
  if (!may) return true;
  const { play, self, rule, about } = scene;
  const plain = `Does ${self.name} use ${rule.name}${about === self ? "" : ` for ${about.name}`}?`;
  return offer(play, self, rule, prompt?.() ?? plain);
}
