import { isFiller, stem } from "./words.ts";

/** Marks a term that stands for a group of words, which a query may put in any of their ways. */
export const GROUP = "~";
/** Joins two words that stand together. */
export const PAIR = "_";

/** The terms that one word of a text gives: its stem, the groups that begin at it, and its pair with the next. */
export type WordTerms = readonly string[];

/** Returns the function that turns words into the terms that the index holds. */
export function createTermReader(
  groups: readonly (readonly (readonly string[])[])[],
): (words: readonly string[]) => WordTerms[] {
  const phrasesFrom = new Map<string, { stems: string[]; term: string }[]>();
  for (const [index, group] of groups.entries()) {
    for (const stems of group.map((phrase) => phrase.map(stem))) {
      const [first = ""] = stems;
      phrasesFrom.set(first, [...(phrasesFrom.get(first) ?? []), { stems, term: GROUP + index }]);
    }
  }
  return (words) => {
    const stems = words.map(stem);
    let phraseEnd = 0;
    return words.flatMap((word, at) => {
      const fitting = (phrasesFrom.get(stems[at] ?? "") ?? []).filter((phrase) =>
        phrase.stems.every((each, offset) => each === stems[at + offset]),
      );
      // "Hit points" is not about hitting: within a phrase, only the whole has a meaning.
      const longest = Math.max(0, ...fitting.map((phrase) => phrase.stems.length));
      const meant = at + longest > phraseEnd ? fitting.filter((phrase) => phrase.stems.length === longest) : [];
      phraseEnd = Math.max(phraseEnd, at + longest);
      const terms = [...new Set(meant.map(({ term }) => term))];
      if (isFiller(word)) return terms.length > 0 ? [terms] : [];
      const next = words.findIndex((each, index) => index > at && !isFiller(each));
      return [[stem(word), ...terms, ...(next === -1 ? [] : [stem(word) + PAIR + stems[next]])]];
    });
  };
}
