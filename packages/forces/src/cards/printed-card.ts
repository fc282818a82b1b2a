import { adaptationsOf, type Card, type CardAbility, compiled, type Rules, toTag } from "@coffin-canyon/engine";
import { displayName } from "../names.ts";
import type { RosterEntry } from "../roster/types.ts";
import { isPlayed, textFor } from "./coverage.ts";
import type { RuleTexts } from "./rule-texts.ts";

/** One rule on a printed card. */
export interface CardLine {
  readonly name: string;
  /** When it works, or what kind of rule it is. */
  readonly label?: string;
  readonly text: string;
  /** Whether the engine plays it. The rest is left to the players. */
  readonly isPlayed: boolean;
}

/** All that a unit's card shows at a table. */
export interface PrintedCard {
  readonly name: string;
  readonly count: number;
  readonly card: Card;
  /** Its weapon and upgrades. */
  readonly gear: readonly string[];
  /** Words on it that no rule defines. */
  readonly tags: readonly string[];
  readonly lines: readonly CardLine[];
}

const inWords = (id: string): string => displayName(id.replaceAll("-", "_"));

/**
 * The card of a roster's line, with the text of its Unit Types, abilities, flags and upgrades, and each X filled in.
 *
 * @example
 * ```ts
 * import { printedCard, readRoster, ruleTexts } from "coffin-canyon/forces";
 * import { book } from "coffin-canyon/rules";
 *
 * for (const entry of readRoster("Gunner: Q3 R12 Blast(2)").entries) {
 *   console.log(printedCard(entry, ruleTexts([book])).lines);
 * }
 * ```
 */
export function printedCard({ card, count, unit, pick }: RosterEntry, texts: RuleTexts, rules?: Rules): PrintedCard {
  const lineOf = (ability: CardAbility): CardLine => {
    const { id } = ability;
    const x = compiled(rules).xOf(ability);
    const { name, text, timing, isDraft } = textFor(id, x, texts, rules);
    const named =
      id === "hero" ? [card.heroBenefit ?? []].flat() : id === "terrain-adaptation" ? adaptationsOf(card) : [];
    const argument = x ?? named.map(inWords).join(", ");
    const isRuled = x !== undefined && ability.x === undefined;
    return {
      name: argument === "" ? name : `${name}(${argument})`,
      label: [timing, isDraft && "Draft"].filter(Boolean).join(", ") || undefined,
      text: isRuled ? `${text} (The ${x} is a ruling.)` : text,
      isPlayed: isPlayed(id, rules) || card.flags.some((flag) => flag === id),
    };
  };
  const upgrades = unit?.upgrades.filter(({ name }) => pick.upgrades?.includes(name)) ?? [];
  const occasional = upgrades.flatMap(({ name, occasional = [] }) =>
    occasional
      .filter((ability) => !card.abilities.some(({ id }) => id === ability.id))
      .map((ability) => ({ ...lineOf(ability), label: `Only with ${name}`, isPlayed: false })),
  );
  const reminders = (card.reminders ?? []).filter(({ name, text }) => text || !card.tags?.includes(toTag(name)));
  const flags = card.flags.filter((flag) => !card.abilities.some(({ id }) => id === flag));
  return {
    name: card.name ?? "Unit",
    count,
    card,
    gear: [...(unit?.weapon ? [unit.weapon] : []), ...(pick.upgrades ?? [])],
    tags: (card.tags ?? []).map(inWords),
    lines: [
      ...card.abilities.map(lineOf),
      ...reminders.map(({ name, text = "" }) => ({
        name: name.replace(/ \(its text\)$/, ""),
        label: upgrades.find((upgrade) => name.startsWith(upgrade.name))?.only,
        text,
        isPlayed: false,
      })),
      ...occasional,
      ...[...card.types, ...flags].map((id) => lineOf({ id })),
    ],
  };
}
