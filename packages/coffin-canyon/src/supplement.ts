/**
 * The abilities, weapon properties and Unit Types of the author's later edition, which the author's factions use.
 *
 * @module
 */
import { book } from "@coffin-canyon/definitions/supplement-book";
import { facts } from "@coffin-canyon/definitions/supplement-facts";
import type { Book, BookFacts } from "@coffin-canyon/rulebook/core";

export type { Book, BookFacts } from "@coffin-canyon/rulebook/core";

/**
 * What the engine needs of the supplement, without its prose. Put it before any books of your own, so that they win.
 *
 * @example
 * ```ts
 * import { attackOdds, createRules } from "coffin-canyon";
 * import { supplement } from "coffin-canyon/supplement";
 *
 * const rules = createRules({ books: [supplement] });
 * console.log(attackOdds("Q3 Brutal Pierce", "Q4 D2 Tough", { rules }).mean.approx);
 * ```
 */
export const supplement: BookFacts = facts;

/** The supplement with its prose, rulings and examples, for `findRule` and `ruleTexts`. */
export const supplementBook: Book = book;
