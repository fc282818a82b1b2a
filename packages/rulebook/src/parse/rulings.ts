import type { Blockquote, List, RootContent } from "mdast";
import { type Block, type Position, type Ruling, type Span, toId } from "../core/index.ts";
import { wordingOf } from "../diff/wording.ts";
import { RULING_START } from "../layout/lines.ts";
import { blocksText, spansText, tablesIn } from "./blocks.ts";
import { type Passage, quantitiesIn, toBlocks, toPassage } from "./passages.ts";
import { type Section, toSpans } from "./sections.ts";

/** A ruling that is not yet tied to its rule, with its passages. */
export interface RulingDraft {
  readonly ruling: Omit<Ruling, "rule">;
  readonly passages: readonly Passage[];
  /** How many of its options are marked as the default. */
  readonly defaults: number;
}

const REASON = /(?:^|(?<=[.!?)] ))why: */i;
const OPTION = /^([\p{L}\d‐-―−-]+)( ?\(default\))? ?: */iu;

/** Reads a block quote as a ruling, if it opens as one. */
export function readRuling(section: Section, quote: Blockquote): RulingDraft | undefined {
  const [opening] = quote.children;
  if (opening?.type !== "paragraph") return undefined;
  const [lead, provisional, id] = RULING_START.exec(spansText(toSpans(opening.children))) ?? [];
  if (!lead || !id) return undefined;

  const blocks: Block[] = [];
  const stated: Passage[] = [];
  const asides: Passage[] = [];
  const reasons: string[] = [];
  const options: Option[] = [];
  const readParagraph = (node: RootContent, all: readonly Span[], from: number): void => {
    const whole = toPassage(section, node, all, "paragraph");
    const why = REASON.exec(whole.text.slice(from));
    const end = reasons.length > 0 ? from : why ? from + why.index : whole.text.length;
    const own = part(whole, from, end);
    if (own.text.trim() !== "") {
      stated.push(own);
      blocks.push({ type: "paragraph", spans: own.spans });
    }
    if (end === whole.text.length) return;
    const reason = part(whole, end + (reasons.length > 0 ? 0 : (why?.[0].length ?? 0)), whole.text.length);
    asides.push(reason);
    reasons.push(reason.text);
  };
  for (const node of quote.children) {
    const listed = node.type === "list" ? readOptions(section, node) : undefined;
    if (listed) for (const option of listed) options.push(option);
    else if (node.type === "paragraph") readParagraph(node, toSpans(node.children), node === opening ? lead.length : 0);
    else for (const block of toBlocks(section, node, stated)) blocks.push(block);
  }

  const position: Position = toPassage(section, opening, toSpans(opening.children), "paragraph").locate(0);
  const numbered = [...stated, ...options.map(({ passage }) => passage)];
  return {
    ruling: {
      id: toId(id),
      provisional: provisional !== undefined,
      options: options
        .toSorted((a, b) => Number(b.isDefault) - Number(a.isDefault))
        .map((option) => ({ id: option.id, text: option.passage.text })),
      wording: wordingOf({ blocks, options: options.map(({ id, passage }) => ({ id, text: passage.text })) }),
      quantities: quantitiesIn(numbered),
      tables: tablesIn(blocks),
      text: blocksText(blocks),
      blocks,
      reason: reasons.join(" "),
      position,
    },
    passages: [...numbered, ...asides],
    defaults: options.filter(({ isDefault }) => isDefault).length,
  };
}

interface Option {
  readonly id: string;
  readonly isDefault: boolean;
  readonly passage: Passage;
}

/** A list gives a ruling's alternatives where each item opens with an id, in code type or beside a default. */
function readOptions(section: Section, list: List): Option[] | undefined {
  const options: Option[] = [];
  let inCode = true;
  for (const item of list.children) {
    const spans = item.children.flatMap((child) => (child.type === "paragraph" ? toSpans(child.children) : []));
    const whole = toPassage(section, item, spans, "item");
    const [lead, id, isDefault] = OPTION.exec(whole.text) ?? [];
    if (!lead || !id) return undefined;
    inCode &&= spans[0]?.style === "code";
    options.push({
      id: toId(id),
      isDefault: isDefault !== undefined,
      passage: part(whole, lead.length, whole.text.length),
    });
  }
  return inCode || options.some(({ isDefault }) => isDefault) ? options : undefined;
}

function part(whole: Passage, from: number, to: number): Passage {
  let offset = 0;
  const spans = whole.spans.flatMap((span) => {
    const text = span.text.slice(Math.max(from - offset, 0), Math.max(to - offset, 0));
    offset += span.text.length;
    return text === "" ? [] : [{ ...span, text }];
  });
  return { kind: whole.kind, text: spansText(spans), spans, locate: (at) => whole.locate(at + from) };
}
