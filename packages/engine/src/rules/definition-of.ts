import type { Description, UsageLimit } from "@coffin-canyon/rulebook/core";
import type { DefaultX, Definition } from "../abilities/define.ts";
import { compileDescription } from "../effects/compile.ts";
import { partsOf } from "../effects/survey.ts";
import type { CoreNumbers } from "./numbers.ts";
import type { RuleEntry } from "./types.ts";

/** The figures of the ruling on a card that gives no X. An X that is no distance counts as Armored's does. */
export function defaultXs({ defaultX }: CoreNumbers): Readonly<Record<DefaultX, number>> {
  return { ...defaultX, amount: defaultX.armored };
}

/** How often a rule may be used, where all of it has one limit. */
export function spanOf(description: Description | undefined): UsageLimit | undefined {
  const [only, ...others] = description?.clauses ?? [];
  const limit = description?.limit ?? (others.length === 0 ? only?.limit : undefined);
  return limit?.each ? undefined : limit?.per;
}

/** The definition of a rule that plays from its description. */
export function definitionOf(
  id: string,
  told: Description,
  { timing, rulings }: RuleEntry,
  numbers: CoreNumbers,
): Definition {
  const isUnlimited = timing === "once-per-game" && !told.limit && !told.clauses.some(({ limit }) => limit);
  const description: Description = isUnlimited ? { ...told, limit: { times: 1, per: "game" } } : told;
  const { x } = partsOf(description);
  return {
    ...compileDescription(description),
    id,
    rulings: rulings as Definition["rulings"],
    // The ruling names some abilities, and gives a figure for each other kind of X.
    x: x && Object.hasOwn(numbers.defaultX, id) ? (id as DefaultX) : x,
    keepsLimit: true,
  };
}
