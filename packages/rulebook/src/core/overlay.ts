import type { Book, Rule } from "./definitions.ts";

/** One book with another laid over it: a rule or ruling of the same id is replaced, and a new one is added. */
export function overlayBook(base: Book, top: Book): Book {
  const replacements = new Map(top.rules.filter(({ text }) => text !== "").map((rule) => [rule.key, rule]));
  const known = new Set(base.rules.map(({ key }) => key));
  const replace = (rule: Rule): Rule => {
    const replacement = replacements.get(rule.key);
    if (!replacement) return rule;
    // A section copied out by itself no longer shows what it stood under.
    const { kind, chapter, depth } = rule;
    return {
      ...rule,
      ...replacement,
      unread: replacement.unread,
      kind,
      chapter,
      depth,
      rulings: [...new Set([...rule.rulings, ...replacement.rulings])],
    };
  };
  const rulings = new Map(base.rulings.map((ruling) => [ruling.id, ruling]));
  for (const ruling of top.rulings)
    rulings.set(ruling.id, { ...ruling, rule: rulings.get(ruling.id)?.rule ?? ruling.rule });
  return {
    ...base,
    rules: [...base.rules.map(replace), ...[...replacements.values()].filter(({ key }) => !known.has(key))],
    rulings: [...rulings.values()],
    synonyms: top.synonyms.length > 0 ? top.synonyms : base.synonyms,
  };
}
