import { createRules, type Rules } from "coffin-canyon";
import { houseBooks } from "../../lib/house-rules.ts";

let rules: Rules | undefined;

/** The rules that this page's examples play by: the book's, with any house rules that are switched on. */
export function pageRules(): Rules {
  rules ??= createRules({ books: houseBooks() });
  return rules;
}
