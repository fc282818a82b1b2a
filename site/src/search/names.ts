import distance from "damerau-levenshtein";
import type { Entry } from "./catalog.ts";
import type { Query } from "./query.ts";
import { keywordsOf, stem, wordsOf } from "./words.ts";

/** A score from here up means that the query names the entry, which no match in the text can outrank. */
export const NAMED = 10;

/** The ways in which a query can be a name, from the loosest to the surest. */
const SAME = { stems: NAMED + 2, keywords: NAMED + 4, mended: NAMED + 6, typed: NAMED + 8 };
const ALIAS_WEIGHT = 0.8;
const REWORDED_WEIGHT = 0.9;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function likeness(word: string, keyword: string): number {
  if (stem(word) === stem(keyword)) return 1;
  return word.startsWith(keyword) && !/\d/.test(keyword) ? 0.6 + (0.35 * keyword.length) / word.length : 0;
}

/** Returns a function that scores an entry's name and aliases: 0 for no fit, up to 1 for part, `NAMED` or more for all. */
export function createNameScorer(entries: readonly Entry[]): (entry: Entry, query: Query) => number {
  const counts = new Map<string, number>();
  for (const word of entries.flatMap(({ name }) => wordsOf(name).map(stem)))
    counts.set(word, (counts.get(word) ?? 0) + 1);
  // "Terrain" is in many names and says little; "Difficult" is in few and says much.
  const rarity = (word: string): number => 1 / Math.log2(2 + (counts.get(stem(word)) ?? 1));

  function coverage(words: readonly string[], fit: (word: string) => number): number {
    return sum(words.map((word) => fit(word) * rarity(word))) / sum(words.map(rarity));
  }

  function fitOf(name: readonly string[], reading: readonly string[]): number {
    // The number in "Armored 2" is the card's X, not part of the name.
    const keywords = reading.filter((word, index) => index === 0 || name.includes(word) || !/^(\d+|x)$/.test(word));
    if (name.join("") === keywords.join("")) return SAME.keywords;
    const ofName = coverage(name, (word) => Math.max(...keywords.map((keyword) => likeness(word, keyword))));
    if (ofName === 0) return 0;
    const share = ofName * coverage(keywords, (keyword) => Math.max(...name.map((word) => likeness(word, keyword))));
    // Of two names with one stem, "haunts" is nearer to Haunt than to Haunted.
    return share === 1 ? SAME.stems + distance(name.join(" "), keywords.join(" ")).similarity : share;
  }

  function score(label: string, { typed, words, readings }: Query): number {
    const name = wordsOf(label);
    if (name.length === 0) return 0;
    if (name.join("") === typed.join("")) return SAME.typed;
    if (name.join("") === words.join("")) return SAME.mended;
    return Math.max(
      ...readings.map((reading, index) => fitOf(keywordsOf(name), reading) * (index === 0 ? 1 : REWORDED_WEIGHT)),
    );
  }

  return (entry, query) => {
    const own = score(entry.name, query);
    if (entry.kind === "api") return own === SAME.typed ? NAMED : query.typed.length === 1 ? own / 1000 : 0;
    const byAlias = Math.max(0, ...entry.aliases.map((alias) => score(alias, query)));
    // An alias that is matched exactly beats a name that is matched loosely, but never a name matched exactly.
    const best = Math.max(own, byAlias >= NAMED ? Math.min(byAlias, SAME.mended) - 0.5 : byAlias * ALIAS_WEIGHT);
    // A rule's page shows its rulings too, so the rule comes first.
    return entry.kind === "ruling" ? Math.min(best, NAMED) : best;
  };
}
