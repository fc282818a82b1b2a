import * as v from "valibot";
import { amount, listOf, MOST_UNITS, name, optionSchema, reference, unitSchema, whole } from "../faction/schema.ts";
import { ROSTER_FORMAT } from "../json/file-kind.ts";

export const ROSTER_VERSION = 1;
export const MOST_MODELS = 1000;

const count = v.optional(v.pipe(whole(1), v.maxValue(MOST_MODELS, `must be at most ${MOST_MODELS}`)));
const budget = v.nullish(amount);

const pickSchema = v.strictObject({
  unit: v.optional(v.pipe(name, v.description("A unit of the faction. Give this or `card`."))),
  variant: v.optional(name),
  upgrades: v.optional(listOf(name)),
  card: v.optional(v.pipe(v.string(), v.description("A unit in card notation."))),
  abilities: v.optional(v.pipe(listOf(name), v.description("Abilities added to the unit, at no cost."))),
  name: v.optional(name),
  cost: v.optional(v.pipe(amount, v.description("The cost of one model given as `card`."))),
  count,
});

export const planSchema = v.object({
  name: v.optional(v.string()),
  budget,
  picks: v.pipe(v.array(pickSchema), v.maxLength(MOST_MODELS, `must hold at most ${MOST_MODELS} picks`)),
  answers: v.optional(v.record(v.string(), amount)),
});

/** This project's roster file. `units` carries the picked units, so that the file plays without its faction file. */
export const rosterSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(ROSTER_FORMAT),
  version: v.literal(ROSTER_VERSION),
  faction: v.nullish(v.string()),
  ...planSchema.entries,
  features: v.optional(listOf(reference)),
  units: v.optional(v.pipe(v.array(unitSchema), v.maxLength(MOST_UNITS, `must hold at most ${MOST_UNITS} units`))),
});

const builderUnit = v.object({
  ...unitSchema.entries,
  unitName: v.optional(name),
  totalCost: v.optional(v.number()),
  config: v.nullish(
    v.object({ optionalUpgrades: v.nullish(listOf(optionSchema)), supplemental: v.nullish(optionSchema) }),
  ),
});

/** What the author's roster builder exports. */
export const builderExportSchema = v.object({
  name: v.nullish(v.string()),
  faction: v.nullish(v.string()),
  budget,
  totalCost: v.optional(v.number()),
  roster: v.pipe(v.array(builderUnit), v.maxLength(MOST_MODELS, `must hold at most ${MOST_MODELS} units`)),
});

export type BuilderUnit = v.InferOutput<typeof builderUnit>;
