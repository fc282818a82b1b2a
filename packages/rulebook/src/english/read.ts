import { type Description, type Timing, toId, whyUnplayable } from "../core/index.ts";
import { interpret } from "./meaning/interpret.ts";
import type { Names } from "./names.ts";
import { paraphrased } from "./paraphrase/paraphrase.ts";
import { LONGEST_SENTENCE, type Paragraph, parseSentence, type Sentence, splitSentences } from "./sentences.ts";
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

/** Reads some sentences as they are written, or else with their phrases put in the grammar's own words. */
export function readSentences(sentences: readonly Sentence[], heading: Heading, names: Names): Outcome {
  const written = readAsTheyStand(sentences, heading, names);
  if (written.description || sentences.some(({ words }) => words.length > LONGEST_SENTENCE)) return written;
  const plain = sentences.map((sentence, at) => ({ ...sentence, words: paraphrased(sentence.words, at === 0) }));
  if (plain.every(({ words }, index) => words === sentences[index]?.words)) return written;
  const again = readAsTheyStand(plain, heading, names);
  // Of two readings that stop, the one that got further says more.
  const reached = ({ stops: [first] }: Outcome): number => first?.words[0]?.start ?? 0;
  return again.description || (!written.isParsed && (again.isParsed || reached(again) > reached(written)))
    ? again
    : written;
}

function readAsTheyStand(
  sentences: readonly Sentence[],
  heading: Heading,
  names: Names,
): Outcome & { isParsed?: true } {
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
      ? { stops: [new Stop(sentences[0]?.words ?? [], reason)], sentences, isParsed: true }
      : { description, stops, sentences };
  } catch (fault) {
    if (fault instanceof Stop) return { stops: [fault], sentences, isParsed: true };
    throw fault;
  }
}
