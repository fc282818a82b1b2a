import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";

export type Path = readonly (string | number)[];

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const message = (issue: { received: string }): string =>
    `Expected a whole number from ${least} to ${most}, not ${issue.received}.`;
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

/** An object that refuses keys it does not know, and suggests the nearest that it does. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === "Object") return `Expected a set of named fields, not ${issue.received}.`;
    if (issue.expected !== "never") return `${issue.expected} is missing.`;
    return `Unknown key ${issue.received}.${didYouMean(String(issue.input), Object.keys(entries))}`;
  });
}

/** Checks data from outside, and names the first fault by its path. */
export function validate<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown, code: string): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)));
  throw new InputError(code, issue.message.replace(/\.?$/, ".").replace(/\?\.$/, "?"), { path });
}

/** Runs a reader of nested data, so that its errors give the whole path. */
export function within<Result>(path: Path, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.place.file) throw error;
    throw new InputError(error.code, error.reason, { path: [...path, ...(error.place.path ?? [])] });
  }
}
