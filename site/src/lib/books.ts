import { type Book, book, graveCoffinsBook, type Rule, type Ruling } from "coffin-canyon/rules";
import { supplementBook } from "coffin-canyon/supplement";
import { href } from "./href.ts";
import { type Game, rulePath } from "./paths.ts";

/** Every book with all their prose: for pages at build time, never for an island. */
export const books: Record<Game, Book> = {
  "coffin-canyon": book,
  supplement: supplementBook,
  "grave-coffins": graveCoffinsBook,
};

export const games: readonly Game[] = ["coffin-canyon", "supplement", "grave-coffins"];

/** A rule that a page cannot do without. A key that has left the book stops the build. */
export function getRule(key: string, game: Game = "coffin-canyon"): Rule {
  const rule = books[game].rules.find((candidate) => candidate.key === key);
  if (!rule) throw new Error(`The site shows the rule "${key}", which the ${game} book does not have.`);
  return rule;
}

/** A ruling that a page cannot do without. */
export function getRuling(id: string, game: Game = "coffin-canyon"): Ruling {
  const ruling = books[game].rulings.find((candidate) => candidate.id === id);
  if (!ruling) throw new Error(`The site shows the ruling "${id}", which the ${game} book does not have.`);
  return ruling;
}

export function hrefOf(rule: Rule, game: Game = "coffin-canyon"): string {
  return href(rulePath(rule, game));
}

/** An id for a rule's heading that is unique in its book. */
export function anchorOf(rule: Rule): string {
  return rule.key.replace("/", "-");
}
