import type { Entry } from "./catalog.ts";
import type { Query } from "./query.ts";
import { keywordsOf, stem, wordsOf } from "./words.ts";

/** A score from here up means that the query is the entry's name, which no match in the text can outrank. */
export const NAMED = 10;

const ALIAS_WEIGHT = 0.8;
const PREFIX_WEIGHT = 0.7;

/** How much of the name the keywords cover, times how much of the keywords the name covers. */
function overlap(name: readonly string[], keywords: readonly string[]): number {
  let matched = 0;
  for (const word of name) {
    if (keywords.some((keyword) => stem(keyword) === stem(word))) matched += 1;
    else if (word.startsWith(keywords.at(-1) ?? " ")) matched += PREFIX_WEIGHT;
  }
  return (matched / name.length) * Math.min(1, matched / keywords.length);
}

function score(label: string, { typed, words, keywords }: Query): number {
  const name = wordsOf(label);
  if (name.join("") === typed.join("")) return 4 * NAMED;
  if (name.join("") === words.join("")) return 3 * NAMED;
  // The number in "Armored 2" is the card's X, not part of the name.
  const wanted = keywords.filter((word, index) => index === 0 || name.includes(word) || !/^(\d+|x)$/.test(word));
  const nameKeywords = keywordsOf(name);
  if (nameKeywords.join("") === wanted.join("")) return 2.5 * NAMED;
  const share = overlap(nameKeywords, wanted);
  return share === 1 ? 2 * NAMED : share;
}

/** How well a query fits an entry's name or aliases: 0 for not at all, up to 1 in part, `NAMED` or more in full. */
export function nameScore(entry: Entry, query: Query): number {
  const own = score(entry.name, query);
  if (entry.kind === "api") return own >= 3 * NAMED ? NAMED : own / 1000;
  const byAlias = Math.max(0, ...entry.aliases.map((alias) => score(alias, query)));
  const best = Math.max(own, byAlias >= NAMED ? NAMED + byAlias / NAMED : byAlias * ALIAS_WEIGHT);
  // A ruling often shares the name of the rule that it settles, and the rule must come first.
  return entry.kind === "ruling" && best >= NAMED ? NAMED : best;
}
