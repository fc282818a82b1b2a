import type { CatalogGap } from "./catalog.ts";
import type { Match } from "./ranking.ts";
import { phraseOf } from "./words.ts";

/** The game is said to lack a thing only for words that at most this many core rules share with it. */
const MOST_SHARERS = 3;
const LEAST_COVERAGE = 0.5;

/** Something that the game lacks, and how well it fits a query. */
export interface Lack {
  readonly gap: CatalogGap;
  readonly score: number;
}

/** `matches` holds each gap's match in order, and `toBeat` is the score of the best rule. */
type GapFinder = (asked: string, matches: readonly (Match | undefined)[], toBeat: number) => Lack | undefined;

/** Returns a function that finds the gap that was taught this very question, or else fits it better than any rule. */
export function createGapFinder(gaps: readonly CatalogGap[]): GapFinder {
  const taught = new Map(gaps.flatMap((gap) => gap.questions.map((question) => [phraseOf(question), gap])));
  return (asked, matches, toBeat) => {
    const lacks = gaps.map((gap, at) => ({ gap, score: 0, coverage: 0, sharers: 0, ...matches[at] }));
    const [likeliest] = lacks
      .filter(({ sharers }) => sharers <= MOST_SHARERS)
      .sort((first, second) => second.score - first.score);
    const isLikely = likeliest && likeliest.score > toBeat && likeliest.coverage >= LEAST_COVERAGE;
    return lacks.find(({ gap }) => gap === taught.get(asked)) ?? (isLikely ? likeliest : undefined);
  };
}
