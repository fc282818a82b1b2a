import { InputError, type Place, VALUE_TYPE_NAMES } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import type { JsonFile, Path } from "./json-file.ts";

/** Whether a JSON value is an object with keys. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Data that came from a program, and so has paths but no lines. */
export function fromData(data: unknown): JsonFile {
  return { data, placeOf: () => ({}) };
}

/** A file's data in a schema's shape. The first value that does not fit is reported with its place. */
export function validate<Schema extends v.GenericSchema>(schema: Schema, json: JsonFile): v.InferOutput<Schema> {
  const result = v.safeParse(schema, json.data, { abortEarly: true });
  if (result.success) return result.output;
  const { issue, path } = innermost(result.issues[0], []);
  const place: Place = { ...json.placeOf(path), path };
  throw new InputError("invalid-value", describe(issue, path), place);
}

/** Of the shapes that a union allows, the one that the value came closest to says the most. */
function innermost(issue: v.BaseIssue<unknown>, above: Path): { issue: v.BaseIssue<unknown>; path: Path } {
  const path = [...above, ...(issue.path ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)))];
  const deeper = issue.issues?.find((inner) => inner.path);
  return deeper ? innermost(deeper, path) : { issue, path };
}

function describe(issue: v.BaseIssue<unknown>, path: Path): string {
  const key = path.findLast((step) => typeof step === "string");
  const subject = key === undefined ? "The value" : typeof path.at(-1) === "number" ? `Each of "${key}"` : `"${key}"`;
  if (issue.expected === "never") return `${subject} is not a key that belongs here.`;
  if (issue.input === undefined) return `${subject} is missing.`;
  const wanted = issue.message.startsWith("must") ? issue.message : `must be ${inWords(issue.expected)}`;
  const found = typeof issue.input === "string" ? `the text "${issue.input.slice(0, 40)}"` : inWords(issue.received);
  return `${subject} ${wanted}, not ${found}.`;
}

function inWords(type: string | null): string {
  return (type ?? "something else")
    .replace(/[()]/g, "")
    .split(" | ")
    .map((part) => VALUE_TYPE_NAMES[part] ?? part)
    .join(" or ");
}
