import { type Book, type Following, InputError, type Need, playsFromText } from "../core/index.ts";
import { type Diagnostic, error } from "../diagnostic.ts";
import type { Manuscript } from "../parse/parse-book.ts";
import { findCutOff, findGarbling } from "../text/damage.ts";
import { checkLock, checkLostRules, checkTimings, startOf } from "./code.ts";
import { type Context, scopeOf } from "./context.ts";
import { checkDuplicates, checkSecondMeanings } from "./duplicates.ts";
import { checkExamples, type ExampleRunner } from "./examples.ts";
import { checkHeadingCase, checkParameters, checkTimingLabels } from "./headings.ts";
import { checkLeftovers } from "./leftovers.ts";
import { completeLock, type Lock, lockOf } from "./lock.ts";
import { checkNumbers } from "./numbers.ts";
import { checkDeadNumerals, checkRestated } from "./numerals.ts";
import { checkHouseRules, checkReadings } from "./reading.ts";
import { checkTables, checkTerms } from "./references.ts";
import { checkRulings } from "./rulings.ts";
import { checkSynonyms } from "./synonyms.ts";

/** What a check knows besides the text. With none of it, the text is checked by itself. */
export interface CheckOptions extends Partial<Following> {
  /** The book that the code was built from. It gives the synonyms, and the names that a partial book leans on. */
  readonly base?: Book;
  /** The keys of the rules that have code, and `ruling/ID` for each such ruling. */
  readonly coded?: readonly string[];
  /** Numbers that play does not follow, and that the check of a scenario reads. */
  readonly advisory?: readonly Need[];
  readonly lock?: Lock;
  /** How much of the game the book is. By default, that is told from how many of the base's rules it has. */
  readonly scope?: Context["scope"];
  /** The rules that get the nearest sentence that plays, which takes time to find. By default, all. */
  readonly suggestsFor?: Context["suggestsFor"];
  /** Set for an expansion, whose terms another book defines. */
  readonly borrowsTerms?: boolean;
  /** Gives a runner that plays by a book. Throws an `InputError` where the game cannot use the book. */
  readonly playBy?: (book: Book) => ExampleRunner;
}

const TEXT_CHECKS: readonly ((context: Context) => Diagnostic[])[] = [
  ({ layouts }) => layouts.flatMap((layout) => [...findGarbling(layout), ...findCutOff(layout)]),
  ({ entries }) => entries.flatMap(({ body }) => body.faults),
  checkDuplicates,
  checkSecondMeanings,
  checkTables,
  checkSynonyms,
  checkHeadingCase,
  checkParameters,
  checkTimingLabels,
  checkRulings,
  checkLeftovers,
];

/** Checks a book against itself and against its code. The findings come in reading order. */
export function checkBook(manuscript: Manuscript, options: CheckOptions = {}): Diagnostic[] {
  const { base, suggestsFor } = options;
  const context = { ...manuscript, base, suggestsFor, scope: options.scope ?? scopeOf(manuscript.book, base) };
  const ofCode = checkAgainstCode(context, options);
  const found = [
    ...TEXT_CHECKS.flatMap((check) => check(context)),
    ...(options.borrowsTerms ? [] : checkTerms(context)),
    ...ofCode,
    // No game can be played while a number is missing.
    ...(options.playBy && !ofCode.some(({ code }) => code === "missing-number" || code === "bad-number")
      ? checkPlay(context, options.playBy)
      : []),
  ];
  const order = new Map(manuscript.layouts.map(({ file }, index) => [file, index]));
  const distinct = new Map(found.map((each) => [`${each.file}:${each.line}:${each.column}:${each.message}`, each]));
  return [...distinct.values()].sort(
    (a, b) => (order.get(a.file) ?? 0) - (order.get(b.file) ?? 0) || a.line - b.line || a.column - b.column,
  );
}

function checkAgainstCode(context: Context, options: CheckOptions): Diagnostic[] {
  const { book, base, scope } = context;
  const { coded, needs = [], unfollowedTiming, lock } = options;
  const code = { ...options, needs };
  const wanted = [...needs, ...(options.advisory ?? [])].filter((need) => scope === "source" || !need.spare);
  const keys = new Set([...(coded ?? []), ...wanted.map(({ from, id }) => (from === "rule" ? id : `ruling/${id}`))]);
  // A copy of the source that has lost its lock file is held against the built-in wording.
  const confirmed = lock
    ? base
      ? completeLock(lock, base)
      : lock
    : base && scope === "source"
      ? lockOf(base)
      : undefined;
  const readings =
    !coded && scope !== "part"
      ? []
      : confirmed || scope === "source"
        ? checkReadings(context, keys, confirmed)
        : checkHouseRules(context, code);
  // A rule that has stopped reading needs that one finding.
  const stopped = new Set(book.rules.filter(({ key, description }) => !description && confirmed?.get(key)?.isRead));
  const rest = { ...context, book: { ...book, rules: book.rules.filter((rule) => !stopped.has(rule)) } };
  const byCode = rest.book.rules.filter((rule) => !playsFromText(rule, code));
  return [
    ...readings,
    ...checkLostRules(context, keys, confirmed),
    ...checkNumbers(rest, wanted),
    ...checkRestated(base && scope === "part" ? [base, book] : [book], scope === "whole" ? { needs } : code),
    ...(unfollowedTiming ? checkTimings(byCode, unfollowedTiming) : []),
    ...(confirmed ? [...checkLock(rest, confirmed, keys, code), ...checkDeadNumerals(rest.book, confirmed, code)] : []),
  ];
}

function checkPlay(context: Context, playBy: NonNullable<CheckOptions["playBy"]>): Diagnostic[] {
  try {
    return checkExamples(
      context.book.rules.flatMap(({ examples }) => examples),
      playBy(context.book),
    );
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const { file, line, column = 1 } = fault.place;
    const position = file && line ? { file, line, column } : startOf(context);
    return [error(fault.code, position, fault.reason, "Mend this first: no example can be played until then.")];
  }
}
