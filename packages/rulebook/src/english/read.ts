import { type Description, type Timing, toId, whyUnplayable } from "../core/index.ts";
import { interpret } from "./meaning/interpret.ts";
import type { Names } from "./names.ts";
import { type Paragraph, parseSentence, type Sentence, splitSentences } from "./sentences.ts";
import { Stop } from "./stop.ts";
import type { Part } from "./syntax.ts";

/** The kinds of rule that can be played from their text. */
export type ReadableKind = "ability" | "trait" | "unit-type";

/** What a rule's heading says. */
export interface Heading {
  readonly name: string;
  readonly kind: ReadableKind;
  readonly timing?: Timing;
}

/** The most characters of rule text that are read. A longer rule is refused unread. */
export const LONGEST_RULE = 2_000;

/** A description, or else all that stopped one. */
export interface Outcome {
  readonly description?: Description;
  readonly stops: readonly Stop[];
  readonly sentences: readonly Sentence[];
}

/** Reads all of a rule, or none of it. */
export function readParagraphs(paragraphs: readonly Paragraph[], heading: Heading, names: Names): Outcome {
  const length = paragraphs.reduce((sum, { text, isFlavour }) => sum + (isFlavour ? 0 : text.length), 0);
  if (length > LONGEST_RULE) {
    const reason = `A rule is read only up to ${LONGEST_RULE} characters, and this has ${length}.`;
    return { stops: [new Stop([], reason)], sentences: [] };
  }
  return readSentences(splitSentences(paragraphs), heading, names);
}

export function readSentences(sentences: readonly Sentence[], heading: Heading, names: Names): Outcome {
  const own = { id: toId(heading.name), kind: heading.kind, timing: heading.timing };
  const parsed = sentences.map(({ words }, index) => parseSentence(words, names, { ...own, isFirst: index === 0 }));
  const stops = parsed.filter((parts) => parts instanceof Stop);
  if (stops.length > 0) return { stops, sentences };
  try {
    const description = interpret(
      sentences.map((sentence, index) => ({ ...sentence, parts: parsed[index] as Part[] })),
      heading,
    );
    const reason = whyUnplayable(description, heading.kind);
    return reason
      ? { stops: [new Stop(sentences[0]?.words ?? [], reason)], sentences }
      : { description, stops, sentences };
  } catch (fault) {
    if (fault instanceof Stop) return { stops: [fault], sentences };
    throw fault;
  }
}
