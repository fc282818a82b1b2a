import { parseData } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";

export const LEDGER_FORMAT = "coffin-canyon-campaign";
export const LEDGER_VERSION = 2;

const LARGEST = 1_000_000;
const MOST_ENTRIES = 20_000;

const text = v.pipe(
  v.string("must be text"),
  v.regex(/\S/, "must not be blank"),
  v.maxLength(500, "must be at most 500 characters long"),
);
const number = (least: number) =>
  v.pipe(
    v.number("must be a number"),
    v.minValue(least, `must be at least ${least}`),
    v.maxValue(LARGEST, `must be at most ${LARGEST}`),
  );
const whole = (least: number) => v.pipe(number(least), v.integer("must be a whole number"));
const list = <Item extends v.GenericSchema>(item: Item, least: number, most: number) =>
  v.pipe(
    v.array(item, "must be a list"),
    v.minLength(least, `must hold at least ${least}`),
    v.maxLength(most, `must hold at most ${most}`),
  );

export const setupSchema = v.strictObject({
  name: text,
  factions: list(v.strictObject({ name: text, state: v.nullish(text), budget: v.optional(whole(0)) }), 2, 50),
  territories: list(v.strictObject({ name: text, state: v.optional(text), controller: v.nullish(text) }), 1, 200),
  resisting: v.optional(list(text, 0, 50)),
  gearPrice: v.optional(whole(0)),
});

const id = v.pipe(text, v.regex(/^[a-z0-9-]+$/, "must be an id in kebab case"));

const figures = v.strictObject({
  creditsPerVictoryPoint: number(0),
  creditsPerCrystal: number(0),
  friendlyDiscount: number(0),
  friendlyResources: number(0),
  endShare: v.pipe(number(0), v.maxValue(1, "must be at most 1")),
  states: list(v.strictObject({ id, name: text, faction: v.nullable(text) }), 1, 200),
  resources: list(v.strictObject({ id, name: text, credits: number(0), orMore: v.boolean() }), 1, 200),
  modifiers: list(v.strictObject({ state: id, resource: id, factor: number(0) }), 0, 2000),
});

const side = v.strictObject({
  faction: text,
  victoryPoints: whole(0),
  crystals: v.optional(whole(0)),
  keepCrystals: v.optional(whole(0)),
  lost: v.optional(list(v.strictObject({ name: text, cost: v.optional(number(0)) }), 0, 1000)),
});

export const entrySchema = v.variant(
  "type",
  [
    v.strictObject({
      type: v.literal("battle"),
      territory: text,
      sides: list(side, 1, 50),
      shift: v.optional(v.picklist(["replace", "damage", "none"], "must be replace, damage or none")),
    }),
    v.strictObject({
      type: v.literal("buy"),
      faction: text,
      resource: text,
      quantity: v.optional(whole(1)),
      territory: v.optional(text),
      price: v.optional(whole(0)),
    }),
    v.strictObject({
      type: v.literal("restock"),
      faction: text,
      unit: text,
      count: v.optional(v.pipe(whole(1), v.maxValue(1000, "must be at most 1000"))),
      cost: v.optional(number(0)),
    }),
    v.strictObject({ type: v.literal("claim"), faction: text, resource: text }),
    v.strictObject({ type: v.literal("sell"), faction: text, crystals: whole(1) }),
    v.strictObject({
      type: v.literal("adjust"),
      faction: text,
      credits: v.optional(whole(-LARGEST)),
      crystals: v.optional(whole(-LARGEST)),
      resource: v.optional(text),
      quantity: v.optional(whole(-LARGEST)),
      reason: v.optional(text),
    }),
    v.strictObject({
      type: v.literal("carry-over"),
      faction: v.optional(text),
      territory: v.optional(text),
      text,
      ends: v.optional(v.boolean("must be true or false")),
    }),
    v.strictObject({ type: v.literal("rules"), figures }),
  ],
  "must be battle, buy, restock, claim, sell, adjust, carry-over or rules",
);

/** A campaign file. */
export const ledgerSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(LEDGER_FORMAT),
  version: v.picklist([1, LEDGER_VERSION], `must be 1 or ${LEDGER_VERSION}`),
  setup: setupSchema,
  figures,
  entries: list(entrySchema, 0, MOST_ENTRIES),
  undone: list(entrySchema, 0, MOST_ENTRIES),
  lapsed: v.optional(list(whole(0), 0, MOST_ENTRIES)),
});

/** Data in a schema's shape. The first value that does not fit is reported with its path. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  return parseData(schema, data, "invalid-value");
}
