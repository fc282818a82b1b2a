import { nearestNames } from "../core/index.ts";
import { WORDS } from "../generated/parser.js";
import type { Names } from "./names.ts";
import { type Heading, type Outcome, readParagraphs } from "./read.ts";
import type { Paragraph } from "./sentences.ts";
import type { Stop } from "./stop.ts";

/** The nearest sentence that works in place of the one that stopped a reading. */
export function suggest(
  stop: Stop,
  { sentences }: Outcome,
  paragraphs: readonly Paragraph[],
  heading: Heading,
  names: Names,
): string | undefined {
  const [first] = stop.words;
  const words = sentences.find((sentence) => first && sentence.words.includes(first))?.words;
  const source = first && paragraphs[first.paragraph]?.text;
  if (!first || !words || !source) return undefined;
  return nearestNames(first.text, WORDS)
    .map((word) => `${source.slice(words[0]?.start, first.start)}${word}${source.slice(first.end, words.at(-1)?.end)}.`)
    .find((text) => readParagraphs([{ text, kind: "paragraph" }], heading, names).description);
}
