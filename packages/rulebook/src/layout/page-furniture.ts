import { tally } from "./plain-headings.ts";

const PAGE_NUMBER = /^[-–—|[( ]*(?:page |p\. ?)?(\d{1,4})(?: ?(?:of|\/) ?\d{1,4})?[-–—|\]) ]*$/i;
/** How many lines at the top and at the foot of a page may be a running head or a page number. */
const EDGE = 2;
const SHORTEST_PAGE = 8;
const NEARBY_PAGES = 4;
const LONGEST_HEAD = 100;

interface EdgeLine {
  readonly index: number;
  readonly page: number;
  readonly text: string;
}

/**
 * The lines, counted from 0, that only the pages of a PDF put into a text: page numbers, running heads,
 * and the blank lines around a page break. `feeds` are the lines that open with a form feed.
 */
export function findPageFurniture(lines: readonly string[], feeds: readonly number[]): Set<number> {
  const starts = feeds.length > 0 ? feeds : startsByNumbers(lines);
  const found = new Set<number>();
  if (starts.length === 0) return found;
  const alike = new Map<string, EdgeLine[]>();
  [0, ...starts].forEach((start, page) => {
    const written = lines.slice(start, starts[page]).flatMap((text, at) => (text.trim() ? [start + at] : []));
    for (const index of new Set([...written.slice(0, EDGE), ...written.slice(-EDGE)])) {
      const text = (lines[index] ?? "").trim().replace(/ +/g, " ");
      const shape = text.replace(/\d+/g, "#");
      if (text.length > LONGEST_HEAD || /^[•*`|>-] |:$|^`/.test(text.replace(PAGE_NUMBER, ""))) continue;
      if (!alike.has(shape)) alike.set(shape, []);
      alike.get(shape)?.push({ index, page, text });
    }
  });
  const uses = tally(lines.map((line) => line.trim().replace(/ +/g, " ")));
  for (const group of alike.values()) {
    group.forEach((line, at) => {
      const near = group.slice(Math.max(0, at - NEARBY_PAGES), at + NEARBY_PAGES + 1);
      // A label of the text falls on the edge of a page now and then, and more often inside one.
      const keepsToEdges = group.length + 2 >= (uses.get(line.text) ?? 0);
      if (keepsToEdges && isFurniture(line, near, starts.length + 1)) found.add(line.index);
    });
  }
  for (const start of starts) {
    const isGap = (index: number): boolean => found.has(index) || lines[index]?.trim() === "";
    for (let index = start; isGap(index); index++) found.add(index);
    for (let index = start - 1; isGap(index) && index >= start - 100; index--) found.add(index);
  }
  return found;
}

/** A line is furniture where its number counts the pages, or where it comes back on page after page. */
function isFurniture({ page, text }: EdgeLine, alike: readonly EdgeLine[], pages: number): boolean {
  const others = alike.filter((other) => other.page !== page && Math.abs(other.page - page) <= NEARBY_PAGES);
  const numbersOf = (line: string): number[] => (line.match(/\d+/g) ?? []).map(Number);
  const countsPages = others.some((other) =>
    numbersOf(other.text).some((number, at) => number - other.page === (numbersOf(text)[at] ?? 0) - page),
  );
  const repeats = others.filter((other) => other.text === text).length;
  return (
    countsPages ||
    repeats >= 3 ||
    (repeats > 0 && repeats >= pages - 2 && pages <= 4) ||
    (pages <= 2 && PAGE_NUMBER.test(text))
  );
}

/** Where a text has lost its form feeds, bare numbers that count up, a page apart, show its pages. */
function startsByNumbers(lines: readonly string[]): number[] {
  const runs = new Map<number, number[]>();
  let longest: number[] = [];
  lines.forEach((line, index) => {
    const number = line.length > 200 ? Number.NaN : Number(PAGE_NUMBER.exec(line.trim())?.[1]);
    if (Number.isNaN(number)) return;
    const before = runs.get(number - 1);
    const run = before && index - (before.at(-1) ?? 0) >= SHORTEST_PAGE ? before : [];
    if (run === before) runs.delete(number - 1);
    run.push(index + 1);
    if (run.length > (runs.get(number)?.length ?? 0)) runs.set(number, run);
    if (run.length > longest.length) longest = run;
  });
  return longest.length >= 3 ? longest : [];
}
