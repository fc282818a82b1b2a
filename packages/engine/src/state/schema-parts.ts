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

const WANTED: Readonly<Record<string, string>> = { ...VALUE_TYPE_NAMES, Object: "keys with values" };

/** Rewords the library's own messages, which speak to programmers. */
function inPlainWords({ message, type, expected, received, requirement }: v.BaseIssue<unknown>): string {
  if (!message.startsWith("Invalid ")) return message;
  const found = { null: "empty", undefined: "missing" }[received] ?? WANTED[received] ?? received;
  if (type === "integer") return `This must be a whole number, and is ${found}.`;
  if (type === "min_value") return `This must be at least ${requirement}, and is ${found}.`;
  if (type === "max_value") return `This must be at most ${requirement}, and is ${found}.`;
  if (!expected || !message.startsWith("Invalid type")) return message;
  const kinds = expected.replace(/^\((.*)\)$/, "$1").split(" | ");
  return `This must be ${kinds.map((kind) => WANTED[kind] ?? kind).join(" or ")}, and is ${found}.`;
}

function describe(issue: v.BaseIssue<unknown>, knownKeys: readonly string[]): string {
  const key = issue.path?.at(-1)?.key;
  if (issue.type !== "strict_object" || typeof key !== "string") return inPlainWords(issue);
  if (issue.expected === "never") return `Unknown key "${key}".${didYouMean(key, knownKeys)}`;
  return issue.received === "undefined" ? `"${key}" is missing.` : inPlainWords(issue);
}

/** Every key that a schema accepts at any depth, to suggest from. */
function keysOf(schema: unknown): string[] {
  if (typeof schema !== "object" || schema === null) return [];
  const { entries = {}, wrapped, item, value, options } = schema as Record<string, unknown>;
  const inner = [...Object.values(entries as object), wrapped, item, value, ...(Array.isArray(options) ? options : [])];
  return [...Object.keys(entries as object), ...inner.flatMap(keysOf)];
}

/** Checks data against a schema, and throws the first fault with its path. */
export function parseData<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  code: string,
  at: readonly (string | number)[] = [],
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = [...at, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  throw new InputError(code, describe(issue, keysOf(schema)), { path });
}

/** Runs some work, and puts a path on any fault that it finds in the input. */
export function atPath<Result>(path: readonly (string | number)[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, error.reason, { path: [...path, ...(error.place.path ?? [])] });
  }
}
