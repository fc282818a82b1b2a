import { book, type Rule } from "coffin-canyon/rules";

/** Whether the workshop opens this rule of the supplement. Where the rulebook has its name, that rule opens instead. */
export function isLaterEntry({ key, kind }: Rule): boolean {
  return kind !== "section" && !book.rules.some((rule) => rule.key === key);
}
