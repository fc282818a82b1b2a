import type { Reminder } from "@coffin-canyon/engine";
import { describeChange } from "../faction/readings.ts";
import type { UnitOption } from "../faction/types.ts";
import type { Vocabulary } from "../faction/vocabulary.ts";
import { displayName } from "../names.ts";

/** What a card says of an upgrade or a variant. */
export interface OptionNote {
  /** Its text, then what was applied and what was not. */
  readonly text: string;
  readonly applied: "all" | "part" | "none";
}

/** Says what of an option the card already holds, so that nothing is counted twice or lost. None where that is plain. */
export function noteOn(option: UnitOption, words: Vocabulary): OptionNote | undefined {
  const { text, readings, abilities, flags, loses, unapplied = [], occasional = [], saysMore = Boolean(text) } = option;
  const applied = [
    ...readings.filter(({ field }) => field !== "cost").map(describeChange),
    ...new Set([...abilities.map(({ id }) => id), ...flags].map(words.nameOf)),
    ...loses.map((lost) => `no ${displayName(lost)}`),
  ];
  const left = [...unapplied, ...occasional.map(({ id }) => words.nameOf(id))];
  if (!text && left.length === 0) {
    const isAccounted = applied.length + option.unknown.length + option.types.length > 0;
    return isAccounted ? undefined : { text: "It has no text, so nothing but its cost is applied.", applied: "none" };
  }
  // An ability that no book defines may have no other text than this.
  const hasMore = saysMore || option.unknown.some((unknown) => unknown.text === text && !words.flag(unknown.name));
  const status = [
    applied.length > 0 && `Applied: ${applied.join(", ")}.`,
    left.length > 0 && `Not applied: ${left.join(", ")}.`,
    left.length === 0 && applied.length === 0 && "Not applied: play it by hand.",
    left.length === 0 && applied.length > 0 && hasMore && "Anything else is not applied.",
  ];
  return {
    text: [text, `[${status.filter(Boolean).join(" ")}]`].filter(Boolean).join(" "),
    applied: applied.length === 0 ? "none" : left.length > 0 || hasMore ? "part" : "all",
  };
}

export const reminderName = (name: string, { applied }: OptionNote): string =>
  applied === "part" ? `${name} (in part)` : name;

/** What play leaves of an option to the players. Odds and simulations name it as left out. */
export function optionReminder(option: UnitOption, words: Vocabulary): Reminder[] {
  const note = noteOn(option, words);
  return note && note.applied !== "all" ? [{ name: reminderName(option.name, note), text: note.text }] : [];
}
