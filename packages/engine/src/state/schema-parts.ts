import { unitTypeIds } from "@coffin-canyon/definitions/ids";
import { toId } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { knownTags, knownTraits } from "./known-traits.ts";

export { atPath, parseData, recordOf } from "@coffin-canyon/rulebook/core";

/** Limits on what a user may describe. Past them, input is refused at once. */
export const LIMITS = {
  inches: 1000,
  models: 1000,
  pieces: 500,
  listed: 200,
  name: 200,
  text: 5000,
  amount: 100,
} as const;

export const name = v.pipe(v.string(), v.nonEmpty("It must not be empty."), v.maxLength(LIMITS.name));
export const text = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const inches = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.inches));
export const amount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.amount));
export const positive = v.pipe(amount, v.minValue(1));
export const modifier = v.pipe(v.number(), v.integer(), v.minValue(-LIMITS.amount), v.maxValue(LIMITS.amount));
const coordinate = v.pipe(v.number(), v.minValue(-LIMITS.inches), v.maxValue(LIMITS.inches));
export const point = v.strictTuple([coordinate, coordinate], "A point is [x, y].");
export const rect = v.strictTuple([coordinate, coordinate, inches, inches], "A rect is [x, y, width, height].");

export function listOf<Item extends v.GenericSchema>(item: Item, most: number = LIMITS.listed) {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** One of some ids, written in any letter case. */
export function oneOf<const Ids extends readonly string[]>(ids: Ids) {
  return v.pipe(
    // The published schemas list these, and take them in any spelling.
    Object.assign(v.string(), { spellings: ids }),
    v.transform(toId),
    v.picklist(ids, ({ input }) => `"${input}" is not one of ${ids.join(", ")}.`),
  );
}

export const trait = oneOf(knownTraits);
export const unitType = oneOf(unitTypeIds);
export const terrainTags = listOf(oneOf(knownTags));
