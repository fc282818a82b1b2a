import distance from "damerau-levenshtein";
import type { Catalog } from "./catalog.ts";
import { keywordsOf, stem, wordsOf } from "./words.ts";

export interface Query {
  /** The words as typed. */
  readonly typed: readonly string[];
  /** The words with spelling mended and older names replaced. */
  readonly words: readonly string[];
  readonly keywords: readonly string[];
}

const MOST_WORDS = 12;

/** Returns a function that reads what a player typed in the book's own words. */
export function createQueryReader(catalog: Catalog): (text: string) => Query {
  const names = catalog.entries.flatMap(({ name, aliases }) => [name, ...aliases].map(wordsOf));
  const synonyms = catalog.synonyms.map(({ from, to }) => ({ from: wordsOf(from), to: wordsOf(to) }));
  // Words in names come first, so that they win among equally near spellings.
  const known = [
    ...new Set([
      ...names.flat(),
      ...synonyms.flatMap(({ from }) => from),
      ...wordsOf(Object.values(catalog.vocabulary).join(" ")),
    ]),
  ];
  const knownStems = new Set(known.map(stem));
  const runTogether = new Map(names.filter(({ length }) => length > 1).map((name) => [name.join(""), name]));

  function respell(word: string, isLast: boolean): string[] {
    if (known.includes(word)) return [word];
    const spaced = runTogether.get(word);
    if (spaced) return spaced;
    const isUnfinished = isLast && known.some((candidate) => candidate.startsWith(word));
    if (word.length < 4 || /\d/.test(word) || isUnfinished || keywordsOf([word, "?"]).length === 1) return [word];
    // A word with a known stem is probably another form of it, unless it is one slip away from a word in a name.
    const candidates = knownStems.has(stem(word)) ? names.flat() : known;
    let best = { word, steps: word.length >= 7 && candidates === known ? 3 : 2 };
    for (const candidate of candidates) {
      if (Math.abs(candidate.length - word.length) >= best.steps) continue;
      const { steps } = distance(word, candidate);
      if (steps < best.steps) best = { word: candidate, steps };
    }
    return [best.word];
  }

  function rename(words: string[]): string[] {
    for (const { from, to } of synonyms) {
      const fits = (word: string | undefined, wanted: string): boolean =>
        word === wanted || (word === `${wanted}s` && wanted.length !== 3);
      const place = words.findIndex((_, start) => from.every((wanted, offset) => fits(words[start + offset], wanted)));
      if (place !== -1) words.splice(place, from.length, ...to);
    }
    return words;
  }

  return (text) => {
    const typed = wordsOf(text).slice(0, MOST_WORDS);
    const words = rename(typed.flatMap((word, index) => respell(word, index === typed.length - 1)));
    return { typed, words, keywords: keywordsOf(words) };
  };
}
