import { type Card, cardSchema, type Reminder } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { clampStat } from "../faction/readings.ts";
import { mergeTraits, NOT_SUPPLIED, textKey } from "../faction/traits.ts";
import type { FactionUnit, Stats, Traits, UnitOption } from "../faction/types.ts";
import type { Vocabulary } from "../faction/vocabulary.ts";
import { displayName, nameKey } from "../names.ts";

/** The card of a unit with its variant and upgrades. What the rulebook does not define becomes a reminder. */
export function unitCard(
  unit: FactionUnit,
  variant: UnitOption | undefined,
  upgrades: readonly UnitOption[],
  words: Vocabulary,
): Card & { readonly cost: number } {
  const options = variant ? [variant, ...upgrades] : upgrades;
  const traits = mergeTraits(variant ? keptBy(variant, unit) : unit, ...options);
  const stat = (field: keyof Stats) => clampStat(field, figureWith(unit, options, field), words.qualityCap);
  const card = {
    name: variantName(unit, variant),
    quality: stat("quality"),
    defense: stat("defense"),
    move: stat("move"),
    range: stat("range") || null,
    types: traits.types,
    abilities: traits.abilities,
    flags: traits.flags,
    reminders: [...remindersFor(traits, words), ...options.flatMap(optionReminder)],
    cost: stat("cost"),
  };
  const [issue] = v.safeParse(cardSchema, card).issues ?? [];
  if (issue)
    throw new InputError("bad-card", `${unit.name} does not fit a card, at ${v.getDotPath(issue)}: ${issue.message}.`);
  return card;
}

/** A variant whose name does not say which unit it is, such as a relic to carry, follows the name of the unit. */
function variantName(unit: FactionUnit, variant: UnitOption | undefined): string {
  if (!variant) return unit.name;
  const words = (name: string) => name.toLowerCase().split(" ");
  const sharesWord = words(unit.name).some((word) => words(variant.name).includes(word));
  return sharesWord ? variant.name : `${unit.name} (${variant.name})`;
}

/** The variant comes first. Upgrades then add what they would add to the unit; a new weapon sets the range. */
function figureWith(unit: FactionUnit, options: readonly UnitOption[], field: keyof Stats): number {
  const readings = options.flatMap((option) => option.readings).filter((reading) => reading.field === field);
  const weapons = readings.filter(({ as }) => field === "range" && as === "final");
  const start = weapons.length > 0 ? Math.max(...weapons.map(({ to }) => to)) : (unit[field] ?? 0);
  return readings
    .filter((reading) => !weapons.includes(reading))
    .reduce((figure, { as, written, from }) => figure + (as === "final" ? written - from : written), start);
}

/** What a unit keeps of its own when it is fielded as a variant. */
function keptBy(variant: UnitOption, unit: Traits): Traits {
  const isKept = (name: string) => !variant.loses.some((lost) => textKey(lost) === textKey(name));
  const hasOwnType = variant.types.length > 0 || variant.unknown.some(({ kind }) => kind === "unit-type");
  const subject = (flag: string) => nameKey(flag).replace(/^cannot/, "can");
  return {
    ...unit,
    types: hasOwnType ? [] : unit.types,
    abilities: unit.abilities.filter(({ id }) => isKept(id)),
    unknown: unit.unknown.filter(({ kind, name }) => (kind === "ability" ? isKept(name) : !hasOwnType)),
    otherFlags: unit.otherFlags.filter((flag) => !variant.otherFlags.some((other) => subject(other) === subject(flag))),
  };
}

function remindersFor({ unknown, otherFlags, specialRules }: Traits, words: Vocabulary): Reminder[] {
  // A name such as gas_mask is played as a flag, so only a text of its own is left to recall.
  const unplayed = unknown.filter(({ name, supplied }) => supplied || !words.flag(name));
  const isListed = (flag: string) => unplayed.some(({ name }) => nameKey(name) === nameKey(flag));
  return [
    ...unplayed.map(({ name, kind, text }) => ({
      name: words.flag(name) ? `${displayName(name)} (its text)` : displayName(name),
      text: kind === "unit-type" ? `A Unit Type. ${text}` : text,
    })),
    ...specialRules,
    ...otherFlags
      .filter((flag) => !isListed(flag))
      .map((flag) => ({ name: displayName(flag), text: "Flagged so in the faction file." })),
  ];
}

/** An option's text may say more than its figures and abilities do, so it goes on the card, once. */
function optionReminder({ name, text, readings, abilities, flags, unknown }: UnitOption): Reminder[] {
  if (unknown.some((granted) => granted.text === text)) return [];
  const isPartlyPlayed = abilities.length + flags.length > 0 || readings.some(({ field }) => field !== "cost");
  if (!isPartlyPlayed) return [{ name, text: text ?? NOT_SUPPLIED }];
  return text ? [{ name: `${name} (its text)`, text }] : [];
}
