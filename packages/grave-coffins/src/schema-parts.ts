import * as v from "valibot";

export type Path = readonly (string | number)[];

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function listOf<Item>(item: v.GenericSchema<unknown, Item>, most: number): v.GenericSchema<unknown, Item[]> {
  const tooLong = v.check(
    (list: unknown) => !Array.isArray(list) || list.length <= most,
    `At most ${most} may be listed.`,
  );
  return v.pipe(v.unknown(), tooLong, v.array(item));
}

export const nameSchema = v.pipe(v.string(), v.trim(), v.nonEmpty("A name is needed."), v.maxLength(100));
