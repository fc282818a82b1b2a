import { adaptationsOf, type Card, type CardAbility, compiled, type Rules, toTag } from "@coffin-canyon/engine";
import { vocabularyOf } from "../faction/vocabulary.ts";
import { displayName, nameKey } from "../names.ts";
import { noteOn, reminderName } from "../roster/option-note.ts";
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

/** A remark goes with the rule itself, ahead of any further paragraph. */
const withRemarks = (text: string, remarks: string): string =>
  remarks ? text.replace(/(?<!:)(?=\n[^•])|$/, ` ${remarks}`) : text;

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
  const words = vocabularyOf(rules);
  const lineOf = (ability: CardAbility): CardLine => {
    const { id } = ability;
    const x = compiled(rules).xOf(ability);
    const { name, text, timing, isDraft } = textFor(id, x, texts, rules);
    const named =
      id === "hero" ? [card.heroBenefit ?? []].flat() : id === "terrain-adaptation" ? adaptationsOf(card) : [];
    const argument = x ?? named.map(inWords).join(", ");
    const remarks = [
      x !== undefined && ability.x === undefined && `(The ${x} is a ruling.)`,
      words.bonusOf(id) && "(Add this to the figure above.)",
    ];
    return {
      name: argument === "" ? name : `${name}(${argument})`,
      label: [timing, isDraft && "Draft"].filter(Boolean).join(", ") || undefined,
      text: withRemarks(text, remarks.filter(Boolean).join(" ")),
      isPlayed: isPlayed(id, rules) || card.flags.some((flag) => flag === id),
    };
  };
  const upgrades = unit?.upgrades.filter(({ name }) => pick.upgrades?.includes(name)) ?? [];
  const occasional = upgrades.flatMap(({ name, occasional = [] }) =>
    occasional
      .filter((ability) => !card.abilities.some(({ id }) => id === ability.id))
      .map((ability) => ({ ...lineOf(ability), label: `Only with ${name}`, isPlayed: false })),
  );
  const options = [...(unit?.variants.filter(({ name }) => name === pick.variant) ?? []), ...upgrades];
  const notes = options.flatMap((option) => {
    const note = noteOn(option, words);
    return note ? { ...note, name: option.name, label: option.only } : [];
  });
  const reminders = (card.reminders ?? [])
    .filter(({ name }) => !notes.some((note) => name === reminderName(note.name, note)))
    .filter(({ name, text }) => text || !card.tags?.includes(toTag(name)));
  // Melee says only that the weapon is one.
  const abilities = card.abilities.filter(({ id }) => id !== "melee");
  const flags = card.flags.filter((flag) => !card.abilities.some(({ id }) => id === flag));
  const isOnCard = (name: string): boolean =>
    [...abilities.map(({ id }) => id), ...flags].some((id) => nameKey(id) === nameKey(name));
  return {
    name: card.name ?? "Unit",
    count,
    card,
    gear: [...(unit?.weapon ? [unit.weapon] : []), ...(pick.upgrades ?? [])],
    tags: (card.tags ?? []).map(inWords),
    lines: [
      ...abilities.map(lineOf),
      ...reminders.map(({ name, text = "" }) => ({ name, text, isPlayed: false })),
      ...notes
        .filter(({ name, applied }) => applied !== "all" || !isOnCard(name))
        .map(({ name, label, text, applied }) => ({ name, label, text, isPlayed: applied === "all" })),
      ...occasional,
      ...[...card.types, ...flags].map((id) => lineOf({ id })),
    ],
  };
}
