import type { Code } from "mdast";
import { type Block, type ExampleSource, InputError } from "../core/index.ts";
import { type Diagnostic, error } from "../diagnostic.ts";
import { readExamples } from "../examples/read-examples.ts";
import { type Passage, toBlocks } from "./passages.ts";
import { type RulingDraft, readRuling } from "./rulings.ts";
import type { Section } from "./sections.ts";

/** What stands under one heading. */
export interface Body {
  readonly blocks: Block[];
  /** The rule's own prose, without that of its rulings. */
  readonly passages: Passage[];
  readonly rulings: RulingDraft[];
  readonly examples: ExampleSource[];
  /** The examples that could not be read. */
  readonly faults: Diagnostic[];
}

/** Sorts a section's Markdown into prose, rulings and examples. */
export function readBody(section: Section): Body {
  const body: Body = { blocks: [], passages: [], rulings: [], examples: [], faults: [] };
  for (const node of section.nodes) {
    const draft = node.type === "blockquote" ? readRuling(section, node) : undefined;
    if (draft) {
      body.rulings.push(draft);
      body.blocks.push({ type: "ruling", id: draft.ruling.id });
    } else if (node.type === "code" && isExample(node)) addExamples(section, node, body);
    else for (const block of toBlocks(section, node, body.passages)) body.blocks.push(block);
  }
  const lost = body.passages.find(({ text }) => text.startsWith("title: "));
  if (lost && body.passages.some(({ text }) => /\bsteps:/.test(text))) {
    const message =
      "This example has lost its code block, as happens in a word processor, so it is read as part of the rule.";
    body.faults.push(
      error(
        "broken-example",
        lost.locate(0),
        message,
        "Put it between a line ```example and a line ```, with its indents.",
      ),
    );
  }
  return body;
}

/** A converter drops a block's label, so one with none is an example where it has an example's keys. */
function isExample({ lang, value }: Code): boolean {
  if (lang?.toLowerCase() === "example") return true;
  return /^(?:ya?ml|text|sourceCode)?$/.test(lang ?? "") && /^title: /m.test(value) && /^steps:/m.test(value);
}

function addExamples(section: Section, node: Code, body: Body): void {
  const { file, first, lines } = section.stretchOf(node);
  const start = { line: first + 1, column: (lines[first - 1] ?? "").search(/[^ ]|$/) + 1 };
  try {
    // A converter runs blocks that follow each other into one.
    const texts =
      /^---/m.test(node.value) || !node.value.startsWith("title: ") ? [node.value] : node.value.split(/\n(?=title: )/);
    let line = start.line;
    const examples = texts.flatMap((text) => {
      const read = readExamples(text, file, { ...start, line });
      line += text.split("\n").length;
      return read;
    });
    for (const example of examples) {
      body.blocks.push({ type: "example", index: body.examples.length });
      body.examples.push(example);
    }
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const { line = start.line, column = 1 } = fault.place;
    body.faults.push(error("broken-example", { file, line, column }, fault.reason, "Mend the YAML in this block."));
  }
}
