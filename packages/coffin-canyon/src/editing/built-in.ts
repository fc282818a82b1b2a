import { book as core } from "@coffin-canyon/definitions/book";
import { book as supplement } from "@coffin-canyon/definitions/supplement-book";
import type { Book, Rule } from "@coffin-canyon/rulebook/core";

function withSupplement(): Book {
  const taken = new Set(core.rules.map(({ key }) => key));
  const later = supplement.rules.filter(({ key, kind }) => kind !== "section" && !taken.has(key));
  const rulings = supplement.rulings.filter(({ rule }) => later.some(({ key }) => key === rule));
  return { ...core, rules: [...core.rules, ...later], rulings: [...core.rulings, ...rulings] };
}

/** All that a draft can change: the rulebook, and each entry of the supplement whose name the rulebook leaves free. */
export const builtIn: Book = /* @__PURE__ */ withSupplement();

export const builtInRules: ReadonlyMap<string, Rule> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ builtIn.rules.map((rule) => [rule.key, rule]),
);

/** The book in whose files a built-in rule is written. */
export const bookOf = (rule: Rule): Book => (core.rules.includes(rule) ? core : supplement);
