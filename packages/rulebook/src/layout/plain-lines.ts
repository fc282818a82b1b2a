import { shareOfCapitals } from "../text/casing.ts";
import { BULLET, ENDS_SENTENCE, HEADING, withoutInlineMarkup } from "./lines.ts";
import { readTitle } from "./title.ts";

/** A line of plain text as its writer meant it: wrapped lines are joined and blank ones gone. */
export interface PlainLine {
  text: string;
  readonly first: number;
  last: number;
  /** The bullet or number before it, with its indent. */
  readonly marker?: string;
  /** Whether an export marked it as a heading. */
  readonly marked?: boolean;
  /** Whether it is part of a table, a block quote or a fenced block, which are Markdown already. */
  readonly verbatim?: boolean;
}

const WIDEST_WRAP = 132;

/** Reads the lines of a plain-text rulebook. */
export function readPlainLines(lines: readonly string[], fenced: readonly boolean[]): PlainLine[] {
  const hasCase = hasMixedCase(lines.join(" "));
  const width = wrapWidth(lines, hasCase);
  const result: PlainLine[] = [];
  let above = "";
  lines.forEach((raw, index) => {
    const line = readLine(raw, index + 1, fenced[index] === true);
    if (!line) return;
    const previous = result.at(-1);
    const touches = previous?.last === index;
    const isFull = width !== undefined && touches && wouldOverflow(above, raw, width);
    above = raw;
    if (previous && isOpenRow(previous) && raw.includes("|") && isFull) {
      previous.text += ` ${raw.trim()}`;
      previous.last = line.last;
    } else if (previous && continues(previous, line, hasCase, isFull)) {
      previous.text += ` ${line.marker?.trimStart() ?? ""}${line.text}`;
      previous.last = line.last;
    } else {
      result.push(line);
    }
  });
  return result;
}

/** Whether a text uses capitals in the ordinary way, so that they say something. */
export function hasMixedCase(text: string): boolean {
  const share = shareOfCapitals(text.slice(0, 20_000));
  return share > 0 && share < 0.9;
}

function readLine(raw: string, number: number, fenced: boolean): PlainLine | undefined {
  const place = { first: number, last: number };
  if (fenced || /^ *[|>]/.test(raw)) return { text: raw, verbatim: true, ...place };
  const heading = HEADING.exec(raw)?.[2]?.replace(/ #+$/, "");
  const words = withoutInlineMarkup(heading ?? raw);
  const marker = heading === undefined ? (BULLET.exec(words) ?? /^ *\d{1,3}[.)] +/.exec(words))?.[0] : undefined;
  const text = words
    .slice(marker?.length ?? 0)
    .replace(/ {2,}/g, " ")
    .trim();
  return text === "" ? undefined : { text, marker, marked: heading !== undefined, ...place };
}

function isOpenRow(line: PlainLine): boolean {
  return line.verbatim === true && /^ *\|/.test(line.text) && !line.text.endsWith("|");
}

function wouldOverflow(line: string, next: string, width: number): boolean {
  return line.length + 1 + (next.trim().split(" ", 1)[0] ?? "").length >= width;
}

/** The column at which the text was wrapped, if it was. */
function wrapWidth(lines: readonly string[], hasCase: boolean): number | undefined {
  const prose = lines.filter((line) => line !== "" && !/^ *[|#]/.test(line));
  const broken = prose.filter(
    (line, index) => !/[.!?:]$/.test(line) && (!hasCase || /^ *\p{Ll}\p{L}/u.test(prose[index + 1] ?? "")),
  );
  const width = broken.reduce((widest, line) => Math.max(widest, line.length), 0);
  const atEdge = broken.filter((line) => line.length > width - 12).length;
  const tooLong = prose.filter((line) => line.length > width + 12).length;
  const isWrapped = atEdge > (hasCase ? 0 : prose.length / 200) && tooLong <= atEdge / 4;
  return isWrapped && width <= WIDEST_WRAP ? width : undefined;
}

function continues(previous: PlainLine, line: PlainLine, hasCase: boolean, isFull: boolean): boolean {
  if (previous.verbatim || line.verbatim || previous.marked || line.marked) return false;
  if (readTitle(previous.text).timing || (!line.marker && readTitle(line.text).timing)) return false;
  const startsLow = hasCase && /^\p{Ll}/u.test(line.text);
  const isClosed = ENDS_SENTENCE.test(previous.text) || previous.text.endsWith(":");
  if (line.marker) return isFull && !isClosed && startsLow && /^[–—] $/.test(line.marker);
  if (isClosed) return startsLow && (isFull || /\d ?in\.$/.test(previous.text)) && ENDS_SENTENCE.test(line.text);
  const isShouted = (text: string): boolean => hasCase && shareOfCapitals(text) > 0.6 && /\p{Lu}{4}/u.test(text);
  if (isShouted(previous.text) || isShouted(line.text))
    return isFull && isShouted(previous.text) && isShouted(line.text);
  return isFull || (startsLow && previous.text.length > 30 && previous.last === line.first - 1);
}
