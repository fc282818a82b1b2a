import { createRules, type Rules } from "coffin-canyon";
import { supplement } from "coffin-canyon/supplement";
import { houseBooks } from "../../lib/house-rules.ts";

/** The rules of a new game, in either way of playing. A game keeps its own from then on. */
export function newRules(rulings: Readonly<Record<string, string>> = {}): Rules {
  return createRules({ books: [supplement, ...houseBooks()], rulings });
}
