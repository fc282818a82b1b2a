import { recordOf as namedValues } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { withoutIds } from "../names.ts";

const LARGEST = 1_000_000;

export const name = v.pipe(
  v.string(),
  v.regex(/\S/, "must be a name"),
  v.maxLength(200, "must be at most 200 characters long"),
);
const bounded = (least: number) =>
  v.pipe(v.number(), v.minValue(least, `must be at least ${least}`), v.maxValue(LARGEST, `must be at most ${LARGEST}`));
export const whole = (least: number) => v.pipe(bounded(least), v.integer("must be a whole number"));
export const amount = bounded(0);
const signed = bounded(-LARGEST);
const longText = v.pipe(v.string(), v.maxLength(5000, "must be at most 5000 characters long"));
const text = v.nullish(longText);

const MOST_LISTED = 200;
const tooMany = `must hold at most ${MOST_LISTED}`;
export const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.maxLength(MOST_LISTED, tooMany));
const recordOf = <Value extends v.GenericSchema>(value: Value) => namedValues(longText, value, { most: MOST_LISTED });

const described = { effect: text, desc_short: text, desc_long: text, description: text };

export const reference = v.union([longText, v.object({ name, ...described })]);
const references = v.nullish(listOf(reference));
const specialRules = v.nullish(v.union([listOf(reference), recordOf(v.unknown())]));

const composition = v.nullish(
  v.object({
    per_points: v.nullish(amount),
    max_count: v.nullish(whole(0)),
    unique: v.nullish(v.boolean()),
    note: text,
  }),
);

const statChanges = {
  quality: v.nullish(whole(-LARGEST)),
  defense: v.nullish(whole(-LARGEST)),
  move: v.nullish(signed),
  range: v.nullish(signed),
  cost: v.nullish(signed),
};

const abilityLists = {
  abilities: references,
  weapon_properties: references,
  weapon_effects: references,
  flags: v.nullish(listOf(longText)),
  special_mechanics: specialRules,
  special_rules: specialRules,
};

/** An upgrade or a variant. */
export const optionSchema = v.object({
  name,
  type: text,
  ...described,
  ...statChanges,
  stat_modifiers: v.nullish(v.objectWithRest(statChanges, v.unknown())),
  grants_abilities: references,
  grants_ability: v.nullish(reference),
  ...abilityLists,
  weapon: text,
  composition,
});

export const unitSchema = v.object({
  name,
  faction: text,
  type: v.nullish(v.union([v.string(), listOf(longText)])),
  subtype: text,
  quality: whole(1),
  defense: v.optional(whole(0)),
  move: v.optional(amount),
  range: v.nullish(amount),
  cost: v.optional(amount),
  weapon: text,
  ...abilityLists,
  type_abilities: references,
  ability_descriptions: v.nullish(recordOf(longText)),
  unique: v.nullish(v.boolean()),
  max_count: v.nullish(whole(0)),
  composition,
  composition_limit: text,
  optional_upgrades: v.nullish(listOf(optionSchema)),
  upgrades: v.nullish(listOf(optionSchema)),
  supplemental_abilities: v.nullish(listOf(optionSchema)),
});

export const MOST_UNITS = 2000;

/** A faction file, in the current shape or an older one. Keys that are not listed, such as lore, are allowed. */
export const factionSchema = v.object({
  faction: text,
  name: text,
  introduction: v.nullish(v.union([v.string(), v.object({ title: text })])),
  faction_features: references,
  units: v.pipe(v.array(unitSchema), v.maxLength(MOST_UNITS, `must hold at most ${MOST_UNITS} units`)),
});

/** The parts that a JSON Schema defines once and refers to. */
export const schemaParts = { text, name, references, specialRules, composition, option: optionSchema };

export type ReferenceSource = v.InferOutput<typeof reference>;
export type OptionSource = v.InferOutput<typeof optionSchema>;
export type UnitSource = v.InferOutput<typeof unitSchema>;
export type FactionSource = v.InferOutput<typeof factionSchema>;

/** The rules text of an ability, upgrade or variant, under whichever key the file keeps it. */
export function textOf(source: ReferenceSource): string | undefined {
  if (typeof source === "string") return undefined;
  return withoutIds(source.effect || source.desc_short || source.description || source.desc_long || "") || undefined;
}
