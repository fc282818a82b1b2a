import { book as coffinCanyon } from "@coffin-canyon/definitions/book";
import { book as graveCoffins } from "@coffin-canyon/definitions/grave-coffins-book";
import { book as supplement } from "@coffin-canyon/definitions/supplement-book";
import type { Book } from "@coffin-canyon/rulebook/core";
import type { Game } from "../load-rules.ts";

/** The books that this build was made from. */
export const BUILT_IN: Readonly<Record<Game, Book>> = { "coffin-canyon": coffinCanyon, "grave-coffins": graveCoffins };

/** The author's later edition, which is played with Coffin Canyon. */
export const SUPPLEMENT: Book = supplement;

/** Whether a book is some version of the supplement. */
export function isSupplement({ rules }: Book): boolean {
  const keys = new Set(rules.map(({ key }) => key));
  const chapters = SUPPLEMENT.chapters.flatMap(({ rules: [opening = ""] }) => opening);
  return chapters.filter((key) => keys.has(key)).length * 2 > chapters.length;
}
