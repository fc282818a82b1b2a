import type { Description, UsageLimit } from "@coffin-canyon/rulebook/core";
import type { Definition } from "../abilities/define.ts";
import { namedXs } from "../abilities/figures.ts";
import { compileDescription } from "../effects/compile.ts";
import { partsOf } from "../effects/survey.ts";
import type { CoreNumbers } from "./numbers.ts";
import type { RuleEntry } from "./types.ts";

/** The X of a card that gives none. The ruling names some abilities, and has a figure for each other kind of X. */
export function defaultXOf({ id, x, defaultX }: Definition, numbers: CoreNumbers): number {
  const figures: Readonly<Record<string, number>> = numbers.defaultX;
  if (defaultX !== undefined || !x) return defaultX ?? 0;
  return figures[namedXs.find((named) => named === id) ?? (x === "amount" ? namedXs[0] : x)] ?? 0;
}

/** How often a rule may be used, where all of it has one limit. */
export function spanOf(description: Description | undefined): UsageLimit | undefined {
  const [only, ...others] = description?.clauses ?? [];
  const limit = description?.limit ?? (others.length === 0 ? only?.limit : undefined);
  return limit?.each ? undefined : limit?.per;
}

/** The definition of a rule that plays from its description. */
export function definitionOf(id: string, told: Description, { timing, rulings }: RuleEntry): Definition {
  const isUnlimited = timing === "once-per-game" && !told.limit && !told.clauses.some(({ limit }) => limit);
  const description: Description = isUnlimited ? { ...told, limit: { times: 1, per: "game" } } : told;
  return {
    ...compileDescription(description),
    id,
    rulings: rulings as Definition["rulings"],
    x: partsOf(description).x,
    keepsLimit: true,
  };
}
