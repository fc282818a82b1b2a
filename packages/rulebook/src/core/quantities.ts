import type { Quantity } from "./definitions.ts";
import { readUnit } from "./units.ts";

type Amount = Omit<Quantity, "context" | "position">;

/** A quantity and the characters that give it. */
export interface QuantityMatch {
  readonly quantity: Quantity;
  readonly offset: number;
  readonly length: number;
}

/** The numbers from 0 to 20, spelled out. */
export const NUMBER_WORDS = (
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen " +
  "seventeen eighteen nineteen twenty"
).split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const FACTORS: Readonly<Record<string, number>> = {
  "½": 1 / 2,
  "⅓": 1 / 3,
  "⅔": 2 / 3,
  "¼": 1 / 4,
  "¾": 3 / 4,
  half: 1 / 2,
  halve: 1 / 2,
  halves: 1 / 2,
  halved: 1 / 2,
  double: 2,
  doubles: 2,
  doubled: 2,
  twice: 2,
  triple: 3,
  tripled: 3,
};
const PARTS: Readonly<Record<string, number>> = { half: 2, third: 3, quarter: 4 };

const SMALL = `(?:${NUMBER_WORDS.join("|")})`;
const WORD = `(?:(?:a|${SMALL}) hundred|(?:${TENS.join("|")})(?:-${SMALL})?|${SMALL})`;
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?½?)`;
const NUMERAL = new RegExp(
  [
    String.raw`(?<![\p{L}\d])(?:(?<count>\d+|${SMALL} )?d(?<sides>\d+)(?:(?<plus> ?\+ ?\d+|-\d+)(?!d\d))?(?!\d)`,
    String.raw`q(?<quality>\d+)\b`,
    String.raw`(?<top>\d+|${SMALL})(?:/(?<bottom>[1-9]\d*)|[ -](?<part>half|third|quarter)s?\b)`,
    String.raw`(?:× ?|x)(?<times>${DIGITS})|(?<timesAfter>${DIGITS})(?:×|x\b)`,
    String.raw`(?<digits>${DIGITS})(?:(?: ?-{1,2} ?| to |(?<=between \d+) and )(?<max>${DIGITS})(?!d\d))?\+?`,
    String.raw`(?<word>${WORD})\b`,
    String.raw`(?<factor>[½⅓⅔¼¾]|(?:half(?!-(?!price)| moves?\b)|halve[sd]?|doubled?|doubles|tripled?|twice(?= (?:as|the|its)\b))\b))`,
  ].join("|"),
  "gu",
);
// A full stop after "3 in" ends the sentence only where a capital follows.
const SENTENCE_END = /\n|(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs)\.) +(?!(?<=\d ?ins?\. +)[a-z(])/g;
/** With no unit, a number word counts only in "four Clues", "only one" or "one free": elsewhere it is often a pronoun. */
const COUNTED_THINGS = /^ (?!(?:of|or|and|is|as|has|was|its|this|sixes|ones|in|on|to)\b)(?:[a-z-]+ )?[a-z]{2,}[^s ]s\b/;
const LOOK_AROUND = 60;
const LONGEST_CONTEXT = 500;

/** Every number in a text, in reading order, with its unit. Each line is taken as a paragraph or list item. */
export function readQuantities(text: string): Quantity[] {
  return matchQuantities(text).map(({ quantity }) => quantity);
}

/** As `readQuantities`, with the place of each number in the text. */
export function matchQuantities(text: string): QuantityMatch[] {
  const matches: QuantityMatch[] = [];
  let start = 0;
  for (const end of `${text}\n`.matchAll(SENTENCE_END)) {
    for (const match of matchSentence(text.slice(start, end.index), start)) matches.push(match);
    start = end.index + end[0].length;
  }
  return matches;
}

/** Lower case with plain quotes, dashes and spaces, each character staying in its place. */
export function plainLowerCase(text: string): string {
  return text
    .replace(/İ/g, "I")
    .toLowerCase()
    .replace(/[‐-―−﹣－]/g, "-")
    .replace(/[“”„″]/g, '"')
    .replace(/[‘’′]/g, "'")
    .replace(/[^\S\n]/g, " ")
    .replace(/＋/g, "+")
    .replace(/⁄/g, "/");
}

function matchSentence(original: string, start: number): QuantityMatch[] {
  const sentence = plainLowerCase(original);
  const context = sentence
    .replace(/^ *[-•*] +/, "")
    .replace(/ +/g, " ")
    .trim()
    .slice(0, LONGEST_CONTEXT);
  const matches: QuantityMatch[] = [];
  NUMERAL.lastIndex = 0;
  for (let match = NUMERAL.exec(sentence); match; match = NUMERAL.exec(sentence)) {
    const { digits = "", max } = match.groups ?? {};
    // "1-1-1" and "2 to 1" are no spans: their later numbers are read by themselves.
    const isSpan = max !== undefined && toNumber(max) > toNumber(digits);
    const length = max === undefined || isSpan ? match[0].length : digits.length;
    NUMERAL.lastIndex = match.index + length;
    const from = Math.max(0, match.index - LOOK_AROUND);
    const amount = readAmount(
      { ...match.groups, max: isSpan ? max : undefined },
      sentence.slice(from, match.index).replace(/ +/g, " "),
      sentence.slice(match.index + length, match.index + length + LOOK_AROUND).replace(/ +/g, " "),
      /\S.* − $/.test(original.slice(from, match.index)),
    );
    if (amount) matches.push({ quantity: { ...amount, context }, offset: start + match.index, length });
  }
  return matches;
}

function readAmount(
  groups: Readonly<Record<string, string | undefined>>,
  before: string,
  after: string,
  followsMinusSign: boolean,
): Amount | undefined {
  const { count, sides, plus, quality, top, bottom, part, times, timesAfter, digits, max, word, factor } = groups;
  if (sides) {
    // On a card, the D after a Q is Defense.
    if (!count && /\bq\d+,? $/.test(before)) return { value: Number(sides), unit: "defense" };
    const roll = { value: count ? toNumber(count.trim()) : 1, unit: "roll", sides: Number(sides) } as const;
    return plus ? { ...roll, plus: Number(plus.replace(/ /g, "")) } : roll;
  }
  if (quality) return { value: Number(quality), unit: "quality" };
  const scale = times ?? timesAfter;
  if (scale) return { value: toNumber(scale), unit: "multiplier" };
  if (top || factor) {
    const value = top ? toNumber(top) / (PARTS[part ?? ""] ?? Number(bottom)) : (FACTORS[factor ?? ""] ?? 1);
    return { value, unit: /^[ -](?:an )?inch/.test(after) ? "inches" : "multiplier" };
  }

  const sign = /(?:(?:^|[ (/])(-{1,3}|minus )|\+ ?)$/.exec(before);
  const lead = sign ? `${before.slice(0, sign.index).trimEnd()} ` : before;
  const { unit, negates } = readUnit(word ? "" : lead, after, /(?:^|[ (])"[^"]*$/.test(before));
  const size = toNumber(digits ?? word ?? "");
  const isCount = size === 1 ? /\bonly $/.test(before) || after.startsWith(" free ") : COUNTED_THINGS.test(after);
  if (word && unit === "none" && !isCount) return undefined;
  const value = (sign?.[1] || (followsMinusSign && unit === "dice") || negates) && size !== 0 ? -size : size;
  return { value, unit: before.endsWith("$") ? "credits" : unit, ...(max && { max: toNumber(max) }) };
}

function toNumber(numeral: string): number {
  if (/^\d/.test(numeral)) return Number.parseFloat(numeral.replace(/,/g, "")) + (numeral.endsWith("½") ? 0.5 : 0);
  const [first = "", second = "zero"] = numeral.split(/[ -]/);
  const head = TENS.includes(first)
    ? (TENS.indexOf(first) + 2) * 10
    : NUMBER_WORDS.indexOf(first === "a" ? "one" : first);
  return second === "hundred" ? head * 100 : head + NUMBER_WORDS.indexOf(second);
}
