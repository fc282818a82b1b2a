import type { List, Paragraph, RootContent } from "mdast";

const ITEM = "- ";
/** A line that opens with a word or a signed number and has no character that Markdown gives a meaning. */
const UNMARKED = /^(?!\d+[.)])(?:[\p{L}\d(“‘]|[+–−]\d)[^\\*_`|<>[\]~]*(?<! )$/u;
const ENTITY = /&\S/;

/**
 * The tree that remark gives for one-line paragraphs and flat lists with no markup, or nothing for any other text.
 * Most of a plain-text rulebook is like that, and this spares a quarter of the time that it takes to check one.
 */
export function readUnmarked(text: string): RootContent[] | undefined {
  const nodes: (Paragraph | List)[] = [];
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    if (line === "") continue;
    const isItem = line.startsWith(ITEM);
    const value = isItem ? line.slice(ITEM.length) : line;
    const runsOn = !isItem && index > 0 && lines[index - 1] !== "";
    if (runsOn || !UNMARKED.test(value) || ENTITY.test(value)) return undefined;
    const position = {
      start: { line: index + 1, column: line.length - value.length + 1 },
      end: { line: index + 1, column: line.length + 1 },
    };
    const paragraph: Paragraph = { type: "paragraph", children: [{ type: "text", value }], position };
    const last = nodes.at(-1);
    if (!isItem) nodes.push(paragraph);
    else if (last?.type === "list") last.children.push({ type: "listItem", children: [paragraph] });
    else nodes.push({ type: "list", ordered: false, children: [{ type: "listItem", children: [paragraph] }] });
  }
  return nodes;
}
