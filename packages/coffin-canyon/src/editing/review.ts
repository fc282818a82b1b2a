import { facts as supplement } from "@coffin-canyon/definitions/supplement-facts";
import { automation, createRules, type Rules } from "@coffin-canyon/engine";
import {
  checkBook,
  type Diagnostic,
  diffBooks,
  type Erratum,
  type FileCache,
  findErrata,
  type Manuscript,
  readingsOf,
} from "@coffin-canyon/rulebook";
import {
  type Book,
  type BookFacts,
  InputError,
  overlayBook,
  playsFromText,
  type Rule,
  type RuleKind,
  type Timing,
} from "@coffin-canyon/rulebook/core";
import { builtIn, builtInRules } from "./built-in.ts";
import { readInCompany } from "./companions.ts";
import { changedRulings, type Draft, differsFromBook, isFamilyHeading } from "./drafts.ts";
import { findEchoes } from "./echoes.ts";
import { type Finding, placeFinding } from "./findings.ts";
import { coffinCanyonCode } from "./game-code.ts";
import { acceptInto, type ExampleReport, judgeRule } from "./review-examples.ts";
import type { RulesPair } from "./trials.ts";

/** What was made of one rule in a draft. */
export interface RuleReport {
  readonly key: string;
  readonly name: string;
  readonly kind: RuleKind;
  readonly timing?: Timing | undefined;
  readonly text: string;
  /** The text of each ruling beside it that differs from the book's. */
  readonly rulings: readonly string[];
  readonly isNew: boolean;
  /** Whether it is new, or it or a ruling beside it differs from the book's. */
  readonly isChanged: boolean;
  readonly plays: "text" | "code" | "table";
  /** Whether play follows all that it says. */
  readonly isFollowed: boolean;
  /** What the engine will do, in English. Only the open draft's rules have it. */
  readonly reading?: string | undefined;
}

/** What was made of a draft. */
export interface DraftReport {
  readonly id: string;
  readonly rules: readonly RuleReport[];
  readonly findings: readonly Finding[];
  /** No game can be played with it, so the rest are in force without it. */
  readonly isLeftOut: boolean;
}

/** Some drafts, laid over the built-in rules. */
export interface Review extends RulesPair {
  /** The drafts as plain data, for `books` in `createRules`. */
  readonly facts: BookFacts;
  /** Only the draft with this id is given its readings, and unless that is turned off for speed, suggested sentences. */
  reports(openId?: string, options?: { readonly suggest?: boolean }): DraftReport[];
  /** Plays the examples of one draft, or with no id, of the whole book. */
  examples(draftId?: string): ExampleReport[];
  /** The data of the examples in the drafts, by title. */
  rewrittenExamples(): Record<string, unknown>;
  /** The drafts that change when these outdated examples are accepted. A built-in rule that had no draft gets one. */
  accept(reports: readonly ExampleReport[]): Draft[];
  errata(): Erratum[];
}

const MOST_SPARE_FILES = 500;
const parsedFiles: FileCache = new Map();

function factsOf({ format, rules, rulings }: Book): BookFacts {
  return {
    format,
    rules: rules.map(({ blocks: _blocks, examples: _examples, references: _references, ...rest }) => rest),
    rulings: rulings.map(({ blocks: _blocks, ...rest }) => rest),
  };
}

/** Tries some work on the drafts, leaving out each that a fault is placed in, until it succeeds. */
function withoutFaulty<Result>(
  drafts: readonly Draft[],
  faults: Diagnostic[],
  work: (sound: readonly Draft[]) => Result,
): Result {
  try {
    return work(drafts);
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const { file, line = 1, column = 1 } = fault.place;
    const sound = drafts.filter(({ id }) => id !== file);
    if (!file || sound.length === drafts.length) throw fault;
    faults.push({ code: fault.code, severity: "error", message: fault.reason, fix: "", file, line, column });
    return withoutFaulty(sound, faults, work);
  }
}

function reportOn(rule: Rule, book: Book, unfollowed: ReadonlySet<string>): RuleReport {
  const own = builtInRules.get(rule.key);
  const { key, name, timing, text } = rule;
  const isJudged = !own || !automation[key] || automation[key]?.level === "table";
  const plays = playsFromText(rule, coffinCanyonCode) ? "text" : isJudged ? "table" : "code";
  const parts = [key, ...rule.rulings.map((id) => `ruling/${id}`)];
  return {
    ...{ key, name, timing, text, plays },
    kind: own?.kind ?? rule.kind,
    rulings: changedRulings(rule, book),
    isNew: !own,
    isChanged: differsFromBook(rule, book),
    isFollowed: plays !== "table" && !parts.some((part) => unfollowed.has(part)),
  };
}

/** What the engine does with a rule that code plays. Only a number that it follows is named. */
function readingOfCode(rule: Rule, book: Book): string {
  const part = ({ rules, rulings, ...rest }: Book): Book => ({
    ...rest,
    rules: rules.filter(({ key }) => key === rule.key),
    rulings: rulings.filter(({ id }) => rule.rulings.includes(id)),
  });
  const changes = diffBooks(part(builtIn), part(book)).map(({ detail }) => detail);
  return `It plays as the book's rule does${changes.length > 0 ? `, but for this: ${changes.join("; ")}` : ""}.`;
}

/**
 * Lays drafts over the built-in rules and the supplement. One with which no game can be played is left out, and the rest still hold.
 *
 * @example
 * ```ts
 * import { attackOdds } from "coffin-canyon";
 * import { reviewDrafts } from "coffin-canyon/workshop";
 *
 * const review = reviewDrafts([{ id: "mine", markdown: "## Thick Hide — Passive\n\nThis model gets +1 Defense." }]);
 * console.log(review.reports("mine")[0]?.rules[0]?.reading);
 * console.log(attackOdds("Q3", "Q3 Thick Hide", { rules: review.after }).mean.exact);
 * ```
 */
export function reviewDrafts(drafts: readonly Draft[]): Review {
  if (parsedFiles.size > drafts.length + MOST_SPARE_FILES) parsedFiles.clear();
  const read = (some: readonly Draft[]): Manuscript => readInCompany(some, parsedFiles).manuscript;
  const faults: Diagnostic[] = [];
  const [readable, whole] = withoutFaulty(drafts, faults, (some) => [some, read(some)] as const);
  const [house, after] = withoutFaulty(readable, faults, (some): [Book, Rules] => {
    const { book } = some === readable ? whole : read(some);
    return [book, createRules({ books: [supplement, book] })];
  });
  const facts = factsOf(house);
  const book = overlayBook(builtIn, house);
  const leftOut = new Set(faults.map(({ file }) => file));
  // Neither the place above a file's first heading, nor the heading that was put above a trait, is the editor's.
  const isStated = ({ rule, section }: Manuscript["entries"][number]): boolean =>
    section.title !== undefined && (rule.blocks.length > 0 || !isFamilyHeading(rule));
  const rulesOf = (id: string): Rule[] =>
    whole.entries.filter((entry) => entry.rule.position.file === id && isStated(entry)).map(({ rule }) => rule);
  let before: Rules | undefined;

  return {
    facts,
    after,
    get before() {
      const named = facts.rules.filter(({ key, kind }) => kind !== "section" && !builtInRules.has(key));
      before ??= createRules({
        books: [
          supplement,
          { ...facts, rulings: [], rules: named.map(({ description: _description, ...rest }) => rest) },
        ],
      });
      return before;
    },
    reports(openId, { suggest = true } = {}) {
      const isOpen = ({ position }: Rule): boolean => position.file === openId;
      const suggestsFor = (rule: Rule): boolean => suggest && isOpen(rule);
      // However many drafts there are, the rest of the book lies under them.
      const checked = checkBook(whole, { ...coffinCanyonCode, base: builtIn, scope: "part", suggestsFor });
      const found = [...checked, ...findEchoes(whole.book)];
      const unfollowed = new Set(after.warnings.flatMap(({ code, rule }) => (code === "near-name" ? [] : [rule])));
      const readings = readingsOf(whole, (rule) => isOpen(rule) && playsFromText(rule, coffinCanyonCode));
      return drafts.map((draft) => {
        const own = found.filter(({ file }) => file === draft.id);
        const unsaid = faults.filter(({ file, code }) => file === draft.id && !own.some((each) => each.code === code));
        const findings = [...own, ...unsaid].flatMap((each) => placeFinding(draft, each) ?? []);
        const rules = rulesOf(draft.id).map((rule) => {
          const report = reportOn(rule, whole.book, unfollowed);
          const isCode = draft.id === openId && report.plays === "code" && report.isFollowed;
          const reading = isCode
            ? readingOfCode(rule, whole.book)
            : readings.find((each) => each.rule === rule)?.reading;
          return { ...report, reading: reading ?? undefined };
        });
        return { id: draft.id, rules, findings, isLeftOut: leftOut.has(draft.id) };
      });
    },
    examples(draftId) {
      const waiting = new Set([...leftOut].flatMap(rulesOf).map(({ key }) => key));
      return book.rules
        .filter(({ key, position }) => (draftId === undefined ? !waiting.has(key) : position.file === draftId))
        .flatMap((rule) => judgeRule(rule, after));
    },
    rewrittenExamples: () =>
      Object.fromEntries(
        house.rules
          .filter(({ position }) => drafts.some(({ id }) => id === position.file))
          .flatMap(({ examples }) => examples.map(({ title, data }) => [title, data])),
      ),
    accept: (reports) => acceptInto(drafts, book, reports),
    errata: () => findErrata(builtIn, book),
  };
}
