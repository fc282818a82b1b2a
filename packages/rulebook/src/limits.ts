import { InputError, type Place } from "./core/index.ts";

/** The sizes past which input is refused. Lengths are in characters. */
export const LIMITS = {
  fileBytes: 4_000_000,
  /** A Word document may hold pictures, which are not read. */
  documentBytes: 50_000_000,
  unpackedBytes: 20_000_000,
  bookLength: 2_000_000,
  bookLines: 100_000,
  files: 500,
  folderDepth: 8,
  sectionLength: 50_000,
  /** Lines of prose in one section: the Markdown parser takes quadratic time over a long list, table or quote. */
  sectionLines: 500,
  lineLength: 10_000,
  /** Emphasis marks in one section: the Markdown parser pairs them in quadratic time. */
  sectionMarks: 2_000,
  markdownDepth: 12,
  yamlLength: 1_000_000,
  exampleLength: 50_000,
  yamlDepth: 32,
  yamlAliases: 100,
} as const;

/** Refuses a size that is past its limit. `what` finishes the sentence "This has 12 …". */
export function refusePast(size: number, limit: number, what: string, place: Place): void {
  if (size <= limit) return;
  const count = (number: number): string => number.toLocaleString("en-US");
  throw new InputError("too-large", `Too large: ${count(size)} ${what}, and the limit is ${count(limit)}.`, place);
}

/** The error for nesting that is past its limit. */
export function tooDeep(what: string, limit: number, place: Place): InputError {
  return new InputError("too-deep", `${what} nested too deeply: the limit is ${limit} levels.`, place);
}
