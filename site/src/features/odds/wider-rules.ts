import { createRules, type Rules } from "coffin-canyon";
import type { BookFacts } from "coffin-canyon/rules";

/** A module of its own, so that what reads a book's facts is loaded only for a question that needs it. */
export function widerRules(books: readonly BookFacts[], rulings: Readonly<Record<string, string>>): Rules {
  return createRules({ books, rulings });
}
