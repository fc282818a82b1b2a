import type { Token } from "../tokens.ts";
import { CONDITIONS, DURATIONS, MOMENTS, PLACES } from "./circumstances.ts";
import { CLAUSES } from "./clauses.ts";
import { EFFECTS } from "./effects.ts";
import { EMPHASIS, NOUNS, OPENINGS, SHORTHAND, VERBS } from "./words.ts";

/** In the order that they are tried, so that a later one need know only the words that the earlier leave. */
const PARAPHRASES = [
  SHORTHAND,
  EMPHASIS,
  VERBS,
  NOUNS,
  OPENINGS,
  PLACES,
  MOMENTS,
  CONDITIONS,
  DURATIONS,
  EFFECTS,
  CLAUSES,
].flat();

/** Each pattern, held to whole words. Every word of the text that it is tried on has a space after it. */
const PATTERNS = PARAPHRASES.map((paraphrase) => ({
  pattern: new RegExp(`(?<![^ ])(?:${paraphrase[0]})(?= )`, "dg"),
  plain: paraphrase[1].split(" ").filter(Boolean),
  isOpening: OPENINGS.includes(paraphrase),
}));

const spelled = (words: readonly Token[]): string => words.map(({ word, value }) => `${value ?? word} `).join("");

/** The words with one match put plainly. A new word stands where the old ones did, so that it can be marked. */
function replaced(words: readonly Token[], match: RegExpExecArray, plain: readonly string[]): Token[] {
  const wordAt = (offset: number): number => match.input.slice(0, offset).split(" ").length - 1;
  const group = (index: number): Token[] => {
    const [from, to] = match.indices?.[index] ?? [];
    return from === undefined || to === undefined ? [] : words.slice(wordAt(from), wordAt(to - 1) + 1);
  };
  const old = group(0);
  const [first] = old;
  if (!first) return [...words];
  const end = old.findLast(({ paragraph }) => paragraph === first.paragraph)?.end ?? first.end;
  const fresh = plain.flatMap((word): Token[] => {
    if (word.startsWith("$")) return group(Number(word.slice(1)));
    const value = /^\d+$/.test(word) ? Number(word) : undefined;
    return [{ ...first, end, text: word, value, word: value === undefined ? word : "#" }];
  });
  return words.toSpliced(wordAt(match.index), old.length, ...fresh);
}

/** A sentence with each phrase that the grammar knows in other words put in those. Unchanged, it is the same array. */
export function paraphrased(sentence: readonly Token[], isFirst: boolean): readonly Token[] {
  let words = sentence;
  let text = spelled(words);
  for (const { pattern, plain, isOpening } of PATTERNS) {
    if ((isOpening && !isFirst) || text.search(pattern) < 0) continue;
    // From the last, so that each match's place still holds.
    for (const match of [...text.matchAll(pattern)].reverse()) words = replaced(words, match, plain);
    text = spelled(words);
  }
  return words;
}
