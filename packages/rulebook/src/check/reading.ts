import {
  type Following,
  findUnfollowed,
  playsFromText,
  type Rule,
  type RuleWarning,
  type Unread,
} from "../core/index.ts";
import { type Diagnostic, error, warning } from "../diagnostic.ts";
import { readingsOf } from "../english/readings.ts";
import { HELD_KINDS, startOf } from "./code.ts";
import type { Context } from "./context.ts";
import { hasWording, type Lock } from "./lock.ts";

/** Finding the nearest sentence takes some milliseconds, so only the first rules get one. */
const MOST_SUGGESTED = 30;

/** The words that stopped each of some rules, with the nearest sentences that work. */
function marksOf(context: Context, rules: readonly Rule[]): (rule: Rule) => readonly Unread[] {
  const first = new Set(rules.filter((rule) => context.suggestsFor?.(rule) ?? true).slice(0, MOST_SUGGESTED));
  const read = first.size > 0 ? readingsOf(context, (rule) => first.has(rule)) : [];
  const marks = new Map(read.map(({ rule, unread }) => [rule, unread]));
  return (rule) => marks.get(rule) ?? rule.unread ?? [];
}

function onWords(rule: Rule, mark: Unread, found: Diagnostic): Diagnostic {
  const { line, column, text, reason, suggestion } = mark;
  return {
    ...found,
    ...{ file: rule.position.file, line, column, words: text },
    message: `${found.message} It stops at "${text}". ${reason}`,
    ...(suggestion && { suggestion, fix: `The nearest sentence that plays: "${suggestion}" ${found.fix}` }),
  };
}

/** Marks the words that keep a rule of the source from playing. It is an error in a rule that played from its text. */
export function checkReadings(context: Context, coded: ReadonlySet<string>, lock: Lock | undefined): Diagnostic[] {
  const played = new Set(context.base?.rules.filter(({ description }) => description).map(({ key }) => key));
  const isConfirmed = (rule: Rule): boolean => hasWording(rule, lock?.get(rule.key) ?? {});
  const hasStopped = (rule: Rule): boolean =>
    lock?.get(rule.key)?.isRead === true || (played.has(rule.key) && !isConfirmed(rule));
  const stopped = context.book.rules.filter(
    (rule) =>
      HELD_KINDS.has(rule.kind) &&
      !rule.description &&
      !rule.key.includes("~") &&
      (hasStopped(rule) || !(coded.has(rule.key) || isConfirmed(rule))),
  );
  const marks = marksOf(context, stopped);
  return stopped.flatMap((rule) => {
    const fix = `To leave it to the players, run check with --confirm ${rule.key}.`;
    const found = hasStopped(rule)
      ? error(
          "unread-words",
          rule.position,
          `${rule.name} played from its text, and the engine does not follow it as it stands.`,
          fix,
        )
      : warning(
          "at-the-table",
          rule.position,
          `${rule.name} is a reminder at the table, and the engine does not play it.`,
          fix,
        );
    return marks(rule).length > 0 ? marks(rule).map((mark) => onWords(rule, mark, found)) : [found];
  });
}

const FIXES: Readonly<Record<RuleWarning["code"], string>> = {
  "unfollowed-words": "Reword it, or have the players apply it.",
  "at-the-table": "Reword it, or have the players apply it.",
  "unfollowed-number": "Put it back, or have the players apply it.",
  "unfollowed-timing": "Put it back as it was.",
  "near-name": "Spell it as the rulebook does, or give it a name of its own.",
};

/** What play would not follow, if the book were laid over its base as house rules. */
export function checkHouseRules(context: Context, code: Following): Diagnostic[] {
  const { book, base, scope } = context;
  const rules = new Map(book.rules.map((rule) => [rule.key, rule]));
  const described = new Set(base?.rules.filter((rule) => playsFromText(rule, code)).map(({ key }) => key));
  // A whole book in other words rewords every rule, and only its new abilities are news.
  const found = findUnfollowed(base ? [base, book] : [], { ...code, unfollowedTiming: undefined }).filter(
    (each) => scope === "part" || (each.code === "at-the-table" && HELD_KINDS.has(rules.get(each.rule)?.kind)),
  );
  const ruleOf = ({ code: kind, rule }: RuleWarning): Rule[] => {
    const isAboutWords = kind === "at-the-table" || (kind === "unfollowed-words" && described.has(rule));
    const own = rules.get(rule);
    return isAboutWords && own?.unread?.length ? [own] : [];
  };
  const marks = marksOf(context, found.flatMap(ruleOf));
  return found.flatMap((each) => {
    const finding = warning(each.code, each.position ?? startOf(context), each.message, FIXES[each.code]);
    const [rule] = ruleOf(each);
    if (!rule) return [finding];
    const outcome = each.code === "at-the-table" ? "is a reminder at the table" : "plays as the built-in rule does";
    const message = `${rule.name} ${outcome}, since the engine does not follow its words.`;
    return marks(rule).map((mark) => onWords(rule, mark, { ...finding, message }));
  });
}
