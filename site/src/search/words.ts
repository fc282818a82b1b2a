/** The words of a question that say nothing about which rule is wanted. */
const FILLER = new Set(
  `a about am an and any are as at be by can could do does doing for from get gets give gives happen happens has have how
  i if in into is it its many me mean means much my of on or rule rules should that the their there this to up was what
  whats when where which while who why will with work works you your`.split(/\s+/),
);

/** Lower-case words without accents or punctuation. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}

/** The words that matter, or all of them where none does. */
export function keywordsOf(words: readonly string[]): string[] {
  const kept = words.filter((word) => !isFiller(word));
  return kept.length > 0 ? kept : [...words];
}

/** Enough of a stem to match "charging" with Charge in a name. Pagefind stems the full text itself. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/, "")
    .replace(/(?<=...)(ing|ed|e)$/, "")
    .replace(/([^aeiou])\1$|(c)k$/, "$1$2");
}
