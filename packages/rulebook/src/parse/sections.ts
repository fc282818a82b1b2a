import type { Nodes, PhrasingContent, Root, RootContent } from "mdast";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { type PluggableList, unified } from "unified";
import type { Position, Span } from "../core/index.ts";
import type { Layout } from "../layout/lay-out.ts";
import { HEADING, type MarkdownLine, markFences, withoutInlineMarkup } from "../layout/lines.ts";
import { readTitle, type Title } from "../layout/title.ts";
import { LIMITS, refusePast } from "../limits.ts";
import type { Stretch } from "../text/align.ts";
import { readUnmarked } from "./unmarked.ts";

/** A heading and the Markdown under it. */
export interface Section {
  readonly layout: Layout;
  /** Absent for text that stands above a file's first heading. */
  readonly title?: Title;
  readonly depth: number;
  readonly position: Position;
  readonly nodes: readonly RootContent[];
  /** The lines of the file that a node was read from. */
  readonly stretchOf: (node: Nodes) => Stretch;
}

/** Rule text has no HTML, links or indented code: such characters stay text. */
const NOT_IN_RULES = [
  ...["htmlFlow", "htmlText", "codeIndented", "setextUnderline", "definition", "autolink"],
  ...["labelStartLink", "labelStartImage", "labelEnd", "emailAutolink", "protocolAutolink", "wwwAutolink"],
  ...["gfmFootnoteDefinition", "gfmFootnoteCall", "gfmPotentialFootnoteCall", "strikethrough", "tasklistCheck"],
];
const commonMark = /* @__PURE__ */ createProcessor([]);
const withTables = /* @__PURE__ */ createProcessor([remarkGfm]);

function createProcessor(plugins: PluggableList): { parse(text: string): Root } {
  return unified()
    .use(remarkParse)
    .data("micromarkExtensions", [{ disable: { null: NOT_IN_RULES } }])
    .use(plugins)
    .freeze();
}

/** The extension for tables slows every parse, so it is used only where one may stand. */
function parseMarkdown(text: string): RootContent[] {
  return readUnmarked(text) ?? (text.includes("|") ? withTables : commonMark).parse(text).children;
}

/** Cuts a file at its headings. Each piece is parsed by itself, which keeps the time linear in the book's length. */
export function readSections(layout: Layout): Section[] {
  const pieces: { heading?: MarkdownLine; body: MarkdownLine[] }[] = [];
  for (const line of layout.markdown) {
    if (line.depth !== undefined) {
      if (pieces.length === 0 && line.depth > 1) pieces.push({ body: [] });
      pieces.push({ heading: line, body: [] });
    } else if (pieces.length === 0) pieces.push({ body: [line] });
    else pieces.at(-1)?.body.push(line);
  }
  const { file, kept: lines } = layout;
  const measured = pieces.map(({ heading, body }) => {
    const line = (heading ?? body[0])?.first ?? 1;
    const column = heading?.column ?? Math.max((lines[line - 1] ?? "").search(/[^#* \0]/), 0) + 1;
    const position = { file, line, column };
    const text = body.map((each) => each.text).join("\n");
    refusePast(text.length, LIMITS.sectionLength, "characters under one heading", position);
    refusePast(text.replace(/[^*_]+/g, "").length, LIMITS.sectionMarks, "emphasis marks under one heading", position);
    const fenced = markFences(body.map((each) => each.text));
    const prose = body.filter((each, index) =>
      fenced[index] ? !fenced[index - 1] || /^ *[`~]{3}./.test(each.text) : each.text !== "",
    );
    refusePast(prose.length, LIMITS.sectionLines, "lines under one heading", position);
    return { heading, body, position, text };
  });
  return measured.map(({ heading, body, position, text }) => ({
    layout,
    position,
    title: heading && readTitle(withoutInlineMarkup(HEADING.exec(heading.text)?.[2] ?? "").replace(/ #+$/, "")),
    depth: heading?.depth ?? 1,
    nodes: parseMarkdown(text),
    stretchOf: (node) => ({
      file,
      lines,
      first: body[(node.position?.start.line ?? 1) - 1]?.first ?? position.line,
      column: body[(node.position?.start.line ?? 1) - 1]?.column,
      last: body[(node.position?.end.line ?? 1) - 1]?.last ?? position.line,
    }),
  }));
}

/** Flattens inline Markdown to runs of text. */
export function toSpans(nodes: readonly PhrasingContent[], style?: Span["style"]): Span[] {
  const spans: Span[] = [];
  // A stack, since emphasis may nest deeper than calls can.
  const pending = nodes.toReversed().map((node) => ({ node, style }));
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node } = next;
    if ("children" in node) {
      const own =
        next.style !== "strong" && (node.type === "strong" || node.type === "emphasis") ? node.type : next.style;
      for (const child of node.children.toReversed()) pending.push({ node: child, style: own });
      continue;
    }
    const own = node.type === "inlineCode" ? "code" : next.style;
    // Bold marks that touch a word on the wrong side pair with nothing, and are no part of the text.
    const written = "value" in node ? node.value : " ";
    const text = (own === "code" ? written : written.replace(/\*\*+/g, "")).replace(/\s+/g, " ");
    const last = spans.at(-1);
    if (last && last.style === own) spans[spans.length - 1] = { ...last, text: last.text + text };
    else spans.push(own ? { text, style: own } : { text });
  }
  return spans;
}
