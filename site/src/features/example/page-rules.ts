import type { Rules } from "coffin-canyon";
import { type BookFacts, withSupplement } from "coffin-canyon/examples";
import { houseBooks } from "../../lib/house-rules.ts";

let rules: Rules | undefined;

/** Makes this page's rules. The supplement's pages carry it, and what reads a book is loaded only for house rules. */
export async function loadPageRules(): Promise<void> {
  const later = JSON.parse(
    document.querySelector<HTMLElement>("[data-supplement]")?.dataset.supplement ?? "[]",
  ) as BookFacts[];
  const own = houseBooks();
  if (own.length > 0)
    rules ??= (await import("../house-rules/create-rules.ts")).createRules({ books: [...later, ...own] });
  else if (later[0]) rules ??= withSupplement(later[0]);
}

/** For a page that is being built, whose cards are named by these rules. */
export function playBy(built: Rules | undefined): void {
  rules = built ?? rules;
}

/** The rules that this page's examples play by. Undefined for the book's own. */
export function pageRules(): Rules | undefined {
  return rules;
}
