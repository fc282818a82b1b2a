import type { Nodes, RootContent } from "mdast";
import type { Block, Position, Quantity, Span } from "../core/index.ts";
import { matchQuantities, plainLowerCase } from "../core/quantities.ts";
import { align } from "../text/align.ts";
import { spansText } from "./blocks.ts";
import { type Section, toSpans } from "./sections.ts";

/** A paragraph, list item or table row, which knows where each of its characters stands in the file. */
export interface Passage {
  readonly kind: "paragraph" | "item" | "row";
  readonly text: string;
  readonly spans: readonly Span[];
  /** A paragraph whose every word is in italics, though some may be bold or code as well. */
  readonly isItalic?: boolean;
  readonly locate: (offset: number) => Position;
}

const CELL_BREAK = " | ";

/** Makes a passage of spans that were read from a node. */
export function toPassage(section: Section, node: Nodes, spans: readonly Span[], kind: Passage["kind"]): Passage {
  const text = spansText(spans);
  return { kind, text, spans, isItalic: isItalic(node, spans), locate: align(text, section.stretchOf(node)) };
}

const hasWords = ({ text }: Span): boolean => /[\p{L}\d]/u.test(text);

/** A paragraph that is bold throughout is stressed, and not set apart. */
function isItalic(node: Nodes, spans: readonly Span[]): boolean {
  const worded = spans.filter(hasWords);
  if (worded.every(({ style }) => style === "emphasis")) return true;
  return (
    node.type === "paragraph" &&
    worded.some(({ style }) => style === "emphasis") &&
    !toSpans(node.children.filter(({ type }) => type !== "emphasis")).some(hasWords)
  );
}

/** Turns a node into blocks, and adds its passages to the list. */
export function toBlocks(section: Section, node: RootContent, passages: Passage[], inList = false): Block[] {
  switch (node.type) {
    case "paragraph":
    case "heading": {
      const spans = toSpans(node.children);
      passages.push(toPassage(section, node, spans, inList ? "item" : "paragraph"));
      return [{ type: "paragraph", spans }];
    }
    case "list": {
      const items = node.children.map((item) =>
        item.children.flatMap((child) => toBlocks(section, child, passages, true)),
      );
      return [{ type: "list", ordered: node.ordered === true, items }];
    }
    case "table": {
      const [header = [], ...rows] = node.children.map((row) => {
        const cells = row.children.map((cell) => toSpans(cell.children));
        const spans = cells.flatMap((cell, index) => (index === 0 ? cell : [{ text: CELL_BREAK }, ...cell]));
        passages.push(toPassage(section, row, spans, "row"));
        return cells;
      });
      return [{ type: "table", header, rows }];
    }
    case "blockquote":
      return [{ type: "quote", blocks: node.children.flatMap((child) => toBlocks(section, child, passages)) }];
    case "code":
      return node.value.split("\n").map((text) => ({ type: "paragraph", spans: [{ text, style: "code" }] }));
    default:
      return [];
  }
}

/** The characters of some spans, with blanks where code stands. */
export function withoutCode(spans: readonly Span[]): string {
  return spans.map(({ style, text }) => (style === "code" ? " ".repeat(text.length) : text)).join("");
}

/** The numbers in some passages. Code is not read, and a number in a table has its whole row as context. */
export function quantitiesIn(passages: readonly Passage[]): Quantity[] {
  return passages.flatMap(({ kind, text, spans, locate }) => {
    const prose = withoutCode(spans);
    const row = kind === "row" ? { context: plainLowerCase(text) } : {};
    return matchQuantities(prose).map(({ quantity, offset }) => ({ ...quantity, ...row, position: locate(offset) }));
  });
}
