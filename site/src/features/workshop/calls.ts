import { attackOdds, type Comparison, findScenario, InputError, type Rules } from "coffin-canyon";
import { type ExampleResult, runExample } from "coffin-canyon/examples";
import { type Erratum, errataToHtml, errataToMarkdown, readSource } from "coffin-canyon/parser";
import {
  type Draft,
  type DraftReport,
  draftOf,
  draftsToMarkdown,
  type ExampleReport,
  type ExampleScript,
  type Finding,
  type OddsShift,
  playTrial,
  printExample,
  type Recording,
  type Review,
  recordExample,
  reviewDrafts,
  rulesInFile,
  shiftedOdds,
  sourceFilesWith,
  type TrialOptions,
} from "coffin-canyon/workshop";
import type { HouseRules } from "../../lib/house-rules.ts";
import { proseOf } from "./editor/example-blocks.ts";

type Drafts = readonly Draft[];

/** An attack that the editor asks about. */
export interface Matchup {
  readonly attacker: string;
  readonly target: string;
  readonly ranged: boolean;
}

export interface Reading {
  readonly reports: readonly DraftReport[];
  /** What the other pages need in order to play by the drafts. */
  readonly inForce: Omit<HouseRules, "setId" | "name">;
  /** How many drafts had to be read afresh. */
  readonly weight: number;
}

const MOST_SHIFTS = 2;
const TRIAL_MILLISECONDS = 150;

let last: { readonly asked: string; readonly review: Review } | undefined;
let lastQuiet: { readonly asked: string; readonly reports: DraftReport[]; readonly examples: object } | undefined;
const bookProse = new Map<string, string | undefined>();
let trial: Generator<() => Comparison> | undefined;

/** Several calls follow each keystroke, and one review serves them all. */
function reviewOf(drafts: Drafts): Review {
  const asked = JSON.stringify(drafts);
  if (last?.asked !== asked) last = { asked, review: reviewDrafts(drafts) };
  return last.review;
}

/**
 * Parts the drafts that bear on play from the quiet ones, which are worded as the book and are there for their examples.
 * Accepting examples makes dozens of those, and a keystroke should not wait for them.
 */
function apart(drafts: Drafts, openId: string | undefined): [live: Drafts, quiet: Drafts] {
  const quiet = drafts.filter(({ id, markdown }) => {
    if (!bookProse.has(id)) bookProse.set(id, draftOf(id) && proseOf(draftOf(id)?.markdown ?? ""));
    return id !== openId && proseOf(markdown) === bookProse.get(id);
  });
  const live = drafts.filter((draft) => !quiet.includes(draft));
  // A rule that is written twice must be seen twice, to be told.
  const isTwice = reviewOf(live).facts.rules.some(({ key }) => quiet.some(({ id }) => id === key));
  return isTwice ? [drafts, []] : [live, quiet];
}

function readQuiet(quiet: Drafts): NonNullable<typeof lastQuiet> {
  const asked = JSON.stringify(quiet);
  if (lastQuiet?.asked !== asked) {
    const review = reviewDrafts(quiet);
    lastQuiet = { asked, reports: review.reports(), examples: review.rewrittenExamples() };
  }
  return lastQuiet;
}

/** A mistake's cause without its place in the data, which means nothing to an editor. */
function plainly<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (fault) {
    throw fault instanceof InputError ? new Error(fault.reason) : fault;
  }
}

/** All that the page asks of the parser and the engine. Each runs in a worker. */
export const calls = {
  draftOf,
  draftsToMarkdown,
  sourceFilesWith,
  open: (bytes: Uint8Array, file: string): ReturnType<typeof rulesInFile> => rulesInFile(readSource(bytes, file)),

  read(drafts: Drafts, openId: string | undefined): Reading {
    const [live, quiet] = apart(drafts, openId);
    const [review, rest] = [reviewOf(live), readQuiet(quiet)];
    const reports = [...review.reports(openId, { suggest: false }), ...rest.reports];
    const changes = reports
      .flatMap(({ rules, isLeftOut }) => (isLeftOut ? [] : rules))
      .filter((rule) => rule.isChanged);
    const examples = { ...rest.examples, ...review.rewrittenExamples() };
    return { reports, inForce: { book: review.facts, changes, examples }, weight: live.length };
  },

  /** A draft's findings with the nearest sentences that play, which take too long for the reading to wait for. */
  suggest: (drafts: Drafts, openId: string): readonly Finding[] | undefined =>
    reviewOf(apart(drafts, openId)[0])
      .reports(openId)
      .find(({ id }) => id === openId)?.findings,

  examples: (drafts: Drafts, draftId?: string): ExampleReport[] =>
    reviewOf(draftId === undefined ? drafts : apart(drafts, draftId)[0]).examples(draftId),
  replay: (drafts: Drafts, data: unknown, title: string): ExampleResult =>
    plainly(() => runExample(data, { rules: reviewOf(drafts).after, improvise: title })),
  accept: (drafts: Drafts, reports: readonly ExampleReport[]): Draft[] => reviewOf(drafts).accept(reports),

  odds(drafts: Drafts, key: string | undefined): OddsShift[] {
    const shifts: OddsShift[] = [];
    for (const shift of shiftedOdds(reviewOf(apart(drafts, undefined)[0]), key))
      if (shifts.push(shift) === MOST_SHIFTS) break;
    return shifts;
  },

  matchup(drafts: Drafts, { attacker, target, ranged }: Matchup): OddsShift {
    const { before, after } = reviewOf(drafts);
    const ask = (rules: Rules): OddsShift["after"] => plainly(() => attackOdds(attacker, target, { ranged, rules }));
    const title = `a ${ranged ? "shot" : "melee attack"} by ${attacker} on ${target}`;
    return { title, about: "damage", after: ask(after), before: ask(before) };
  },

  errata(drafts: Drafts, title: string): { entries: Erratum[]; markdown: string; html: string } {
    const entries = reviewOf(apart(drafts, undefined)[0]).errata();
    return { entries, markdown: errataToMarkdown(entries, title), html: errataToHtml(entries, title) };
  },

  record(drafts: Drafts, script: ExampleScript): Recording & { yaml: string } {
    const recording = plainly(() => recordExample(script, { rules: reviewOf(drafts).after }));
    return { ...recording, yaml: printExample(recording.example) };
  },

  startTrial(drafts: Drafts, scenario: string, options: TrialOptions): void {
    trial = playTrial(reviewOf(drafts), findScenario(scenario), options);
  },

  /** Plays a short while, and no more than so many games, so that the page can show progress and stop. */
  continueTrial(most: number): Comparison | undefined {
    const until = performance.now() + TRIAL_MILLISECONDS;
    let sumUp: (() => Comparison) | undefined;
    for (let played = 0; played < most && performance.now() < until; played++)
      sumUp = plainly(() => trial?.next().value);
    return sumUp?.();
  },
};

export type Calls = typeof calls;
