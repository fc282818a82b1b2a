import type { BookFacts, Position, Rule, RuleFacts } from "./definitions.ts";
import { writeFigure } from "./figures.ts";
import {
  type Coverage,
  type DeadNumber,
  findDeadNumbers,
  keyOf,
  playsFromText,
  type Stated,
  titleOf,
} from "./followed.ts";
import { isSlipFor } from "./names.ts";

/** Something that a house rule says and play does not follow. */
export interface RuleWarning {
  /** A rule's key, or `ruling/ID`. */
  readonly rule: string;
  readonly name: string;
  /**
   * - `unfollowed-words`: a built-in rule is reworded, and plays as before.
   * - `unfollowed-number`, `unfollowed-timing`: the rule plays, but not by this number or label.
   * - `at-the-table`: a new rule is a reminder, and the engine does not play it.
   * - `near-name`: a new rule is named nearly as a built-in one, which it does not replace.
   */
  readonly code: "unfollowed-words" | "unfollowed-number" | "unfollowed-timing" | "at-the-table" | "near-name";
  /** The words that are not followed. */
  readonly words: string;
  /** A sentence that names the rule and the words. */
  readonly message: string;
  readonly position?: Position;
}

/** What a game's code follows. */
export interface Following extends Coverage {
  /** Says why the code cannot follow a rule's timing or limit, if it cannot. */
  readonly unfollowedTiming?: (rule: RuleFacts) => string | undefined;
}

/** A parsed book has these too; the engine's own has not. */
type Written = Stated & Partial<Pick<Rule, "text" | "unread" | "depth">>;
type Finding = Pick<RuleWarning, "code" | "words" | "message" | "position">;

const LONGEST_QUOTE = 240;

/** All that some books, laid over the first, say and play does not follow. */
export function findUnfollowed(books: readonly BookFacts[], code: Following): RuleWarning[] {
  const sourcesIn = ({ rules, rulings }: BookFacts): Written[] => [...rules, ...rulings];
  const [base, ...overlays] = books;
  const builtIn = new Map(base && sourcesIn(base).map((source) => [keyOf(source), source]));
  const onTop = new Map(overlays.flatMap(sourcesIn).map((source) => [keyOf(source), source]));
  return [...onTop].flatMap(([rule, source]) => {
    const old = builtIn.get(rule);
    const found = old ? inChanged(old, source, books, code) : inNew(source, base?.rules ?? [], books, code);
    return found.map((each) => ({ rule, name: titleOf(source), position: source.position, ...each }));
  });
}

function inChanged(old: Written, now: Written, books: readonly BookFacts[], code: Following): Finding[] {
  if (playsFromText(now, code) || (now.text === "" && "kind" in now && now.kind === "section")) return [];
  const name = titleOf(now);
  const isSame = now.wording === old.wording;
  const timing = "key" in now && !playsFromText(old, code) && code.unfollowedTiming?.(now);
  const found: Finding[] = timing ? [{ code: "unfollowed-timing", words: name, message: timing }] : [];
  const hasOtherTable =
    now.tables.length > 0 && !code.tables?.includes(keyOf(now)) && tableWords(now) !== tableWords(old);
  if (!isSame || hasOtherTable || playsFromText(old, code)) {
    const words = wordsOf(now, playsFromText(old, code) ? undefined : old);
    const message = `${name}: the engine does not follow the words "${words}". The built-in rule holds, with those of these numbers that fit it.`;
    found.push({ code: "unfollowed-words", words, message, position: positionOf(now, playsFromText(old, code)) });
  }
  if (playsFromText(old, code)) return found;
  // A rewording is told already, so only a number that would have been read is told besides.
  const dead = findDeadNumbers(now, old.quantities, isSame, books, code).filter(({ why }) => isSame || why);
  return [...found, ...dead.map((each) => describeDead(name, each))];
}

/** The finding for a number that play does not follow. */
export function describeDead(name: string, { quantity, was, why }: DeadNumber): Finding {
  const instead = was ? `, which was ${writeFigure(was)}` : "";
  const message = `${name}: the engine does not follow the ${writeFigure(quantity)}${instead}, in "${quantity.context.replace(/\.$/, "")}"${why ? `: ${why}` : ""}.`;
  return { code: "unfollowed-number", words: quantity.context, message, position: quantity.position };
}

function inNew(source: Written, known: readonly RuleFacts[], books: readonly BookFacts[], code: Following): Finding[] {
  const name = titleOf(source);
  const isLore = "kind" in source && source.kind === "section" && source.depth === 1;
  const saysNothing = source.text === "" || (isLore && source.quantities.every(({ unit }) => unit === "none"));
  if (saysNothing && !source.unread) return [];
  const isDictionary = books.some((book) => book.format === "dictionary" && book.rules.includes(source as RuleFacts));
  const near = "key" in source && !isDictionary ? known.find((rule) => isSlipFor(name, rule.name)) : undefined;
  const found: Finding[] = [];
  if (near) {
    const message = `${name} is taken as a new rule, and does not replace ${near.name}. Did you mean ${near.name}?`;
    found.push({ code: "near-name", words: name, message });
  }
  if (playsFromText(source, code)) return found;
  const words = wordsOf(source);
  const message = `${name} is a reminder at the table: the engine does not follow the words "${words}".`;
  return [...found, { code: "at-the-table", words, message, position: positionOf(source, true) }];
}

function tableWords({ tables }: Stated): string {
  return JSON.stringify(tables).toLowerCase().replace(/\P{L}/gu, "");
}

function positionOf({ position, unread: [first] = [] }: Written, atUnread: boolean): Position | undefined {
  return position && first && atUnread ? { file: position.file, line: first.line, column: first.column } : position;
}

/** The words to quote: those that differ from the old text where that is at hand, or else those that were not read. */
function wordsOf({ text = "", unread = [] }: Written, old?: Written): string {
  const split = (all: string): string[] => all.split(/\s+/);
  let words = old || unread.length === 0 ? split(text) : split(unread.map((each) => each.text).join(" … "));
  if (old?.text !== undefined) {
    const before = split(old.text);
    const start = words.findIndex((word, at) => word !== before[at]);
    const end = words.findLastIndex((word, at) => word !== before[before.length - words.length + at]);
    // Two words to either side show where words were only taken out.
    if (start !== -1) words = words.slice(Math.max(0, Math.min(start, end + 1) - 2), Math.max(start, end + 1) + 2);
  }
  const quote = words.join(" ").replace(/\.$/, "");
  return quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote;
}
