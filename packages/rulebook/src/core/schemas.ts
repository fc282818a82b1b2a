import * as v from "valibot";
import { InputError, type Place } from "./input-error.ts";
import { didYouMean, nearestNames } from "./names.ts";

type Path = readonly (string | number)[];
type Issue = v.BaseIssue<unknown>;

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  Array: "a list",
  Object: "an object",
};
const MOST_QUOTED = 40;
const MOST_KEYS_LISTED = 8;

/** Of the shapes that a union allows, the one that the value came closest to says the most. */
function innermost(issue: Issue, above: Path): { issue: Issue; path: Path } {
  const path = [...above, ...(issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)))];
  const isOwn = !issue.message.startsWith("Invalid ");
  const deeper = isOwn ? undefined : issue.issues?.find((inner) => inner.path || inner.kind === "validation");
  return deeper ? innermost(deeper, path) : { issue, path };
}

/** The ways in which the library's schemas hold others. */
interface Parts {
  readonly entries?: Readonly<Record<string, unknown>>;
  readonly item?: unknown;
  readonly value?: unknown;
  readonly wrapped?: unknown;
  readonly options?: readonly unknown[];
  readonly pipe?: readonly unknown[];
  readonly getter?: (data: unknown) => unknown;
}

/** The keys that a schema accepts where a path into some data ends. */
function keysAt(schema: unknown, data: unknown, path: Path): string[] {
  const { entries, item, value, wrapped, options, pipe, getter }: Parts = Object(schema);
  const [step = "", ...rest] = path;
  if (entries && rest.length === 0) return Object.keys(entries);
  const below = entries?.[step] ?? item ?? value;
  if (below) return keysAt(below, Object(data)[step], rest);
  return [wrapped, options, pipe, getter?.(data)].flat().flatMap((part) => (part ? keysAt(part, data, path) : []));
}

function hintFor(key: string, keys: readonly string[]): string {
  const areFew = keys.length > 0 && keys.length <= MOST_KEYS_LISTED;
  return didYouMean(key, keys) || (areFew ? ` The keys here are ${[...new Set(keys)].join(", ")}.` : "");
}

function listed(types: string): string {
  const kinds = [...new Set(types.replace(/[()]/g, "").split(" | "))].map((kind) => KINDS[kind] ?? kind);
  return kinds.length > 2 ? `one of ${kinds.join(", ")}` : kinds.join(" or ");
}

/** What a value has to be, where the schema leaves that to the library, whose own words speak to programmers. */
function wantedBy({ type, kind, input, expected, requirement }: Issue): string {
  if (type === "integer" || type === "safe_integer") return "must be a whole number";
  if (type === "non_empty") return "must not be empty";
  if (type === "finite") return "must be a number";
  const bound = /^(min|max)_/.exec(type)?.[1];
  if (bound) {
    const limit = `at ${bound === "min" ? "least" : "most"} ${Number(requirement).toLocaleString("en")}`;
    if (type.endsWith("value")) return `must be ${limit}`;
    return typeof input === "string" ? `must be ${limit} characters long` : `must hold ${limit}`;
  }
  return kind === "schema" && expected ? `must be ${listed(expected)}` : "must be written another way";
}

function foundIn({ type, input, received }: Issue): string {
  if (/length|entries|size|empty/.test(type))
    return type === "non_empty" ? "" : `, not ${Number(received).toLocaleString("en")}`;
  if (input === null) return ", and is empty";
  if (typeof input === "string") return `, not the text "${input.slice(0, MOST_QUOTED)}"`;
  return `, not ${KINDS[received] ?? received.slice(0, MOST_QUOTED)}`;
}

function describe(issue: Issue, path: Path, keys: readonly string[]): string {
  const { message, expected, input } = issue;
  const isLibrary = message.startsWith("Invalid ");
  if (!isLibrary && !message.startsWith("must")) return message.replace(/[^.?]$/, "$&.");
  const key = path.findLast((step) => typeof step === "string");
  const isItem = typeof path.at(-1) === "number";
  if (expected === "never")
    return isItem ? "This is one value too many." : `Unknown key "${key}".${hintFor(key ?? "", keys)}`;
  const subject = key === undefined ? "This" : isItem ? `Each of "${key}"` : `"${key}"`;
  if (input === undefined) {
    if (isItem) return "A value is missing here.";
    const strays = Object.keys(issue.path?.at(-1)?.input ?? {}).filter((given) => !keys.includes(given));
    const [slip] = nearestNames(key ?? "", strays);
    return `${subject} is missing.${slip ? ` Is "${slip}" meant for it?` : ""}`;
  }
  return `${subject} ${isLibrary ? wantedBy(issue) : message}${foundIn(issue)}.`;
}

/**
 * Data in a schema's shape. The first value that does not fit is thrown as an `InputError`, in plain words and with its
 * path. A schema's own message is either a whole sentence, or begins with "must" and is fitted into one.
 *
 * @param at - Where the data lies in something larger.
 * @param placeOf - Finds a path's file and line.
 */
export function parseData<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  code: string,
  at: Path = [],
  placeOf?: (path: Path) => Place,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const { issue, path } = innermost(parsed.issues[0], at);
  throw new InputError(code, describe(issue, path, keysAt(schema, data, path.slice(at.length))), {
    ...placeOf?.(path),
    path,
  });
}

/** Runs some work, and puts a path before that of any fault that it finds in its own part of the input. */
export function atPath<Result>(path: Path, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError) || error.place.file) throw error;
    throw new InputError(error.code, error.reason, { path: [...path, ...(error.place.path ?? [])] });
  }
}

/** Marks a schema that JSON Schema cannot be made from, with one that takes the same data. */
export function publishedAs<Schema extends v.GenericSchema>(schema: Schema, same: () => v.GenericSchema): Schema {
  return { ...schema, publishedAs: same };
}

/** Values by name. The library's own record drops the names `constructor`, `prototype` and `__proto__` unsaid. */
export function recordOf<Value extends v.GenericSchema>(
  key: v.GenericSchema<string, string>,
  value: Value,
  {
    least = 0,
    most = 10_000,
    tooFew,
    tooMany,
  }: { least?: number; most?: number; tooFew?: string; tooMany?: string } = {},
): v.GenericSchema<unknown, Record<string, v.InferOutput<Value>>> {
  const anObject = { ...v.custom<object>((input) => typeof input === "object" && input !== null), expects: "Object" };
  const sized = () => v.pipe(v.record(key, value), v.minEntries(least), v.maxEntries(most));
  return v.pipe(
    publishedAs(anObject, sized),
    v.transform((record) => new Map(Object.entries(record))),
    v.minSize(least, tooFew),
    v.maxSize(most, tooMany),
    v.map(key, value),
    v.transform((map) => Object.fromEntries(map)),
  ) as v.GenericSchema<unknown, Record<string, v.InferOutput<Value>>>;
}
