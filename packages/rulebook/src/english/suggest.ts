import { nearestNames } from "../core/index.ts";
import { WORDS } from "../generated/parser.js";
import type { Names } from "./names.ts";
import { PHRASES } from "./phrases.ts";
import { type Heading, type Outcome, readSentences } from "./read.ts";
import { isKnownWord, LONGEST_SENTENCE, type Paragraph, splitSentences } from "./sentences.ts";
import type { Stop } from "./stop.ts";
import { type Token, tokenize } from "./tokens.ts";

/** The most sentences that are tried for one mark. */
const MOST_TRIED = 24;
const ENDINGS = ["until the end of the round", "on its next attack"];
const OPENINGS = ["As an Action,", "Once per round,", "When this model hits,", "Either way,", "If it does,"];
const MODELS = ["this model", "the target", "the attacker"];

function neat(text: string): string {
  const bare = text
    .replace(/\s+/g, " ")
    .replace(/\( ?\)/g, "")
    .replace(/ ?,( ?,)*/g, ",")
    .replace(/^[ ,:;—]+|(?:[ ,:;.(—]|\b(?:and|but|or|on|in|to|with|by|if|unless|while|when|the|a|is|it)\b)+$/g, "");
  return `${bare.charAt(0).toUpperCase()}${bare.slice(1)}.`;
}

/** The sentence with small changes, the smallest first. */
function* repairs({ words: marked }: Stop, words: readonly Token[], source: string): Generator<string> {
  const [start, end] = [words[0]?.start ?? 0, words.at(-1)?.end ?? 0];
  const [from = start, to = end] = [marked[0]?.start, marked.at(-1)?.end];
  const swapped = (first: number, last: number, text = ""): string =>
    `${source.slice(start, first)}${text}${source.slice(last, end)}`;
  const strange = words.filter(({ word, start: at }) => !isKnownWord(word) && at >= from).slice(0, 2);
  for (const token of strange) {
    for (const word of token.word.length > 3 ? nearestNames(token.word, WORDS, 2) : []) {
      if (Math.abs(word.length - token.word.length) <= 2) yield swapped(token.start, token.end, word);
    }
  }
  if (strange.length === 0) {
    if (/^(?:it|they|he|she)$/.test(marked.map(({ word }) => word).join()))
      for (const model of MODELS) yield swapped(from, to, model);
    for (const ending of ENDINGS) yield swapped(end, end, ` ${ending}`);
    for (const opening of OPENINGS)
      yield `${opening} ${source.charAt(start).toLowerCase()}${source.slice(start + 1, end)}`;
  }
  for (const token of strange) yield swapped(token.start, token.end);
  yield swapped(from, to);
  const before = words.filter((word) => word.start < from);
  const pauses = before
    .filter(({ word }) => /^(?:,|and|but|if|unless|while|when|against|on|in|with|\()$/.test(word))
    .slice(-2)
    .reverse();
  for (const pause of pauses) yield swapped(pause.start, to);
  for (const at of [from, ...pauses.map((pause) => pause.start)]) yield swapped(at, end);
  const comma = words.find(({ word, start: at }) => /^[,:]$/.test(word) && at >= from);
  if (comma) yield swapped(start, comma.end);
}

/** The ready-made sentences that share the most telling words with one. */
function nearestPhrases(words: readonly Token[]): string[] {
  const stems = (tokens: readonly Token[]): Set<string> =>
    new Set(
      tokens.map(({ word }) => word.slice(0, 4)).filter((stem) => stem.length > 2 && !/^(?:this|mode|the)$/.test(stem)),
    );
  const own = stems(words);
  const scored = PHRASES.map((phrase) => {
    const its = stems(tokenize(phrase));
    return { phrase, score: [...its].filter((stem) => own.has(stem)).length / (its.size + own.size) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ phrase }) => phrase);
}

/** The nearest sentence that works in place of the one that stopped a reading. Each is tried before it is offered. */
export function suggest(
  stop: Stop,
  { sentences, stops }: Outcome,
  paragraphs: readonly Paragraph[],
  heading: Heading,
  names: Names,
): string | undefined {
  const holds = ({ words }: { words: readonly Token[] }, each: Stop): boolean =>
    each.words.some((word) => words.includes(word));
  const sentence = sentences.find((each) => holds(each, stop));
  if (!sentence || sentence.words.length > LONGEST_SENTENCE) return undefined;
  const sound = sentences.filter((each) => each === sentence || !stops.some((other) => holds(each, other)));
  const works = (text: string, among: typeof sound): boolean => {
    const mended = splitSentences([{ text, kind: "paragraph" }]).map((each) => ({
      ...each,
      opensParagraph: sentence.opensParagraph,
    }));
    return (
      mended.length > 0 &&
      readSentences(
        among.flatMap((each) => (each === sentence ? mended : [each])),
        heading,
        names,
      ).description !== undefined
    );
  };
  const words = sentence.words.filter(({ paragraph }) => paragraph === stop.words[0]?.paragraph);
  const source = words.length === sentence.words.length ? paragraphs[words[0]?.paragraph ?? -1]?.text : undefined;
  const mended = source ? [...new Set([...repairs(stop, words, source)].map(neat))].slice(0, MOST_TRIED) : [];
  const phrases = nearestPhrases(words).filter(
    (phrase) => heading.timing !== "main-action" || sound.length > 1 || phrase.startsWith("As an"),
  );
  return (
    [...mended, ...phrases.slice(0, 3)].find((text) => works(text, sound)) ??
    phrases.find((text) => works(text, [sentence]))
  );
}
