import {
  BULLET,
  ENDS_SENTENCE,
  escapeMarkup,
  HEADING,
  type MarkdownLine,
  opensRuling,
  withoutInlineMarkup,
} from "./lines.ts";
import { readTitle } from "./title.ts";
import { isFull, wrapWidth } from "./wrapping.ts";

type Shape = "heading" | "fence" | "row" | "item" | "prose";

/** A note in a box, as GitHub and Obsidian write it. It is advice, and no part of the rule. */
const CALLOUT = /^\\?\[!\p{L}+\\?\][+-]?/u;
const OPENS_REASON = /^[*_]+why\b/i;

interface Seen {
  readonly shape: Shape;
  readonly quoted: boolean;
  readonly text: string;
}

/**
 * Makes Markdown as people save it mean what they meant: any bullet is a list item,
 * and blank lines that are missing or doubled neither join nor split a table, a list or a ruling.
 */
export function tidyMarkdown(lines: readonly string[], fenced: readonly boolean[], firstLine = 1): MarkdownLine[] {
  const tidy: MarkdownLine[] = [];
  let previous: Seen | undefined;
  let gap = false;
  let inCallout = false;
  let fenceIndent = 0;
  const inRuling = linesInRulings(lines, fenced);
  const width = wrapWidth(lines.filter((_, index) => !fenced[index]));
  lines.forEach((line, index) => {
    const add = (text: string, depth?: number): void => {
      tidy.push({ text, first: firstLine + index, last: firstLine + index, depth });
    };
    if (fenced[index]) {
      // An indented block is moved to the margin, or a list above it would swallow it.
      const indent = line.search(/[^ ]|$/);
      if (!fenced[index - 1]) fenceIndent = indent;
      add(line.slice(Math.min(indent, fenceIndent)));
      previous = { shape: "fence", quoted: false, text: line };
      return;
    }
    const quote = /^ *\\?> ?/.exec(line)?.[0];
    const content = line.slice(quote?.length ?? 0);
    inCallout = quote !== undefined && (CALLOUT.test(content) || inCallout) && !opensRuling(content);
    if (inCallout) {
      const words = withoutInlineMarkup(content.replace(CALLOUT, "")).trim();
      for (const text of words ? ["", `*${escapeMarkup(words)}*`, ""] : [""]) add(text);
      previous = undefined;
      return;
    }
    if (content.trim() === "") {
      gap = true;
      return;
    }
    const heading = quote ? undefined : readHeading(content);
    if (heading) {
      add(`${"#".repeat(heading.depth)} ${heading.text}`, heading.depth);
      previous = { shape: "heading", quoted: false, text: heading.text };
      return;
    }
    const startsRuling = opensRuling(content);
    const wrapped =
      !gap &&
      !startsRuling &&
      previous !== undefined &&
      !(quote && !previous.quoted) &&
      continues(previous, content, isFull(lines[index - 1] ?? "", content, width));
    const quoted = quote !== undefined || startsRuling || inRuling.has(index) || (wrapped && previous?.quoted === true);
    const prefix = quoted ? "> " : "";
    const last = tidy.at(-1);
    if (wrapped && last && previous?.shape === "row") {
      tidy[tidy.length - 1] = { ...last, text: `${last.text} ${content.trim()}`, last: firstLine + index };
      previous = { ...previous, text: content };
      return;
    }
    const shape = wrapped && previous ? previous.shape : shapeOf(content);
    if (previous && !wrapped && (startsRuling || needsBlankLine(previous, { shape, quoted, text: content }, gap))) {
      add(quoted && previous.quoted && !startsRuling ? ">" : "");
    }
    // A dash that wrapping left at the start of a line must not open a list.
    add(prefix + (wrapped ? content.replace(/^( *)([-+]) /, "$1\\$2 ") : content.replace(BULLET, "$1- ")));
    previous = { shape, quoted, text: content };
    gap = false;
  });
  return tidy;
}

/** A ruling runs on to its reason, even where a word processor has dropped the quote marks on the way. */
function linesInRulings(lines: readonly string[], fenced: readonly boolean[]): Set<number> {
  const inside = new Set<number>();
  let start: number | undefined;
  lines.forEach((line, index) => {
    const content = line.replace(/^[ >]*/, "");
    if (fenced[index] || HEADING.test(line)) start = undefined;
    else if (opensRuling(content)) start = index;
    else if (start !== undefined && OPENS_REASON.test(content)) {
      for (let at = start; at <= index; at++) inside.add(at);
      start = undefined;
    }
  });
  return inside;
}

function readHeading(line: string): { depth: number; text: string } | undefined {
  const [, marks, text] = HEADING.exec(line) ?? [];
  if (marks) return text ? { depth: marks.length, text } : undefined;
  const isAbilityTitle = !BULLET.test(line) && readTitle(withoutInlineMarkup(line)).timing !== undefined;
  return isAbilityTitle ? { depth: 2, text: line.trim() } : undefined;
}

function shapeOf(content: string): Shape {
  if (/^ *\|/.test(content)) return "row";
  return BULLET.test(content) || /^ *\d+[.)] /.test(content) ? "item" : "prose";
}

/** Whether a line goes on with the sentence or table row that the line before left open. */
function continues(previous: Seen, content: string, noRoom: boolean): boolean {
  if (previous.shape === "heading" || previous.shape === "fence") return false;
  if (previous.shape === "row")
    return !previous.text.endsWith("|") && content.includes("|") && !/^ *\| *\S.*\|$/.test(content);
  if (ENDS_SENTENCE.test(previous.text) || /:[*_]*$/.test(previous.text))
    return (noRoom || /^ *\p{Ll}/u.test(content)) && shapeOf(content) === "prose" && !OPENS_REASON.test(content);
  if (previous.shape === "prose") return shapeOf(content) === "prose" || /^ *[–—] \p{Ll}/u.test(content);
  return shapeOf(content) === "prose" && !OPENS_REASON.test(content);
}

function needsBlankLine(previous: Seen, line: Seen, gap: boolean): boolean {
  if (previous.quoted !== line.quoted) return true;
  if (previous.shape === "row" || line.shape === "row") return previous.shape !== line.shape;
  return gap || (previous.shape === "item" && line.shape === "prose" && !line.text.startsWith(" "));
}
