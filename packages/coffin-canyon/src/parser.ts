/**
 * Rulebook text to definitions, and the differences between two books. It reads no files, so it runs in a browser too.
 *
 * @module
 */

import type { Change, Reading, ReadOptions, RuleReading, Source } from "@coffin-canyon/rulebook";
import {
  diffBooks as diffAnyBooks,
  parseBook as parseAnyBook,
  readAbility as readAnyAbility,
  readExamples as readAnyExamples,
  readingsOf,
  readManuscript,
} from "@coffin-canyon/rulebook";
import type { Book, ExampleSource } from "@coffin-canyon/rulebook/core";

export type { Erratum, MarkedWords, SentenceChange } from "@coffin-canyon/rulebook";
export {
  errataToHtml,
  errataToMarkdown,
  findErrata,
  isDictionary,
  openBook,
  readSource,
  toMarkdown,
} from "@coffin-canyon/rulebook";
export { overlayBook } from "@coffin-canyon/rulebook/core";
export type { Change, Reading, ReadOptions, RuleReading, Source };

/**
 * Reads a rulebook, in Markdown, plain text or one of the author's JSON dictionaries, into definitions.
 * It takes one text, or the files of a book in order.
 *
 * @throws InputError only past a limit of size or nesting, or for a dictionary whose JSON is broken. Any other text gives a book.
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

/**
 * Reads the text of one ability, Terrain Trait or Unit Type: all of it, or none of it.
 *
 * @example
 * ```ts
 * import { readAbility } from "coffin-canyon/parser";
 *
 * console.log(readAbility("This model gets +1 Defense.").reading); // This model has +1 Defense.
 * console.log(readAbility("This model gets +1 Defense on Sundays.").unread[0]?.text); // Sundays
 * ```
 */
export function readAbility(text: string, options?: ReadOptions): Reading {
  return readAnyAbility(text, options);
}

/**
 * Reads each ability, Terrain Trait and Unit Type of a rulebook or house rule. It says what was understood, or marks
 * the words that were not and gives the nearest sentence that works.
 *
 * @throws InputError only past a limit of size or nesting.
 * @example
 * ```ts
 * import { readRules } from "coffin-canyon/parser";
 *
 * for (const { rule, reading } of readRules("## Thick Hide — Passive\n\nThis model gets +1 Defense.")) {
 *   console.log(`${rule.name}: ${reading}`);
 * }
 * ```
 */
export function readRules(sources: string | Source | readonly Source[]): RuleReading[] {
  return readingsOf(readManuscript(sources));
}
