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
  quartered: 1 / 4,
  double: 2,
  doubles: 2,
  doubled: 2,
  twice: 2,
  triple: 3,
  tripled: 3,
};
const PARTS: Readonly<Record<string, number>> = { half: 2, third: 3, quarter: 4 };

const SMALL = `(?:${NUMBER_WORDS.join("|")})`;
const BELOW_100 = `(?:(?:${TENS.join("|")})(?:[ -](?:${NUMBER_WORDS.slice(1, 10).join("|")})\\b)?|${SMALL})`;
const WORD = `(?:(?:a|${SMALL}) (?:hundred|thousand)(?: (?:and )?${BELOW_100}\\b)?|${BELOW_100})`;
const FRACTION = String.raw`(?: ?[½⅓⅔¼¾]|[ -][1-7]/[2-8](?!\d)| and a half\b)`;
/** "2,5" has a decimal comma, unless it opens a list as in "4,5,6" and "4,5 or 6". */
const DECIMAL = String.raw`(?<!\d,)\d+,\d\d?(?!\d|,\d|,? or \d)|(?<=^|[ (+-])\.\d+|\d+\.\d+`;
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|${DECIMAL}|\d+${FRACTION}?)`;
/** Faces in a row, as in "4, 5 or 6", are one span. */
const FACES = [
  "123456",
  "23456",
  "3456",
  "456",
  "56",
  "12345",
  "2345",
  "345",
  "45",
  "1234",
  "234",
  "34",
  "123",
  "23",
  "12",
]
  .map((faces) => `${[...faces.slice(0, -1)].join(", ?")},? or ${faces.at(-1)}`)
  .join("|");
const NUMERAL = new RegExp(
  [
    String.raw`(?<![\p{L}\d])(?:(?<count>\d+|${SMALL} )?d(?<sides>\d+)(?:(?<plus> ?\+ ?\d+|-\d+)(?!d\d))?(?!\d)`,
    String.raw`(?<!\d, ?|[+-])(?<faces>${FACES})(?![\d+]|[.,]\d)`,
    String.raw`q(?<quality>\d+)\b`,
    String.raw`(?<top>\d+|${SMALL})(?:/(?<bottom>[1-9]\d*)|[ -](?<part>half|third|quarter)s?\b)`,
    String.raw`(?:× ?|x)(?<times>${DIGITS})|(?<timesAfter>${DIGITS})(?:×|x\b)`,
    String.raw`(?<digits>${DIGITS})(?:(?: ?-{1,2} ?| to |(?<=between \d+) and )(?<max>${DIGITS})(?!d\d))?(?<orMore>\+(?!\d))?\+?`,
    String.raw`(?<word>${WORD}(?: and a half)?)\b`,
    String.raw`(?<factor>[½⅓⅔¼¾]|(?:half(?!-(?!price)| moves?\b)|halve[sd]?|quartered|doubled?|doubles|tripled?|twice(?= (?:as|the|its)\b))\b))`,
  ].join("|"),
  "gu",
);
// A full stop after "3 in" ends the sentence only where a capital follows.
const SENTENCE_END = /\n|(?<=[.!?]["”)]?)(?<!\b(?:e\.g|i\.e|vs)\.) +(?!(?<=\d ?ins?\. +)[a-z(])/g;
/** "One" is often a pronoun or stands for "a", so with no unit it counts only after such words, or in "one free". */
const COUNTS_ONE = /\b(?:only|exactly|up to|at most|(?:remove|discard|draw|find|gain|lose|occupie)s?) $/;
/** Where a number word is a name or a pronoun, as in "Natural Six" and "the two". */
const NAMES_BEFORE = /(?:\b(?:natural|a|the|these|those|all|both|that) |\p{L}-)$/u;
const NAMES_AFTER = /^(?:-| of\b)/;
const MODIFIER_BEFORE = /\b(?:additional|extra|further|another|by) $/;
const MODIFIER_AFTER = /^"? (?:\w+ )?(?:additional|extra|further|farther|(?<!or )more|bonus)\b/;
const BOUND_BEFORE = /\b(?:within|at (?:least|most)|than|beyond|over|under|minimum(?: of)?|maximum(?: of)?) $/;
const BOUND_AFTER = /^(?: \w+)? or (?:more|less|fewer|higher|lower)\b/;
/** After these words a dash with a space behind it is still a sign. */
const SPACED_MINUS = /\b(?:suffer|take|gain|get|ha|deal)(?:s|ve)? -{1,2} $|\b(?:at|with) -{1,2} $/;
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
    const { faces, digits = faces?.charAt(0) ?? "", max = faces?.at(-1) } = match.groups ?? {};
    // "1-1-1" and "2 to 1" are no spans: their later numbers are read by themselves.
    const isSpan = max !== undefined && toNumber(max) > toNumber(digits);
    const length = max === undefined || isSpan ? match[0].length : digits.length;
    NUMERAL.lastIndex = match.index + length;
    const from = Math.max(0, match.index - LOOK_AROUND);
    const amount = readAmount(
      { ...match.groups, ...(faces && { digits }), max: isSpan ? max : undefined },
      sentence.slice(from, match.index).replace(/ +/g, " "),
      sentence.slice(match.index + length, match.index + length + LOOK_AROUND).replace(/ +/g, " "),
      /\S.* − $/.test(original.slice(from, match.index)) || SPACED_MINUS.test(sentence.slice(from, match.index)),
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
    const sign = /(?:^|[ (])-$/.test(before) ? -1 : 1;
    const roll = { value: sign * (count ? toNumber(count.trim()) : 1), unit: "roll", sides: Number(sides) } as const;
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
  const size = toNumber(digits ?? word ?? "");
  // In "damage to one model" the word counts models, so a stat before it is heeded only where the clause ends.
  const heedsLead = !word || /^(?:[.,;:)]|$| or\b)/.test(after);
  const { unit, negates } = readUnit(heedsLead ? lead : "", after, /(?:^|[ (])"[^"]*$/.test(before));
  if (word && unit === "none" && !isCount(size, before, after)) return undefined;
  const isNegative = sign?.[1] || (followsMinusSign && unit === "dice") || negates;
  const role = sign || isNegative ? "modifier" : groups.orMore ? "bound" : roleOf(before, after);
  return {
    value: isNegative && size !== 0 ? -size : size,
    unit: before.endsWith("$") ? "credits" : unit,
    ...(max && { max: toNumber(max) }),
    ...(role && { role }),
  };
}

/** Whether a number word with no known unit counts something, as in "four Clues". */
function isCount(size: number, before: string, after: string): boolean {
  if (size === 1) return COUNTS_ONE.test(before) || after.startsWith(" free ");
  return !NAMES_AFTER.test(after) && !NAMES_BEFORE.test(before);
}

function roleOf(before: string, after: string): Quantity["role"] {
  if (BOUND_BEFORE.test(before) || BOUND_AFTER.test(after)) return "bound";
  return MODIFIER_BEFORE.test(before) || MODIFIER_AFTER.test(after) ? "modifier" : undefined;
}

function toNumber(numeral: string): number {
  const [fraction, sign = "half", top, bottom] = / ?([½⅓⅔¼¾])$|[ -](\d)\/(\d)$| and a half$/.exec(numeral) ?? [];
  if (fraction) {
    return toNumber(numeral.slice(0, -fraction.length)) + (top ? Number(top) / Number(bottom) : (FACTORS[sign] ?? 0));
  }
  if (/^[\d.]/.test(numeral)) return Number.parseFloat(numeral.replace(/,(?=\d{3})/g, "").replace(",", "."));
  return numeral.split(/[ -]/).reduce((total, word) => {
    if (word === "hundred" || word === "thousand") return (total || 1) * (word === "hundred" ? 100 : 1000);
    return total + (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : Math.max(NUMBER_WORDS.indexOf(word), 0));
  }, 0);
}
