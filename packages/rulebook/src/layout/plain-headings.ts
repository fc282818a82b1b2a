import { isTitleCase, shareOfCapitals } from "../text/casing.ts";
import { ENDS_SENTENCE } from "./lines.ts";
import { hasMixedCase, type PlainLine } from "./plain-lines.ts";
import { familyUnder, readTitle } from "./title.ts";

const MOST_WORDS = 9;
const RECURRING = 3;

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
    (line, index) => isBare(line) && /^\p{L}+$/u.test(line.text) && isBare(lines[index + 1]),
  );
  const counts = tally(candidates.map(({ text }) => text.toLowerCase()));
  return new Set(candidates.filter(({ text }) => (counts.get(text.toLowerCase()) ?? 0) >= RECURRING));
}

/** Tells the headings of a plain text from their shape and their neighbours. */
export function findHeadings(lines: readonly PlainLine[], labels: ReadonlySet<PlainLine>): Set<PlainLine> {
  const hasCase = hasMixedCase(lines.map(({ text }) => text).join(" "));
  const isShort = (line: PlainLine | undefined): line is PlainLine =>
    !!line && isBare(line) && /^[\p{L}(]/u.test(line.text) && line.text.split(" ").length <= MOST_WORDS;
  const isShouted = (line: PlainLine): boolean => {
    const name = line.text.replace(/(?<=.)(?:\(| [-‐-―]+ ).*/, "");
    return hasCase && isShort(line) && /\p{Lu}{3}/u.test(name) && shareOfCapitals(name) > 0.6;
  };
  const isTitled = (line: PlainLine | undefined): boolean =>
    isShort(line) && !labels.has(line) && (!hasCase || isTitleCase(readTitle(line.text).name));
  const standsAlone = (line: PlainLine, index: number): boolean => {
    const [before, after] = [lines[index - 1], lines[index + 1]];
    if (!isTitled(line) || !after || before?.text.endsWith(":")) return false;
    if (before && labels.has(before)) return false;
    if (before && isBare(before) && !isTitled(before)) return hasCase && !isBare(after) && line.text.includes(" ");
    if (!hasCase && before && isBare(before) && !found.has(before)) return false;
    return !isBare(after) || (isTitled(after) && (hasCase || !isBare(lines[index + 2])));
  };

  const found = new Set<PlainLine>();
  const shouted = lines.filter(isShouted).length;
  const inCapitals = shouted > 0 && shouted * 2 >= lines.filter((line) => isTitled(line) && !isShouted(line)).length;
  const openers = tally(lines.map((line, index) => (isShort(line) ? labelOf(lines[index + 1]) : undefined)));
  lines.forEach((line, index) => {
    if (line.marker || line.verbatim) return;
    const title = isShort(line) ? readTitle(line.text) : undefined;
    const opensLikeOthers = (openers.get(labelOf(lines[index + 1]) ?? "") ?? 0) >= RECURRING;
    const isKnownShape = title && (title.timing || title.category || familyUnder(title.name) || opensLikeOthers);
    if (line.marked || isKnownShape || isShouted(line) || (!inCapitals && standsAlone(line, index))) found.add(line);
  });
  return found;
}
