import { createRules, type Rules } from "coffin-canyon";
import { type RuleTexts, ruleTexts } from "coffin-canyon/forces";
import { type BookFacts, book } from "coffin-canyon/rules";
import { supplement, supplementBook } from "coffin-canyon/supplement";
import { houseBooks } from "../../lib/house-rules.ts";

/** The rules that rosters are read under, on every page. A later book wins, so the user's own come last. */
export function forceRules(dictionaries: readonly BookFacts[] = []): Rules {
  return createRules({ books: [supplement, ...dictionaries, ...houseBooks()] });
}

/** The texts that cards print. For use while the site is built, so that no page loads a book's prose. */
export function builtInTexts(): RuleTexts {
  return ruleTexts([book, supplementBook]);
}
