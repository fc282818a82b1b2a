const MINOR_WORDS = new Set("a an and as at but by for from in into of on or the to vs with".split(" "));

/** Whether a word stays in lower case inside a title. */
export function isMinorWord(word: string): boolean {
  return MINOR_WORDS.has(word.toLowerCase());
}

/** "BLOOD IN THE AIR" as "Blood in the Air". */
export function toTitleCase(text: string): string {
  return text.toLowerCase().replace(/\p{L}[\p{L}'’]*/gu, (word, at: number, all: string) => {
    const isInside = /[\p{L}\d,] $/u.test(all.slice(Math.max(0, at - 2), at)) && at + word.length < all.length;
    return isInside && isMinorWord(word) ? word : word.charAt(0).toUpperCase() + word.slice(1);
  });
}

/** Whether every word that is not a minor one begins with a capital. */
export function isTitleCase(text: string): boolean {
  const words = text.match(/(?<![\p{L}\d'’-])\p{L}[\p{L}'’]*/gu) ?? [];
  return words.length > 0 && words.every((word, index) => /^\p{Lu}/u.test(word) || (index > 0 && isMinorWord(word)));
}

/** The share of a text's letters that are capitals, from 0 to 1. */
export function shareOfCapitals(text: string): number {
  const capitals = text.replace(/\P{Lu}+/gu, "").length;
  return capitals === 0 ? 0 : capitals / (capitals + text.replace(/\P{Ll}+/gu, "").length);
}

/** Whether a title is in Title Case, with no word shouted or mistyped as "GRunt" is. */
export function isSoundTitle(text: string): boolean {
  return isTitleCase(text) && !/\p{Lu}{2}\p{Ll}{2}|\p{Lu}{4}/u.test(text) && shareOfCapitals(text) < 1;
}
