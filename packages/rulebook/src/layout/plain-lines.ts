import { shareOfCapitals } from "../text/casing.ts";
import { BULLET, ENDS_SENTENCE, HEADING, withoutInlineMarkup } from "./lines.ts";
import { readTitle } from "./title.ts";
import { hasMixedCase, isFull, wrapWidth } from "./wrapping.ts";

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

/** Joining stops here, so that text with no full stops still takes linear time. */
const LONGEST_SENTENCE = 1_000;

/** Reads the lines of a plain-text rulebook. A sentence runs on over the lines of `pageBreaks`. */
export function readPlainLines(
  lines: readonly string[],
  fenced: readonly boolean[],
  pageBreaks: ReadonlySet<number>,
): PlainLine[] {
  const hasCase = hasMixedCase(lines.join(" "));
  const width = wrapWidth(lines.filter((_, index) => !fenced[index]));
  const result: PlainLine[] = [];
  let above = "";
  let gap = false;
  lines.forEach((raw, index) => {
    const line = readLine(raw, index + 1, fenced[index] === true);
    gap ||= !line && !pageBreaks.has(index);
    if (!line) return;
    const previous = result.at(-1);
    const noRoom = !gap && isFull(above, raw, width);
    [above, gap] = [raw, false];
    if (previous && isOpenRow(previous) && raw.includes("|") && noRoom) {
      previous.text += ` ${raw.trim()}`;
      previous.last = line.last;
    } else if (previous && continues(previous, line, hasCase, noRoom)) {
      previous.text += ` ${line.marker?.trimStart() ?? ""}${line.text}`;
      previous.last = line.last;
    } else {
      result.push(line);
    }
  });
  return result;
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

function continues(previous: PlainLine, line: PlainLine, hasCase: boolean, noRoom: boolean): boolean {
  if (previous.text.length > LONGEST_SENTENCE) return false;
  if (previous.verbatim || line.verbatim || previous.marked || line.marked) return false;
  if (readTitle(previous.text).timing || (!line.marker && readTitle(line.text).timing)) return false;
  const startsLow = hasCase && /^\p{Ll}/u.test(line.text);
  const isClosed = ENDS_SENTENCE.test(previous.text) || /:$|^\(.*\)$/.test(previous.text);
  if (line.marker) return noRoom && !isClosed && startsLow && /^[–—] $/.test(line.marker);
  if (isClosed) return startsLow && (noRoom || /\d ?in\.$/.test(previous.text)) && ENDS_SENTENCE.test(line.text);
  const isShouted = (text: string): boolean => hasCase && shareOfCapitals(text) > 0.6 && /\p{Lu}{4}/u.test(text);
  if (isShouted(previous.text) || isShouted(line.text))
    return noRoom && isShouted(previous.text) && isShouted(line.text);
  return noRoom || (startsLow && previous.text.length > 30 && (line.text.length > 30 || /[.!?:]$/.test(line.text)));
}
