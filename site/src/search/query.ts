import distance from "damerau-levenshtein";
import type { Catalog } from "./catalog.ts";
import { inBookWords, isTableTalk } from "./table-talk.ts";
import { isFiller, keywordsOf, stem, wordsOf } from "./words.ts";

export interface Query {
  /** The words as typed. */
  readonly typed: readonly string[];
  /** The words with spelling mended and older names replaced. */
  readonly words: readonly string[];
  /** The words that matter. A second reading, where there is one, has everyday words put as the book puts them. */
  readonly readings: readonly (readonly string[])[];
}

export interface QueryReader {
  read(text: string): Query;
  /** Whether either book has the word, another form of it, or a word that it begins. */
  isKnown(word: string): boolean;
}

const MOST_WORDS = 12;
const SHORTEST_MENDED = 4;
const ROOT_LENGTH = 5;
const SHORTEST_WITH_TWO_SLIPS = 7;

function nearest(word: string, candidates: readonly string[], mostSlips: number): string {
  // People seldom get the first letter wrong, so that slip weighs a little more.
  let best = { word, slips: mostSlips + 1 };
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > mostSlips) continue;
    const slips = distance(word, candidate).steps + (candidate[0] === word[0] ? 0 : 0.5);
    if (slips < best.slips) best = { word: candidate, slips };
  }
  return best.word;
}

/** Reads what a player typed in the book's own words. */
export function createQueryReader(catalog: Catalog): QueryReader {
  const names = catalog.entries.flatMap(({ name, aliases, kind }) =>
    kind === "api" ? [] : [name, ...aliases].map(wordsOf),
  );
  const synonyms = catalog.synonyms.map(({ from, to }) => ({ from: wordsOf(from), to: wordsOf(to) }));
  const nameWords = [...new Set([...names.flat(), ...synonyms.flatMap(({ from }) => from)])];
  // Words in names come first, so that they win among equally near spellings.
  const known = [...new Set([...nameWords, ...wordsOf(Object.values(catalog.vocabulary).join(" "))])];
  const knownStems = new Set(known.map(stem));
  const runTogether = new Map(names.filter(({ length }) => length > 1).map((name) => [name.join(""), name]));
  const begins = (word: string, among: readonly string[]): boolean => among.some((each) => each.startsWith(word));

  function respell(word: string, isLast: boolean): string[] {
    if (known.includes(word) || isFiller(word) || isTableTalk(word)) return [word];
    const spaced = runTogether.get(word);
    if (spaced) return spaced;
    if (word.length < SHORTEST_MENDED || /\d/.test(word) || (isLast && begins(word, known))) return [word];
    // A word with a known stem is probably another form of it, unless it is one slip from a word in a name.
    if (knownStems.has(stem(word)) || begins(word, nameWords)) return [nearest(word, nameWords, 1)];
    const beginsAlike = (each: string): boolean => each[0] === word[0];
    // A short word with another first letter is another word: "heal" is no slip for "deal".
    const candidates = word.length === SHORTEST_MENDED ? known.filter(beginsAlike) : known;
    const mended = nearest(word, candidates, word.length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1);
    if (mended !== word || word.length <= ROOT_LENGTH) return [mended];
    // As last resorts, "corrosion" is taken for Corrode and "bezerk" for Berserk.
    const sameRoot = nameWords.find((each) => each.startsWith(word.slice(0, ROOT_LENGTH)));
    return [sameRoot ?? nearest(word, nameWords.filter(beginsAlike), 2)];
  }

  function rename(words: string[]): string[] {
    for (const { from, to } of synonyms) {
      const fits = (word: string | undefined, wanted: string): boolean =>
        word === wanted || (word === `${wanted}s` && !known.includes(word));
      const place = words.findIndex((_, start) => from.every((wanted, offset) => fits(words[start + offset], wanted)));
      if (place !== -1) words.splice(place, from.length, ...to);
    }
    return words;
  }

  return {
    read(text) {
      const typed = wordsOf(text).slice(0, MOST_WORDS);
      const words = rename(typed.flatMap((word, index) => respell(word, index === typed.length - 1)));
      const keywords = keywordsOf(words);
      const reworded = [...new Set(inBookWords(keywords))];
      return { typed, words, readings: reworded.join() === keywords.join() ? [keywords] : [keywords, reworded] };
    },
    isKnown: (word) => knownStems.has(stem(word)) || begins(word, known),
  };
}
