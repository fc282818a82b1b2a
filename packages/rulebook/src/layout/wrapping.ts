import { shareOfCapitals } from "../text/casing.ts";

const NARROWEST_WRAP = 24;
const WIDEST_WRAP = 132;
/** How far short of the edge a wrapped line may stop: about one word. */
const RAGGED = 12;

/** Whether a text uses capitals in the ordinary way, so that they say something. */
export function hasMixedCase(text: string): boolean {
  const share = shareOfCapitals(text.slice(0, 20_000));
  return share > 0 && share < 0.9;
}

/** The column at which some lines were hard-wrapped, if they were. */
export function wrapWidth(lines: readonly string[]): number | undefined {
  const prose = lines.filter((line) => line !== "" && !/^[ >]*[|#]/.test(line));
  const hasCase = hasMixedCase(prose.join(" "));
  const broken = prose.filter(
    (line, index) => !/[.!?:]$/.test(line) && (!hasCase || /^[ >]*\p{Ll}\p{L}/u.test(prose[index + 1] ?? "")),
  );
  const width = broken.reduce((widest, line) => Math.max(widest, line.length), 0);
  const atEdge = broken.filter((line) => line.length > width - RAGGED).length;
  const tooLong = prose.filter((line) => line.length > width + RAGGED).length;
  const isWrapped = atEdge > (hasCase ? 0 : prose.length / 200) && tooLong <= atEdge / 4;
  return isWrapped && width >= NARROWEST_WRAP && width <= WIDEST_WRAP ? width : undefined;
}

/** Whether a line was broken because the next line's first word had no room on it. */
export function isFull(line: string, next: string, width: number | undefined): boolean {
  return width !== undefined && line.length + 1 + (next.trim().split(" ", 1)[0] ?? "").length >= width;
}
