import { book } from "@coffin-canyon/definitions/book";
import { book as supplement } from "@coffin-canyon/definitions/supplement-book";
import { createRules, type Rules } from "@coffin-canyon/engine";
import { type RuleTexts, ruleTexts } from "@coffin-canyon/forces";
import { loadEngineRules } from "../engine-rules.ts";
import { loadBooks } from "../load-rules.ts";
import type { CommonOptions } from "../shared.ts";

/** What the commands on forces read and print with. */
export interface Rulebooks {
  /** The rules that are played. */
  readonly rules: Rules;
  /** Only the rulebook and `--rules`. What these lack is `unknown` in a faction. */
  readonly rulebook: Rules;
  readonly texts: RuleTexts;
}

export async function loadRulebooks(options: CommonOptions): Promise<Rulebooks> {
  const own = await loadBooks(options, "coffin-canyon");
  return {
    rules: await loadEngineRules(options),
    rulebook: createRules({ books: own }),
    // The user's own come last, and so win.
    texts: ruleTexts([book, supplement, ...own]),
  };
}
