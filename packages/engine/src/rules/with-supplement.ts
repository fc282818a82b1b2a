import type { BookFacts } from "@coffin-canyon/rulebook/core";
import { bindRules, compiled } from "./bind.ts";
import type { RuleEntry, Rules } from "./types.ts";

/**
 * The rules that `createRules({ books: [supplement] })` gives, for a page that must stay small: it loads nothing that
 * reads a rulebook. So it takes the supplement alone, and no house rules.
 */
export function withSupplement(supplement: BookFacts): Rules {
  const { data, fallout } = compiled();
  const entries = supplement.rules
    .filter(({ kind }) => kind !== "section")
    .map(({ key, name, kind, timing, limit, description, rulings }): [string, RuleEntry] => [
      key,
      { name, kind, timing, limit, ...(description && { description, rulings }) },
    ]);
  return bindRules({ ...data, entries: { ...data.entries, ...Object.fromEntries(entries) } }, fallout, []);
}
