import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import { figureOf, LONE_NUMBER, NUMBER, POINTS } from "./figures.ts";

/** One line of a list of units, taken apart. */
export interface ListLine {
  /** Empty for a card without one. */
  readonly name: string;
  /** Card notation, where the line has any. */
  readonly card?: string;
  readonly count?: number;
  /** The cost of one model. */
  readonly cost?: number;
  /** Whether the line says that its cost is for one model or for all. */
  readonly isCostSure?: boolean;
  /** What was read one way and might have been meant another. */
  readonly doubts: readonly string[];
}

/** What helps to tell a count, a cost and an ability's number apart. */
export interface LineHints {
  /** Whether a faction sets the costs, so that a small number can only be a count. */
  readonly hasPrices?: boolean;
  readonly isCard?: (text: string) => boolean;
}

interface Cost {
  readonly amount: number;
  readonly per?: "model" | "line";
}

const LONGEST_LINE = 1000;
/** A number with nothing to say what it is: below this it is no likely cost. */
const LEAST_COST = 10;
/** Above this it is no likely count, and no likely number for an ability. */
const MOST_COUNT = 24;

const PER = String.raw`(?:(?<each>each|ea\.?|apiece|(?:per |/ ?)model)|(?<all>total|in all))(?![a-z])`;
const COST_PATTERNS = [
  String.raw`(?<!\b(?:[qdmr]|cost|points|pts|quality|defen[sc]e|move|range) ?)(?<all>=) ?(?<n>${NUMBER}) ?(?:${POINTS})?$`,
  String.raw`[[(] ?(?=[^\])]*[a-z$])(?:cost:? ?)?\$?(?<n>${LONE_NUMBER}) ?(?:${POINTS})? ?(?:${PER})? ?[\])]`,
  String.raw`(?:@ ?|\$|\bcost ?[:=]? ?|\b(?:points|pts) ?[:=] ?(?!${NUMBER} ?x))(?<n>${NUMBER}) ?(?:${POINTS})? ?(?:${PER})?`,
  String.raw`(?<![\w.])(?<n>${NUMBER})(?= ?(?:${POINTS}|each\b|apiece\b)) ?(?:${POINTS})? ?(?:${PER})?`,
].map((pattern) => new RegExp(pattern, "gi"));
const IN_SQUARE_BRACKETS = new RegExp(String.raw`\[ ?(?<n>${LONE_NUMBER}) ?\](?: ?${PER})?`, "gi");

const COUNT_PATTERNS = [
  /[[(] ?(?:[x×] ?(\d+)|(\d+) ?(?:[x×]|models?)) ?[\])]/gi,
  /^(\d+) ?(?:[x×*](?= )|[×*]|x(?=\S)|X(?=\p{Lu}\p{Ll})|X(?= ))/gu,
  /(?:(?<![\p{L}\d])[xX]|[×*]) ?(\d+)(?![\d.]*[\p{L}\d])/gu,
  /(?<![\p{L}\d.]|^[-−]|\d[,–-])(\d+) ?(?:[x×]|models?)(?![\p{L}\d-])/giu,
  /[[(]?\b(?:qty|quantity|count)\b ?[:=.]? ?(\d+)(?![\d.])[\])]?/gi,
  /,? ?\b(\d+) of (?:them|these)\b/gi,
  /^\((\d+)\)/g,
];

const STAT = String.raw`(?:d(?:ef(?:en[sc]e)?)?|m(?:ove(?:ment)?)?|r(?:ange)?) ?[:=]? ?[\d.]+["”″]?[ ,;/|]*`;
const CARD = String.raw`(?:${STAT}){0,3}q(?:uality)? ?[:=]? ?\d`;
const AFTER_COLON = new RegExp(`^(.+?): ?(?=${CARD})`, "i");
const CARD_START = new RegExp(String.raw`(?<![\p{L}\d])${CARD}`, "iu");
const LAST_NUMBER = new RegExp(
  String.raw`(?<=\S)([ :,|–—-]*)(?:\( ?(${LONE_NUMBER}) ?\)|(?<![\p{L}\d.])(${NUMBER}))$`,
  "u",
);
const COUNT_IN_WORDS =
  /^(?:(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|(?:a |half a )?dozen) .*(?:s|men)$|(?:an? )?(?:pair|couple|trio|brace) of )/i;
/** A number that is set off from the name, or a second one before it, may be a count. */
const STRAY_NUMBER = /^(\d+) (?=\D)|(?:,| [–—-]) ?(\d+)$/;
/** `(45 each, 135 total)` and `[3x45]` hold two things in one pair of brackets. */
const TWO_COSTS = /[[(] ?(\d[^\])]*?(?:each|apiece))[,;] ?(\d[^\])]*?(?:total|in all)) ?[\])]/i;
const TIMES_COST = /[[(] ?(\d+) ?[x×*] ?(\d[^\])]*)[\])]/i;

const trimmed = (text: string): string => text.replace(/ +/g, " ").replace(/^[ :,;|–—-]+|[ :,;|–—-]+$/g, "");

/** Whether a line holds a card's stats. */
export const hasCard = (line: string): boolean => CARD_START.test(line);

/** A line without its bullet, its number in the list, its bold type or a remark at its end. */
export function undecorated(line: string): string {
  return line
    .replace(/\s+/g, " ")
    .replace(/\*\*|__|`|[\u200b\ufeff]/g, "")
    .trim()
    .replace(/^(?:[-*+>–—.] |[-*](?=\p{L})|[•·◦▪‣●■] ?|\d{1,3}[.)](?: |(?=\p{L})))+/u, "")
    .replace(/ (?:\/\/|# ).*$/, "");
}

/**
 * Takes apart a line such as `2x Lookout: Q2 R12 [45]`, `Lookout x2 - 45 pts` or `Jester 120`.
 * A number that could be two things is refused, or comes back with a doubt.
 */
export function readListLine(written: string, place: Place = {}, hints: LineHints = {}): ListLine {
  if (written.length > LONGEST_LINE) {
    throw new InputError("too-large", `A line holds at most ${LONGEST_LINE} characters.`, place);
  }
  const refuse = (reason: string): InputError => new InputError("invalid-value", reason, place);
  const costs: Cost[] = [];
  const counts: number[] = [];
  const doubts: string[] = [];
  let rest = undecorated(written).replace(TWO_COSTS, "[$1] [$2]").replace(TIMES_COST, "(x$1) [$2 each]");

  const takeCosts = (pattern: RegExp): void => {
    for (const { groups: { n = "", each, all } = {} } of rest.matchAll(pattern)) {
      costs.push({ amount: figureOf(n), per: each ? "model" : all ? "line" : undefined });
    }
    rest = rest.replace(pattern, " ");
  };
  for (const pattern of COST_PATTERNS) takeCosts(pattern);
  for (const pattern of COUNT_PATTERNS) {
    for (const [, count, other] of rest.trim().matchAll(pattern)) counts.push(Number(count ?? other));
    rest = rest.trim().replace(pattern, " ");
  }
  // Beside a cost, the `[5]` after a name is how some army apps write a count.
  if (counts.length === 0 && costs.length + (rest.match(IN_SQUARE_BRACKETS)?.length ?? 0) > 1) {
    rest = rest.replace(/\[(\d{1,2})\]/, (whole, count) => (Number(count) > MOST_COUNT ? whole : `(${count})`));
  }
  takeCosts(IN_SQUARE_BRACKETS);
  if (counts.length === 0) rest = rest.trim().replace(/^\((\d+)\) */, "$1 ");

  const bare = counts.length === 0 ? /^(\d+) (?=\S)/.exec(rest.trim()) : null;
  if (bare) counts.push(Number(bare[1]));
  let { name, card } = splitCard(rest.trim().slice(bare?.[0].length));
  if (bare && card && Number(bare[1]) >= LEAST_COST && !name.endsWith("s")) {
    doubts.push(`${bare[1]} is read as the number of models. Write ${bare[1]}x to say so.`);
  }

  const last = costs.length === 0 ? LAST_NUMBER.exec(card ?? name) : null;
  if (last) {
    const [, gap = "", inBrackets, plain = ""] = last;
    const amount = figureOf(inBrackets ?? plain);
    const before = last.input.slice(0, last.index);
    const meaning = card
      ? meaningAfterCard(card, before, amount, gap, hints)
      : meaningAfterName(amount, inBrackets ? "()" : gap, counts.length > 0, hints);
    if (meaning.doubt) doubts.push(meaning.doubt);
    if (meaning.is === "count") counts.push(amount);
    if (meaning.is === "cost") costs.push({ amount });
    if (meaning.is !== "text" && card) card = trimmed(before);
    else if (meaning.is !== "text") name = trimmed(before);
  }

  const bracketed = / ?\( ?(\d+) ?\)$/.exec(name);
  if (bracketed) {
    const amount = Number(bracketed[1]);
    name = name.slice(0, bracketed.index);
    if (counts.length > 0) costs.push({ amount });
    else if (costs.length > 0 || amount < LEAST_COST) counts.push(amount);
    else {
      costs.push({ amount });
      doubts.push(`(${amount}) is read as the cost. Write [${amount}] for a cost, or ${amount}x for a count.`);
    }
  }
  const unread = /\[[^\]]*\d[^\]]*\]?/.exec(`${name} ${card ?? ""}`);
  if (unread) throw refuse(`${unread[0].slice(0, 40)} is not a cost. Write one such as [45].`);
  if (/^[-−+]?[\d.,–-]+ ?[x×] /.test(name)) throw refuse("The count must be a whole number, at least 1.");
  if (counts.length === 0 && COUNT_IN_WORDS.test(name)) {
    doubts.push(`"${name}" is read as one model. Write a count in figures, as in 2x.`);
  }

  const stray = STRAY_NUMBER.exec(name)?.slice(1).find(Boolean);
  if (stray && card) doubts.push(`${stray} is read as part of the name. Write ${stray}x for a count.`);

  const [count, otherCount] = new Set(counts);
  if (otherCount !== undefined) throw refuse(`This line has two counts, ${count} and ${otherCount}. Keep one.`);
  if (count !== undefined && !(count >= 1 && Number.isInteger(count))) {
    throw refuse("The count must be a whole number, at least 1.");
  }
  const [cost, otherCost] = new Set(costsPerModel(costs, count ?? 1));
  if (otherCost !== undefined) throw refuse(`This line has two costs, ${cost} and ${otherCost} a model. Keep one.`);
  return { name, card, count, cost, isCostSure: costs.length > 1 || costs[0]?.per !== undefined, doubts };
}

/** Army apps write `Q4+ D2+ | Leader`. Here a stat is a number of dice or points, and the plus adds nothing. */
const plainCard = (text: string): string =>
  trimmed(text.replace(/\b([qd]\d)\+(?!\d)/gi, "$1").replace(/(?: ?\|)+/g, ","));

function splitCard(text: string): { name: string; card?: string } {
  const start = AFTER_COLON.exec(text)?.[0].length ?? CARD_START.exec(text)?.index;
  if (start === undefined) return { name: trimmed(text) };
  const [name, card] = [text.slice(0, start), plainCard(text.slice(start))];
  if (!/\( ?$/.test(name)) return { name: trimmed(name), card };
  // The card stands in brackets, so one closing bracket is left over.
  const closed = card.replace(/^((?:[^()]|\([^()]*\))*)\)/, "$1");
  return { name: trimmed(name.replace(/\( ?$/, "")), card: closed };
}

/** Of two costs on a line, the larger may be the cost of all its models. */
function costsPerModel(costs: readonly Cost[], count: number): number[] {
  const isTotal = ({ amount, per }: Cost): boolean =>
    per === "line" || (per === undefined && costs.some((other) => other.amount * count === amount));
  return costs.map((cost) => (isTotal(cost) ? cost.amount / count : cost.amount));
}

interface Meaning {
  readonly is: "count" | "cost" | "text";
  readonly doubt?: string;
}

function meaningAfterCard(card: string, before: string, amount: number, gap: string, { isCard }: LineHints): Meaning {
  const asCost = `${amount} is read as the cost. Write [${amount}] for a cost, or ${amount}x for a count.`;
  if (/(?:^|[^a-z])(?:[qdmr]|quality|defen[sc]e|move(?:ment)?|range)$/i.test(before)) return { is: "text" };
  if (!isCard?.(card)) {
    if (amount >= LEAST_COST) return { is: "cost" };
    return gap === "" ? { is: "text" } : { is: "cost", doubt: asCost };
  }
  if (gap === "" || amount < LEAST_COST) return { is: "text" };
  const mend = `Write [${amount}] for a cost, or put (${amount}) straight after the ability's name.`;
  return amount > MOST_COUNT
    ? { is: "cost", doubt: `${amount} is read as the cost. ${mend}` }
    : { is: "text", doubt: `${amount} is read as the last ability's number. ${mend}` };
}

function meaningAfterName(amount: number, mark: string, hasCount: boolean, { hasPrices }: LineHints): Meaning {
  // A name such as Deputy 2 or K-9 ends in a number of its own.
  if (mark === "" || mark === "-" || (mark === " " && amount < LEAST_COST)) return { is: "text" };
  if (amount >= LEAST_COST || hasCount) return { is: "cost" };
  if (hasPrices) return { is: "count" };
  if (mark !== "()") return { is: "cost" };
  return { is: "count", doubt: `(${amount}) could be a count or a cost. Write ${amount}x or [${amount}].` };
}
