import {
  type AbilitySpec,
  type CustomAbility,
  defineAbility as defineFromParts,
  isDescribed,
} from "@coffin-canyon/engine";
import { toEnglish, type Unread } from "@coffin-canyon/rulebook/core";
import { readAbility } from "@coffin-canyon/rulebook/english";

/** An ability of your own, with what was made of its text. */
export interface DefinedAbility extends CustomAbility {
  /** What it does in plain English, where it plays from its text or a description. */
  readonly reading: string | null;
  /** For one with no hooks, the words that keep it from playing. It is then a reminder for the table. For one with hooks, a limit that is not understood. */
  readonly unread: readonly Unread[];
}

/** Words that look like a limit, in a text where none was found. */
function unreadLimit(text: string): Unread[] {
  const found = /\b(?:once|twice|\w+ times) (?:per|a|an|each|every) \w+/i.exec(text);
  if (!found) return [];
  const lines = text.slice(0, found.index).split("\n");
  const reason = "A limit is a number of times per activation, round or game, so this one is not kept.";
  return [{ line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, text: found[0], reason }];
}

/**
 * Makes an ability of your own. With no hooks and no description it plays from its text, if every word of that is understood.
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
  const defined = defineFromParts(ability);
  const { name, text, timing, action } = ability;
  if (isDescribed(ability)) return Object.assign(defined, { reading: toEnglish(ability.description), unread: [] });
  if (action || Object.values(ability).some((value) => typeof value === "function"))
    return Object.assign(defined, { reading: null, unread: defined.limit ? [] : unreadLimit(text) });
  const { description, reading = null, unread = [] } = readAbility(text, { name, timing });
  return Object.assign(description ? defineFromParts({ ...ability, description }) : defined, { reading, unread });
}
