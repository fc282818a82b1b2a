import { adaptedTo, type Card, cardSchema, type Reminder, toTag } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { clampStat } from "../faction/readings.ts";
import { mergeTraits, textKey } from "../faction/traits.ts";
import type { FactionUnit, Stats, Traits, UnitOption } from "../faction/types.ts";
import type { Vocabulary } from "../faction/vocabulary.ts";
import { displayName, nameKey } from "../names.ts";
import { optionReminder } from "./option-note.ts";

const PART_NAMES: Readonly<Record<string, string>> = { move: "Movement", defense: "Defense", range: "range" };

/** The card of a unit with its variant and upgrades. A name with a text becomes a reminder, and one without a tag. */
export function unitCard(
  unit: FactionUnit,
  variant: UnitOption | undefined,
  upgrades: readonly UnitOption[],
  words: Vocabulary,
): Card & { readonly cost: number } {
  const options = variant ? [variant, ...upgrades] : upgrades;
  const traits = options.reduce<Traits>((held, option) => mergeTraits(keptBy(option, held, words), option), unit);
  const stat = (field: keyof Stats) => clampStat(field, figureWith(unit, options, field), words.qualityCap);
  const tags = tagsOf(traits, words);
  const card = {
    name: variantName(unit, variant),
    quality: stat("quality"),
    defense: stat("defense"),
    move: stat("move"),
    range: stat("range") || null,
    types: traits.types,
    abilities: traits.abilities,
    flags: traits.flags,
    ...adaptedTo(traits.adaptations ?? []),
    ...(tags.length > 0 && { tags }),
    reminders: [...remindersFor(traits, options, words), ...options.flatMap((option) => optionReminder(option, words))],
    cost: stat("cost"),
  };
  const [issue] = v.safeParse(cardSchema, card).issues ?? [];
  if (issue) {
    const part = PART_NAMES[String(issue.path?.[0]?.key)] ?? "list of rules";
    throw new InputError("bad-card", `${unit.name} does not fit a card: its ${part} is too great.`);
  }
  return card;
}

/** A variant whose name does not say which unit it is, such as a relic to carry, follows the name of the unit. */
function variantName(unit: FactionUnit, variant: UnitOption | undefined): string {
  if (!variant) return unit.name;
  const words = (name: string) => name.toLowerCase().split(" ");
  const sharesWord = words(unit.name).some((word) => words(variant.name).includes(word));
  return sharesWord ? variant.name : `${unit.name} (${variant.name})`;
}

/** The variant comes first. Upgrades then add what they would add to the unit; the longest weapon sets the range. */
function figureWith(unit: FactionUnit, options: readonly UnitOption[], field: keyof Stats): number {
  const readings = options.flatMap((option) => option.readings).filter((reading) => reading.field === field);
  const weapons = readings.filter(({ as }) => field === "range" && as === "final");
  const start = weapons.length > 0 ? Math.max(...weapons.map(({ to }) => to)) : (unit[field] ?? 0);
  return readings
    .filter((reading) => !weapons.includes(reading))
    .reduce((figure, { as, written, from }) => figure + (as === "final" ? written - from : written), start);
}

/** What a model keeps of its own when it takes an option. */
function keptBy(option: UnitOption, held: Traits, words: Vocabulary): Traits {
  const isKept = (name: string) =>
    !option.loses.some((lost) => textKey(lost) === textKey(name) || words.ability(lost)?.id === name);
  const hasOwnType = option.types.length > 0 || option.unknown.some(({ kind }) => kind === "unit-type");
  const subject = (flag: string) => nameKey(flag).replace(/^cannot/, "can");
  return {
    ...held,
    types: hasOwnType ? [] : held.types,
    abilities: held.abilities.filter(({ id }) => isKept(id)),
    flags: held.flags.filter(isKept),
    adaptations: isKept("terrain-adaptation") ? held.adaptations : [],
    unknown: held.unknown.filter(({ kind, name }) => (kind === "ability" ? isKept(name) : !hasOwnType)),
    otherFlags: held.otherFlags.filter((flag) => !option.otherFlags.some((other) => subject(other) === subject(flag))),
  };
}

function tagsOf({ unknown, otherFlags, abilities }: Traits, words: Vocabulary): string[] {
  const bare = unknown.filter(({ name, supplied }) => !supplied && !words.flag(name)).map(({ name }) => name);
  const flags = otherFlags.filter((flag) => !abilities.some(({ id }) => id === words.ability(flag)?.id));
  return [...new Set([...bare, ...flags].map((name) => toTag(displayName(name))))];
}

function remindersFor(
  { unknown, specialRules }: Traits,
  options: readonly UnitOption[],
  words: Vocabulary,
): Reminder[] {
  // An ability that has only its upgrade's text is printed as that upgrade.
  const own = unknown.filter(({ text, supplied }) => supplied && !options.some((option) => option.text === text));
  // A tag that was listed as an ability was meant to do something, so odds and simulations say that they lack it.
  const bare = unknown.filter(
    ({ name, kind, supplied, isOfWeapon }) => kind === "ability" && !supplied && !isOfWeapon && !words.flag(name),
  );
  return [
    ...bare.map(({ name }) => ({ name: displayName(name) })),
    ...own.map(({ name, text }) => ({ name: displayName(name), text })),
    ...specialRules,
  ];
}
