/**
 * Rulebook text to definitions, and the differences between two books. It reads no files, so it runs in a browser too.
 *
 * @module
 */

import type { Change, Source } from "@coffin-canyon/rulebook";
import {
  diffBooks as diffAnyBooks,
  parseBook as parseAnyBook,
  readExamples as readAnyExamples,
} from "@coffin-canyon/rulebook";
import type { Book, ExampleSource } from "@coffin-canyon/rulebook/core";

export type { Change, Source };

/**
 * Reads a rulebook, in Markdown or plain text, into definitions. It takes one text, or the files of a book in order.
 *
 * @throws InputError only past a limit of size or nesting. Any other text gives a book.
 * @example
 * ```ts
 * import { parseBook } from "coffin-canyon/parser";
 *
 * const book = parseBook("## Fast — Passive\n\nOnce per activation, this model may add 3 inches to a Move.");
 * const fast = book.rules.find((rule) => rule.id === "fast");
 * console.log(fast?.timing, fast?.limit, fast?.quantities[0]?.value); // passive activation 3
 * ```
 */
export function parseBook(sources: string | Source | readonly Source[]): Book {
  return parseAnyBook(sources);
}

/**
 * Compares two books rule by rule. Every numeral counts; layout, letter case and punctuation do not.
 *
 * @example
 * ```ts
 * import { diffBooks, parseBook } from "coffin-canyon/parser";
 *
 * const before = parseBook("## Fast — Passive\n\nAdd 2 inches to a Move.");
 * const after = parseBook("## Fast — Passive\n\nAdd three inches to a Move.");
 * for (const { name, detail } of diffBooks(before, after)) console.log(`${name}: ${detail}`); // Fast: 2 → 3 inches
 * ```
 */
export function diffBooks(before: Book, after: Book): Change[] {
  return diffAnyBooks(before, after);
}

/**
 * Reads the examples in a YAML text, one to a document. `file` is the name to cite in positions.
 *
 * @throws InputError that names the place, where the YAML is broken or past a limit.
 */
export function readExamples(yaml: string, file = "example"): ExampleSource[] {
  return readAnyExamples(yaml, file);
}
