import type { BookFacts } from "../core/index.ts";
import { LIMITS, refusePast, tooDeep } from "../limits.ts";
import { shareOfCapitals } from "../text/casing.ts";
import { findFormFeeds, toLines } from "../text/normalize.ts";
import { dictionaryToMarkdown, isDictionary } from "./dictionary.ts";
import { withPipeTables } from "./drawn-tables.ts";
import { maskSetAside, withFencedExamples, withoutEditorsMarks, withUsualTitle } from "./editors-marks.ts";
import {
  HEADING,
  type MarkdownLine,
  markFences,
  opensRuling,
  withHashHeadings,
  withoutExportMarks,
  withoutInlineMarkup,
} from "./lines.ts";
import { findPageFurniture } from "./page-furniture.ts";
import { plainToMarkdown } from "./plain-to-markdown.ts";
import { tidyMarkdown } from "./tidy-markdown.ts";
import { familyUnder, readTitle } from "./title.ts";

/** The text of one file of a rulebook. */
export interface Source {
  /** The name to cite in positions. */
  readonly file: string;
  readonly text: string;
}

/** A file as tidy Markdown, whichever way it was written. */
export interface Layout {
  readonly file: string;
  readonly format: BookFacts["format"];
  /** The file's own lines. */
  readonly lines: readonly string[];
  /** The same, with a mask over comments and struck words. */
  readonly kept: readonly string[];
  readonly markdown: readonly MarkdownLine[];
}

/** Brings Markdown, plain text, a dictionary and a word processor's export to one form. */
export function layOut({ file, text }: Source): Layout {
  const lines = toLines(text);
  refusePast(lines.length, LIMITS.bookLines, "lines", { file });
  if (isDictionary(text))
    return { file, lines, kept: lines, format: "dictionary", markdown: dictionaryToMarkdown(file, lines) };
  lines.forEach((line, index) => {
    const place = { file, line: index + 1, column: 1 };
    refusePast(line.length, LIMITS.lineLength, "characters in one line", place);
    if (nestingOf(line) > LIMITS.markdownDepth) throw tooDeep("Lists or quotes are", LIMITS.markdownDepth, place);
  });
  const furniture = findPageFurniture(lines, findFormFeeds(text));
  const kept = maskSetAside(lines.map((line, index) => (furniture.has(index) ? "" : line)));
  const written = withFencedExamples(kept.map((line) => (/^\0+$/.test(line) ? "" : line)));
  const fenced = markFences(written);
  const tidied = withPipeTables(written, fenced).map((line, index) =>
    fenced[index] ? line : withoutExportMarks(withoutEditorsMarks(line)),
  );
  const cleaned = withHashHeadings(tidied, fenced).map((line, index) => (fenced[index] ? line : withUsualTitle(line)));
  return isLaidOut(cleaned.filter((_, index) => !fenced[index]))
    ? { file, lines, kept, format: "markdown", markdown: tidyMarkdown(cleaned, fenced) }
    : { file, lines, kept, format: "plain", markdown: plainToMarkdown(cleaned, fenced, furniture) };
}

function nestingOf(line: string): number {
  const [opening = ""] = /^ *(?:> *|(?:[-*+]|\d{1,9}[.)]) +(?![-* ]*$)){1,100}/.exec(line) ?? [];
  const marks = opening.match(/>|\S+/g)?.length ?? 0;
  return marks + Math.floor((opening.length - opening.trimStart().length) / 4);
}

/** Whether the headings give the book's structure. In an export of plain text they are missing, flat or shouted. */
function isLaidOut(lines: readonly string[]): boolean {
  const headings = lines.flatMap((line) => {
    const [, marks, text = ""] = HEADING.exec(line) ?? [];
    return marks ? [{ depth: marks.length, name: readTitle(withoutInlineMarkup(text)).name }] : [];
  });
  if (headings.length === 0) return false;
  const isShouted = (text: string): boolean => /^[*_]*\p{Lu}{3}[^.:|]*$/u.test(text) && shareOfCapitals(text) > 0.6;
  if (lines.filter(isShouted).length > headings.length * 2) return false;
  if (lines.some(opensRuling)) return true;
  // A lone title may stand above a whole book in plain text.
  if (headings.length === 1 && headings[0]?.depth === 1 && lines.filter(Boolean).length > 20) return false;
  const families = headings.flatMap(({ name, depth }, index) =>
    familyUnder(name) && depth > 1 ? [(headings[index + 1]?.depth ?? 7) > depth] : [],
  );
  const isFlat =
    families.length > 0 ? !families.includes(true) : headings.filter(({ name }) => familyUnder(name)).length > 1;
  const shouts = headings.filter(({ name }) => isShouted(name)).length * 2 > headings.length;
  return !isFlat && !(shouts && headings.length > 40);
}
