import type { Rules } from "coffin-canyon";
import { houseBooks } from "../../lib/house-rules.ts";

let rules: Rules | undefined;

/** Makes the supplement, on its pages, and any house rules that are on this page's. What reads a book's facts is loaded only for them. */
export async function loadPageRules(): Promise<void> {
  const later = document.querySelector(".example[data-later]") ? [(await import("./supplement.ts")).supplement] : [];
  const books = [...later, ...houseBooks()];
  if (books.length > 0) rules ??= (await import("../house-rules/create-rules.ts")).createRules({ books });
}

/** For a page that is being built, whose cards are named by these rules. */
export function playBy(built: Rules | undefined): void {
  rules = built ?? rules;
}

/** The rules that this page's examples play by. Undefined for the book's own. */
export function pageRules(): Rules | undefined {
  return rules;
}
