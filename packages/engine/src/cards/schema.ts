import type { UnitTypeId } from "@coffin-canyon/definitions/ids";
import { toId } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { amount, inches, listOf, modifier, name, oneOf, point, positive, text, trait } from "../state/schema-parts.ts";
import type { Card, Flag } from "./card.ts";

export const FLAGS = [
  "mechan",
  "gas-mask",
  "monster",
  "metal",
  "sacred-bond",
  "incorporeal",
  "ignores-morale",
] as const satisfies Flag[];
export const HERO_BENEFITS = ["re-roll", "ignore-damage", "pass-morale"] as const;

/** A name in another script has no id, and stands as it is. */
export const toTag = (word: string): string => toId(word) || word;

// A book laid over the rules may add a Unit Type, so `checkCard` is what knows them.
const unitType = v.pipe(
  name,
  v.transform((word) => toId(word) as UnitTypeId),
);

const effect = v.strictObject({
  radius: v.optional(inches),
  affects: v.optional(oneOf(["enemies", "friends", "all"])),
  damage: v.optional(amount),
  restore: v.optional(amount),
  morale: v.optional(oneOf(["test", "shaken", "steady"])),
  condition: v.optional(oneOf(["pinned", "exposed", "poisoned"])),
  addTrait: v.optional(trait),
  removeTrait: v.optional(trait),
  text: v.optional(text),
});

/** What card notation has no room for. */
export const cardDetails = {
  name: v.optional(name),
  tags: v.optional(listOf(v.pipe(name, v.transform(toTag)))),
  reminders: v.optional(listOf(v.strictObject({ name, text: v.optional(text) }))),
  cost: v.optional(v.pipe(v.number(), v.finite())),
  base: v.optional(v.pipe(inches, v.minValue(0.25), v.maxValue(24))),
  size: v.optional(inches),
  heroBenefit: v.optional(oneOf(HERO_BENEFITS)),
  immunities: v.optional(listOf(v.pipe(name, v.transform(toId)))),
  shakenCannot: v.optional(listOf(oneOf(["move", "melee", "ranged", "ability", "repair", "befriend"]))),
  thresholds: v.optional(
    listOf(v.strictObject({ name, at: positive, dice: v.optional(modifier), effect: v.optional(effect) })),
  ),
  criticals: v.optional(listOf(v.strictObject({ name, damage: v.optional(amount), effect: v.optional(effect) }))),
  heroCriticals: v.optional(v.boolean()),
  ritual: v.optional(v.strictObject({ crystals: v.optional(amount), successes: v.optional(amount), effect })),
  hazard: v.optional(v.strictObject({ radius: v.optional(inches), rounds: v.optional(positive) })),
  adaptation: v.optional(trait),
  moreAdaptations: v.optional(listOf(trait)),
  leaves: v.optional(trait),
  spawn: v.optional(v.strictObject({ round: v.optional(positive), trigger: v.optional(name), at: v.optional(point) })),
};

export const cardSchema: v.GenericSchema<unknown, Card> = v.strictObject({
  quality: positive,
  defense: amount,
  move: inches,
  range: v.nullable(inches),
  types: listOf(unitType),
  abilities: listOf(v.strictObject({ id: name, x: v.optional(inches) })),
  flags: listOf(oneOf(FLAGS)),
  ...cardDetails,
});
