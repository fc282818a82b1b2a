import { type AbilitySpec, type CustomAbility, defineAbility as defineFromParts } from "@coffin-canyon/engine";
import type { Unread } from "@coffin-canyon/rulebook/core";
import { readAbility } from "@coffin-canyon/rulebook/english";

/** An ability of your own, with what was made of its text. */
export interface DefinedAbility extends CustomAbility {
  /** What it does in plain English, where it plays from its text. */
  readonly reading: string | null;
  /** For one with no hooks, the words that keep it from playing. It is then a reminder for the table. */
  readonly unread: readonly Unread[];
}

/**
 * Makes an ability of your own. With no hooks it plays from its text, if every word of that is understood.
 *
 * @example
 * ```ts
 * import { createRules, defineAbility, parseCard } from "coffin-canyon";
 *
 * const longShot = defineAbility({ name: "Long Shot", text: "This model's ranged hits deal +2 damage." });
 * console.log(longShot.reading); // This model deals +2 damage on ranged attacks.
 * const rules = createRules({ abilities: [longShot] });
 * console.log(parseCard("Q3 R12 Long Shot", rules).abilities);
 * ```
 */
export function defineAbility<Name extends string = never>(ability: AbilitySpec<Name>): DefinedAbility {
  const { name, text, timing, action } = ability ?? {};
  const isWritten =
    typeof name === "string" &&
    typeof text === "string" &&
    !action &&
    !Object.values(ability).some((value) => typeof value === "function");
  const { description, reading = null, unread = [] } = isWritten ? readAbility(text, { name, timing }) : {};
  if (!description) return Object.assign(defineFromParts(ability), { reading, unread });
  const isAction = description.clauses.some((clause) => clause.when === "action" && !clause.free);
  const described = { ...ability, description, timing: timing ?? (isAction ? "main-action" : "passive") };
  return Object.assign(defineFromParts(described), { reading, unread });
}
