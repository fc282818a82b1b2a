import type { Rules } from "coffin-canyon";
import { houseBooks } from "../../lib/house-rules.ts";

let rules: Rules | undefined;

/** Makes the house rules that are on, if any, this page's. What reads a book's facts is loaded only for them. */
export async function loadPageRules(): Promise<void> {
  const books = houseBooks();
  if (books.length > 0) rules ??= (await import("../house-rules/create-rules.ts")).createRules({ books });
}

/** The house rules that this page's examples play by. Undefined for the book's own. */
export function pageRules(): Rules | undefined {
  return rules;
}
