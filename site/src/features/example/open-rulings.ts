import { book } from "coffin-canyon/rules";
import type { OpenRulings } from "./script.ts";

/** For use while the site is built, since the book holds all the prose. */
export const openRulings: OpenRulings = Object.fromEntries(
  book.rulings
    .filter(({ options }) => options.length > 0)
    .map(({ id, options }) => [id, options.map((each) => each.id)]),
);
