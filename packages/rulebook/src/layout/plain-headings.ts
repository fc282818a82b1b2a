import { isTitleCase, shareOfCapitals } from "../text/casing.ts";
import { ENDS_SENTENCE } from "./lines.ts";
import type { PlainLine } from "./plain-lines.ts";
import { familyUnder, readTitle } from "./title.ts";
import { hasMixedCase } from "./wrapping.ts";

const MOST_WORDS = 9;
const RECURRING = 3;
const MANY_HEADINGS = 10;

/** The "identity" of a line such as "Identity: Hard to stop." */
export function labelOf(line: PlainLine | undefined): string | undefined {
  return line?.marker ? undefined : /^(\p{L}+): \S/u.exec(line?.text ?? "")?.[1]?.toLowerCase();
}

/** Whether a line has no bullet and no closing punctuation: a heading, a label or an item that lost its bullet. */
export function isBare(line: PlainLine | undefined): boolean {
  return !!line && !line.marker && !line.verbatim && !ENDS_SENTENCE.test(line.text) && !line.text.endsWith(":");
}

/** How often each value occurs. */
export function tally(values: Iterable<string | undefined>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** The one-word lines that recur inside rules, such as "Effects". */
export function findLabels(lines: readonly PlainLine[]): Set<PlainLine> {
  const candidates = lines.filter(
    (line, index) =>
      isBare(line) && /^\p{L}+$/u.test(line.text) && (isBare(lines[index + 1]) || lines[index + 1]?.marker),
  );
  const counts = tally(candidates.map(({ text }) => text.toLowerCase()));
  return new Set(candidates.filter(({ text }) => (counts.get(text.toLowerCase()) ?? 0) >= RECURRING));
}

/** Tells the headings of a plain text from their shape and their neighbours. */
export function findHeadings(lines: readonly PlainLine[], labels: ReadonlySet<PlainLine>): Set<PlainLine> {
  const style = headingStyle(lines, labels);
  const openers = tally(lines.map((line, index) => (isShort(line) ? labelOf(lines[index + 1]) : undefined)));
  const marked = lines.filter((line) => line.marked).length;
  const found = new Set<PlainLine>();
  const isTitled = (line: PlainLine | undefined): boolean =>
    isShort(line) &&
    !labels.has(line) &&
    !/=|\([^()]*\d|[-‐-―:] ?\d\S*$|[½×]/.test(line.text) &&
    (style === "any" || caseOf(line) === "title");
  const standsAlone = (line: PlainLine, index: number): boolean => {
    const [before, after] = [lines[index - 1], lines[index + 1]];
    if (!isTitled(line) || !after || before?.text.endsWith(":") || (before && labels.has(before))) return false;
    const opensProse = !isBare(after) || after.text.startsWith("(");
    // After items that lost their bullets, only the capitals tell a heading from one more item.
    const followsItem = before && isBare(before) && !found.has(before) && (style === "any" || !isTitled(before));
    if (followsItem) return style === "title" && opensProse && line.text.includes(" ");
    const isAtStart = found.size === index;
    return opensProse || (isTitled(after) && (style === "title" || isAtStart || !isBare(lines[index + 2])));
  };
  lines.forEach((line, index) => {
    const isAbilityTitle = isBare(line) && readTitle(line.text).timing !== undefined;
    if (!line.marked && !isAbilityTitle && !isShort(line)) return;
    const { name, timing, category } = readTitle(line.text);
    const opensLikeOthers = (openers.get(labelOf(lines[index + 1]) ?? "") ?? 0) >= RECURRING;
    const isKnownShape = line.marked || timing || category || familyUnder(name) || opensLikeOthers;
    const standsOut = style === "capitals" || style === "lower" ? caseOf(line) === style : undefined;
    // Where an export has marked most headings, a line that it left unmarked is none.
    const isInferred = standsOut ?? (marked < lines.length / 8 && standsAlone(line, index));
    if (isKnownShape || isInferred || (style !== "any" && caseOf(line) === "capitals")) found.add(line);
  });
  return found;
}

type LetterCase = "capitals" | "lower" | "title" | "any";

function isShort(line: PlainLine | undefined): line is PlainLine {
  return !!line && isBare(line) && /^[\p{L}(]/u.test(line.text) && line.text.split(" ").length <= MOST_WORDS;
}

function caseOf({ text }: PlainLine): LetterCase {
  const name = text.replace(/(?<=.)(?:\(| [-‐-―−]+ |[–—]).*/, "");
  const share = shareOfCapitals(name);
  if (share > 0.6 && /\p{Lu}{3}/u.test(name)) return "capitals";
  if (share === 0) return "lower";
  return isTitleCase(readTitle(text).name) ? "title" : "any";
}

/** How a text writes its headings: as its ability titles do, or failing those as most of its short lines do. */
function headingStyle(lines: readonly PlainLine[], labels: ReadonlySet<PlainLine>): LetterCase {
  if (!hasMixedCase(lines.map(({ text }) => text).join(" "))) return "any";
  const short = lines.filter((line) => isShort(line) && !labels.has(line));
  const titles = short.filter(({ text }) => readTitle(text).timing && readTitle(text).name.includes(" "));
  // Abilities may be titled in one way, and everything else shouted.
  if (short.filter((line) => caseOf(line) === "capitals").length > Math.max(MANY_HEADINGS, titles.length / 2))
    return "capitals";
  const counts = tally((titles.length >= RECURRING ? titles : short).map(caseOf));
  const count = (style: LetterCase): number => counts.get(style) ?? 0;
  if (count("capitals") > 0 && count("capitals") * 2 >= count("title")) return "capitals";
  if (titles.length < RECURRING || count("title") * 2 >= titles.length) return "title";
  return count("lower") > count("any") ? "lower" : "any";
}
