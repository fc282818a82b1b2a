import type { Book, Rule, RuleKind, Ruling } from "./definitions.ts";
import { nearestNames, toId } from "./names.ts";

/** What a term names in a book. */
export interface Lookup {
  /** The rules of that name, the likeliest first: Haunted is a trait and a Canyon State. */
  readonly rules: readonly Rule[];
  /** The ruling with that id. */
  readonly ruling?: Ruling;
  /** The nearest names, where nothing was found. */
  readonly suggestions: readonly string[];
}

const KIND_ORDER: readonly RuleKind[] = ["ability", "trait", "unit-type", "section", "canyon-state", "game-mode"];

/** Looks a term up by name, id, key or synonym, in any letter case, singular or plural, with or without its X. */
export function lookUp(book: Book, term: string): Lookup {
  const typed = toId(term);
  const bare = typed.replace(/-(?:x|\d+)$/, "");
  const forms = [typed, bare, bare.replace(/s$/, ""), bare.replace(/es$/, ""), `${bare}s`, `${bare}es`];
  const renamed = book.synonyms.filter(({ from }) => forms.includes(toId(from))).map(({ to }) => toId(to));
  const ids = [...forms, ...renamed.flatMap((id) => [id, `${id}s`])];

  const ruling = book.rulings.find(({ id }) => ids.includes(id));
  const tests: ((rule: Rule) => boolean)[] = [
    ...ids.map((id) => (rule: Rule) => [rule.id, toId(rule.key), toId(rule.name)].includes(id)),
    (rule) => ids.some((id) => [`the-${id}`, `${id}-terrain`].includes(rule.id)),
    (rule) => !ruling && (rule.terms ?? []).some((name) => ids.includes(toId(name))),
    (rule) => !ruling && renamed.some((id) => toId(rule.text).includes(id)),
  ];
  for (const test of tests) {
    const rules = book.rules.filter(test).sort((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind));
    if (rules.length > 0) return { rules, ruling, suggestions: [] };
  }
  if (ruling) return { rules: [], ruling, suggestions: [] };
  const names = [
    ...book.rules.flatMap((rule) => [rule.name, ...(rule.terms ?? [])]),
    ...book.synonyms.map(({ from }) => from),
    ...book.rulings.map(({ id }) => id),
  ];
  const distinct = new Map(names.toReversed().map((name) => [toId(name), name]));
  return { rules: [], suggestions: nearestNames(term, [...distinct.values()].reverse(), 5) };
}
