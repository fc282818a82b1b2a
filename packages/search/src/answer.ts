import type { CatalogEntry, CatalogPart, FoundRuling } from "./catalog.ts";
import type { Match } from "./ranking.ts";

/** A rule up to this many characters is shown whole. */
const LONGEST_WHOLE = 330;
/** A rule's first passage states the rule, so a later one has to fit the question clearly better. */
const FIRST_PASSAGE_WEIGHT = 1.4;

export interface Answer {
  readonly answer: string;
  readonly ruling?: FoundRuling;
}

/** The words of a rule, or of one of its rulings, that best answer a query. `part` settles which. */
export function answerIn(entry: CatalogEntry, lines: Match["lines"], part: CatalogPart | undefined): Answer {
  const { passages = [], ruling } = part ?? lines[0]?.part ?? entry.parts[0] ?? {};
  const [first = ""] = passages;
  const whole = passages.join("\n");
  const [best] = lines
    .filter(({ passage }) => passage !== undefined && passages.includes(passage))
    .map(({ passage, score }) => ({ passage, score: score * (passage === first ? FIRST_PASSAGE_WEIGHT : 1) }))
    .sort((one, other) => other.score - one.score);
  const chosen = best?.passage ?? first;
  // A passage that only introduces a list says nothing without it.
  const answer = whole.length <= LONGEST_WHOLE || chosen.endsWith(":") ? whole : chosen;
  return { answer, ...(ruling && { ruling }) };
}
