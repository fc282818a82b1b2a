import type { Book, Position, Rule } from "../core/index.ts";
import type { Entry, Manuscript } from "../parse/parse-book.ts";
import type { Passage } from "../parse/passages.ts";

/**
 * How much of a game a book is: the `source` that the code is built from, a `whole` rulebook in other words
 * (such as the author's own), or a `part` to lay over the source.
 */
export type Scope = "source" | "whole" | "part";

/** What every check is given. */
export interface Context extends Manuscript {
  /** The book that the code was built from. */
  readonly base?: Book;
  readonly scope: Scope;
  readonly suggestsFor?: (rule: Rule) => boolean;
}

/** Tells a book's scope from how many of the base's rules it has. */
export function scopeOf(book: Book, base: Book | undefined): Scope {
  if (!base || base.rules.length === 0) return "source";
  const keys = new Set(book.rules.map(({ key }) => key));
  const share = (rules: readonly Rule[]): number => rules.filter(({ key }) => keys.has(key)).length / rules.length;
  const keepsRulings = base.rulings.length === 0 || book.rulings.length > 0;
  if (book.format === "markdown" && keepsRulings && share(base.rules) > 0.75) return "source";
  const listed = base.rules.filter(({ kind }) => kind !== "section");
  const kinds = new Set(book.rules.map(({ kind }) => kind));
  return share(listed.length > 0 ? listed : base.rules) > 0.75 && listed.every(({ kind }) => kinds.has(kind))
    ? "whole"
    : "part";
}

/** The books in which a name may be defined: a part leans on its base. */
export function booksInView({ book, base, scope }: Context): Book[] {
  return base && scope === "part" ? [book, base] : [book];
}

/** A rule's passages with those of its rulings. */
export function allPassages({ body }: Entry): Passage[] {
  return [...body.passages, ...body.rulings.flatMap(({ passages }) => passages)];
}

/** A position as an editor jumps to it. */
export function cite({ file, line, column }: Position): string {
  return `${file}:${line}:${column}`;
}
