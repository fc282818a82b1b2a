/**
 * The rulebooks as data: every rule with its prose, rulings and examples.
 *
 * @module
 */
import { book as coffinCanyon } from "@coffin-canyon/definitions/book";
import { book as graveCoffins } from "@coffin-canyon/definitions/grave-coffins-book";
import { type Book, lookUp, type Rule } from "@coffin-canyon/rulebook/core";

export type {
  Block,
  Book,
  BookFacts,
  Chapter,
  ExampleSource,
  Position,
  Quantity,
  Rule,
  RuleFacts,
  RuleKind,
  Ruling,
  RulingFacts,
  Span,
  Table,
  Timing,
  Unit,
  Unread,
  UsageLimit,
} from "@coffin-canyon/rulebook/core";
export { type EnglishOptions, toEnglish, toId } from "@coffin-canyon/rulebook/core";
export { optionSentence, rulingTitle } from "@coffin-canyon/search/titles";

/**
 * The Coffin Canyon rulebook, as this project restates it.
 *
 * @example
 * ```ts
 * import { book } from "coffin-canyon/rules";
 *
 * const reactive = book.rules.filter((rule) => rule.timing === "reactive");
 * console.log(reactive.map((rule) => rule.name));
 * ```
 */
export const book: Book = coffinCanyon;

/** The Grave Coffins mission for Shadows of Brimstone, as this project restates it. */
export const graveCoffinsBook: Book = graveCoffins;

/**
 * Finds a rule by its name, id, key or an old synonym, in any letter case.
 * A term that only a ruling defines gives the rule beside which the ruling stands.
 *
 * @example
 * ```ts
 * import { findRule } from "coffin-canyon/rules";
 *
 * console.log(findRule("brutal blow")?.text);
 * console.log(findRule("Overburn")?.name); // Thyrburn
 * ```
 */
export function findRule(term: string, within: Book = coffinCanyon): Rule | undefined {
  const { rules, ruling } = lookUp(within, term);
  return rules[0] ?? within.rules.find(({ key }) => key === ruling?.rule);
}
