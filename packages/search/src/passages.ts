import type { Block, Span } from "@coffin-canyon/rulebook/core";

/** A list up to this many characters is shown whole, with the sentence that introduces it. */
const LONGEST_WHOLE_LIST = 420;

const textOf = (spans: readonly Span[]): string => spans.map(({ text }) => text).join("");

function itemsOf(block: Block): string[] {
  if (block.type === "list") return block.items.map((item) => passagesOf(item).join(" "));
  if (block.type !== "table") return [];
  const labelled = (cell: readonly Span[], column: number): string =>
    `${textOf(block.header[column] ?? [])}: ${textOf(cell)}`;
  return block.rows.map((row) =>
    row.length === 2
      ? row.map(textOf).join(": ")
      : row
          .map(labelled)
          .filter((cell) => !cell.endsWith("—"))
          .join("; "),
  );
}

/** Cuts a rule's body into pieces that make sense alone: a paragraph, a short list, or one item of a long list. */
export function passagesOf(blocks: readonly Block[]): string[] {
  const passages: string[] = [];
  for (const block of blocks) {
    if (block.type === "paragraph") passages.push(textOf(block.spans));
    if (block.type === "quote") passages.push(...passagesOf(block.blocks));
    const items = itemsOf(block);
    if (items.length === 0) continue;
    const marked = items.map((item, at) => `${block.type === "list" && block.ordered ? `${at + 1}.` : "•"} ${item}`);
    if (marked.join().length > LONGEST_WHOLE_LIST) passages.push(...items);
    else passages.push([...passages.splice(-1), ...marked].join("\n"));
  }
  return passages;
}
