import type { Block, Span, Table } from "../core/index.ts";

/** The characters of some spans. */
export function spansText(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join("");
}

/** Blocks as plain text, a line to each paragraph, list item and table row. Rulings and examples are left out. */
export function blocksText(blocks: readonly Block[]): string {
  return blocks.flatMap(linesOf).join("\n");
}

function linesOf(block: Block): string[] {
  switch (block.type) {
    case "paragraph":
      return [spansText(block.spans)];
    case "list":
      return block.items.flatMap((item, index) => {
        const marker = block.ordered ? `${index + 1}. ` : "- ";
        return item.flatMap(linesOf).map((line, at) => (at === 0 ? marker : " ".repeat(marker.length)) + line);
      });
    case "table":
      return [block.header, ...block.rows].map((row) => row.map(spansText).join(" | "));
    case "quote":
      return block.blocks.flatMap(linesOf);
    default:
      return [];
  }
}

/** The tables among some blocks, as plain text. */
export function tablesIn(blocks: readonly Block[]): Table[] {
  return blocks.flatMap((block) => {
    if (block.type === "list") return rollTable(block.items.map(blocksText)) ?? block.items.flatMap(tablesIn);
    if (block.type === "quote") return tablesIn(block.blocks);
    if (block.type !== "table") return [];
    return [{ header: block.header.map(spansText), rows: block.rows.map((row) => row.map(spansText)) }];
  });
}

/** A list whose every item reads like "D8 1: Bandits" is a table to roll on. */
function rollTable(items: readonly string[]): Table[] | undefined {
  const rows = items.map((item) => /^(\d*d\d+) (\d+(?:[-–]\d+)?) ?[-–—:] ?(.+)$/i.exec(item)?.slice(1) ?? []);
  const die = rows[0]?.[0];
  if (!die || rows.some(([each]) => each !== die)) return undefined;
  return [{ header: [die, "Result"], rows: rows.map((row) => row.slice(1)) }];
}

/** The same blocks with each run of spans replaced. */
export function mapSpans(blocks: readonly Block[], change: (spans: readonly Span[]) => readonly Span[]): Block[] {
  return blocks.map((block) => {
    switch (block.type) {
      case "paragraph":
        return { ...block, spans: change(block.spans) };
      case "list":
        return { ...block, items: block.items.map((item) => mapSpans(item, change)) };
      case "table":
        return { ...block, header: block.header.map(change), rows: block.rows.map((row) => row.map(change)) };
      case "quote":
        return { ...block, blocks: mapSpans(block.blocks, change) };
      default:
        return block;
    }
  });
}

/** A limit is often set in italics, and is part of the rule all the same. */
const LIMIT_LABEL = /^(?:once|twice|\w+ times) (?:per|an?|each) \w+[.:]?$/i;

/** Whether a paragraph is flavour or advice, which is set wholly in italics. */
export function isAside(spans: readonly Span[]): boolean {
  const isItalic = spans.every(({ style, text }) => style === "emphasis" || !/[\p{L}\d]/u.test(text));
  return isItalic && !LIMIT_LABEL.test(spansText(spans).trim());
}

/** The blocks or passages that state a rule. Where all are in italics, that is only the rule's style. */
export function withoutAsides<
  Part extends { readonly type?: string; readonly kind?: string; readonly spans?: readonly Span[] },
>(parts: readonly Part[]): readonly Part[] {
  const stated = parts.filter(({ type, kind, spans }) => !((type ?? kind) === "paragraph" && spans && isAside(spans)));
  return stated.some(({ type }) => type !== "ruling" && type !== "example") ? stated : parts;
}
