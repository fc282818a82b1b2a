import { createRules, type Rules } from "coffin-canyon";
import type { BookFacts } from "coffin-canyon/rules";
import { supplement } from "coffin-canyon/supplement";

/** A module of its own, so that the supplement and what reads a book are loaded only for a question that needs them. */
export function widerRules(books: readonly BookFacts[], rulings: Readonly<Record<string, string>>): Rules {
  return createRules({ books: [supplement, ...books], rulings });
}
