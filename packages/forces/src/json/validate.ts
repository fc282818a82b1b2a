import { parseData } from "@coffin-canyon/rulebook/core";
import type * as v from "valibot";
import type { JsonFile } from "./json-file.ts";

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
  return parseData(schema, json.data, "invalid-value", [], (path) => json.placeOf(path));
}
