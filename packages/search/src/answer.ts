import type { CatalogEntry, CatalogPart, FoundRuling } from "./catalog.ts";
import type { Match } from "./ranking.ts";

/** A rule up to this many characters is shown whole. */
const LONGEST_WHOLE = 330;
/** What is printed on a card or a piece of terrain is one effect, and any part of it alone would mislead. */
const LONGEST_WHOLE_EFFECT = 520;
/** A rule's first passage states the rule, so a later one has to fit the question clearly better. */
const FIRST_PASSAGE_WEIGHT = 1.4;

export interface Answer {
  readonly answer: string;
  readonly ruling?: FoundRuling;
}

/** A ruling that lists its rule's name as a question answers for a rule whose own words settle nothing. */
function standInFor({ name, parts }: CatalogEntry): CatalogPart | undefined {
  const isName = (question: string): boolean => question.toLowerCase() === name.toLowerCase();
  return parts.find(({ ruling, questions }) => ruling && questions.some(isName));
}

/** The words of a rule, or of one of its rulings, that best answer a query. `part` settles which. */
export function answerIn(entry: CatalogEntry, lines: Match["lines"], part: CatalogPart | undefined): Answer {
  const fitting = part ?? lines[0]?.part ?? entry.parts[0];
  const { passages = [], ruling } = (fitting?.ruling ? undefined : standInFor(entry)) ?? fitting ?? {};
  const longest = ruling || entry.kind === "section" ? LONGEST_WHOLE : LONGEST_WHOLE_EFFECT;
  const [first = ""] = passages;
  const whole = passages.join("\n");
  const [best] = lines
    .filter(({ passage }) => passage !== undefined && passages.includes(passage))
    .map(({ passage, score }) => ({ passage, score: score * (passage === first ? FIRST_PASSAGE_WEIGHT : 1) }))
    .sort((one, other) => other.score - one.score);
  const chosen = best?.passage ?? first;
  // A passage that only introduces a list says nothing without it.
  const answer = whole.length <= longest || chosen.endsWith(":") ? whole : chosen;
  return { answer, ...(ruling && { ruling }) };
}
