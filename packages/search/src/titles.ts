import { titles } from "@coffin-canyon/definitions/titles";
import { CORE_BOOK } from "./catalog.ts";

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * What to call a ruling in front of a player. One that has no title gets its id in words.
 *
 * @example
 * ```ts
 * import { rulingTitle } from "coffin-canyon/rules";
 *
 * console.log(rulingTitle("final-dice")); // Only the final dice count
 * ```
 */
export function rulingTitle(id: string, book: string = CORE_BOOK): string {
  const title = titles[book]?.[id];
  return typeof title === "string" ? title : capitalised(id.replaceAll("-", " "));
}

/** One of a ruling's options, as a sentence for a player. */
export function optionSentence(option: { readonly text: string }): string {
  return capitalised(option.text);
}
