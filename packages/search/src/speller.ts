import distance from "damerau-levenshtein";
import type { SearchCatalog } from "./catalog.ts";
import { fillerWords, stem, wordsOf } from "./words.ts";

const SHORTEST_MENDED = 4;
const LONGEST_MENDED = 24;
const SHORTEST_WITH_TWO_SLIPS = 6;
/** A word in a rule's name counts as this many uses, so that it wins among equally near spellings. */
const NAME_USES = 50;

export interface Speller {
  /** The word or words that were meant. A real word is left alone. The last word typed may be unfinished. */
  mend(word: string, isLast: boolean): string;
}

/** Two words that are one slip apart share one of these. */
function withALetterLess(word: string): string[] {
  return [word, ...Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1))];
}

const lettersOf = (word: string): string => [...word].sort().join("");

function listBy(words: Iterable<string>, keysOf: (word: string) => string[]): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const word of words) {
    for (const key of keysOf(word)) {
      const list = lists.get(key);
      if (list) list.push(word);
      else lists.set(key, [word]);
    }
  }
  return lists;
}

export function createSpeller({ entries, gaps, wordGroups, english }: SearchCatalog): Speller {
  const uses = new Map<string, number>();
  const count = (words: readonly string[], each: number): void => {
    for (const word of words) uses.set(word, (uses.get(word) ?? 0) + each);
  };
  const nameWords = entries.flatMap(({ name, aliases }) => [name, ...aliases].flatMap(wordsOf));
  const prose = entries.flatMap(({ parts }) => parts.flatMap(({ passages, questions }) => [...passages, ...questions]));
  count(wordsOf([...prose, ...gaps.flatMap(({ questions }) => questions), ...wordGroups.flat()].join(" ")), 1);
  count([...new Set(nameWords), ...fillerWords], NAME_USES);
  const spacedEnglish = ` ${english} `;
  const knownStems = new Set([...uses.keys()].map(stem));
  const byOpening = listBy(uses.keys(), (word) => [word.slice(0, 2)]);
  let bySlip: Map<string, string[]> | undefined;

  const usesOf = (word: string): number => uses.get(word) ?? 0;
  const commonest = (words: readonly string[]): string | undefined =>
    words.toSorted((a, b) => usesOf(b) - usesOf(a))[0];

  function oneSlipFrom(word: string): string | undefined {
    bySlip ??= listBy(uses.keys(), withALetterLess);
    const near = [...new Set(withALetterLess(word).flatMap((key) => bySlip?.get(key) ?? []))].filter(
      (each) => distance(word, each).steps === 1,
    );
    // People often swap two letters, and seldom get the first one wrong.
    const swapped = near.filter((each) => lettersOf(each) === lettersOf(word));
    return commonest(swapped) ?? commonest(near.filter((each) => each[0] === word[0])) ?? commonest(near);
  }

  function twoSlipsFrom(word: string, alike: readonly string[]): string | undefined {
    if (word.length < SHORTEST_WITH_TWO_SLIPS) return undefined;
    const likely = alike.filter((each) => usesOf(each) >= NAME_USES && Math.abs(each.length - word.length) <= 1);
    return commonest(likely.filter((each) => distance(word, each).steps === 2));
  }

  function split(word: string): string | undefined {
    const halves = Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)]);
    const isWord = (half: string): boolean => usesOf(half) >= (half.length > 3 ? 1 : NAME_USES);
    return halves.find((pair) => pair.every(isWord))?.join(" ");
  }

  return {
    mend(word, isLast) {
      if (uses.has(word) || word.length < SHORTEST_MENDED || word.length > LONGEST_MENDED) return word;
      if (/\d/.test(word) || knownStems.has(stem(word)) || spacedEnglish.includes(` ${word} `)) return word;
      if (word.length > SHORTEST_WITH_TWO_SLIPS && uses.has(word.replace(/ers?$/, ""))) return word;
      const alike = byOpening.get(word.slice(0, 2)) ?? [];
      const finished = isLast ? commonest(alike.filter((each) => each.startsWith(word))) : undefined;
      return finished ?? oneSlipFrom(word) ?? split(word) ?? twoSlipsFrom(word, alike) ?? word;
    },
  };
}
