import { TIMING_LABELS } from "../core/index.ts";
import { shareOfCapitals, toTitleCase } from "../text/casing.ts";
import { escapeMarkup, type MarkdownLine, markFences } from "./lines.ts";
import { findHeadings, findLabels, isBare } from "./plain-headings.ts";
import { type PlainLine, readPlainLines } from "./plain-lines.ts";
import { outline } from "./plain-outline.ts";
import { tidyMarkdown } from "./tidy-markdown.ts";
import { FAMILY_HEADINGS, type Title } from "./title.ts";

/** Lays a plain-text rulebook out as Markdown. Every line of words is kept. */
export function plainToMarkdown(
  lines: readonly string[],
  fenced: readonly boolean[],
  pageBreaks: ReadonlySet<number>,
): MarkdownLine[] {
  const plain = readPlainLines(lines, fenced, pageBreaks);
  const labels = findLabels(plain);
  const headings = findHeadings(plain, labels);
  const isLabel = (line: PlainLine): boolean => labels.has(line) || headings.has(line);
  return outline(plain, headings).flatMap(({ heading, title, depth, body, opensFamily }) => {
    const written = writeBody(body, isLabel);
    if (!heading || !title) return written;
    const { first, last } = heading;
    const family = opensFamily ? [{ text: `## The ${FAMILY_HEADINGS.get(opensFamily)}`, depth: 2, first, last }] : [];
    return [...family, { text: `${"#".repeat(depth)} ${writeTitle(title)}`, depth, first, last }, ...written];
  });
}

function writeTitle({ name, category, declaresX, timing, qualifier }: Title): string {
  const note = qualifier && [0, 1].includes(shareOfCapitals(qualifier)) ? toTitleCase(qualifier) : qualifier;
  const label = timing ? ` — ${TIMING_LABELS[timing]}${note ? ` / ${note}` : ""}` : note ? ` (${note})` : "";
  return escapeMarkup(`${category ? `${category}. ` : ""}${toTitleCase(name)}${declaresX ? "(X)" : ""}${label}`);
}

function writeBody(body: readonly PlainLine[], isLabel: (line: PlainLine) => boolean): MarkdownLine[] {
  const written: MarkdownLine[] = [];
  let outer: string | undefined;
  for (let index = 0; index < body.length; index++) {
    const [before, line, after] = [body[index - 1], body[index], body[index + 1]];
    if (!line) continue;
    const add = (text: string): number => written.push({ text, first: line.first, last: line.last });
    const followsLead = before !== undefined && (before.text.endsWith(":") || isLabel(before));
    const lostBullet = isBare(line) && !isLabel(line) && (followsLead || isBare(before) || isBare(after));
    const marker = line.marker ?? (lostBullet ? "" : undefined);
    if (marker === undefined || outer === undefined) add("");
    if (line.verbatim) {
      const start = index;
      while (body[index + 1]?.verbatim) index++;
      for (const tidy of writeVerbatim(body.slice(start, index + 1))) written.push(tidy);
    } else if (marker === undefined) {
      add(isLabel(line) ? `*${escapeMarkup(line.text)}*` : escapeMarkup(line.text));
    } else if (/\d/.test(marker)) {
      add(`${marker.trim()} ${escapeMarkup(line.text)}`);
    } else {
      // Another bullet under an item that ends in a colon opens a list within the list.
      const isInner = outer && marker && marker !== outer && (followsLead || written.at(-1)?.text.startsWith(" "));
      add(`${isInner ? "  " : ""}- ${escapeMarkup(line.text)}`);
      if (isInner) continue;
    }
    outer = marker;
  }
  return written;
}

function writeVerbatim(run: readonly PlainLine[]): MarkdownLine[] {
  const texts = run.map(({ text }) => text);
  return tidyMarkdown(texts, markFences(texts), 0).map((tidy) => ({
    text: tidy.text,
    first: run[tidy.first]?.first ?? 1,
    last: run[tidy.last]?.last ?? 1,
  }));
}
