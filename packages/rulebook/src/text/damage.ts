import { GARBLED } from "../core/index.ts";
import { type Diagnostic, error } from "../diagnostic.ts";
import type { Layout } from "../layout/lay-out.ts";
import { BULLET, ENDS_SENTENCE, markFences } from "../layout/lines.ts";

const LEAVES_OPEN =
  /(?:[,:;(–—-]|\b(?:a|an|the|of|to|and|or|by|with|its|their|this|that|is|are|may|must|if|when|from|for|on|at|in))$/i;

const MANY_SENTENCES = 10;

/** Finds garbled encoding, in the first place where it shows. */
export function findGarbling({ file, lines }: Layout): Diagnostic[] {
  const found = lines.flatMap((line, index) => {
    const match = GARBLED.exec(line);
    return match ? [{ match, position: { file, line: index + 1, column: match.index + 1 } }] : [];
  });
  const [first] = found;
  if (!first) return [];
  const seen = first.match.input.slice(first.match.index, first.match.index + 12);
  const count = found.length === 1 ? "" : `, on ${found.length} lines in all`;
  const message = `The encoding is garbled ("${seen}"${count}), so signs and dashes cannot be trusted.`;
  return [error("garbled-encoding", first.position, message, "Save the original again as UTF-8.")];
}

/** Finds a file that stops in the middle of a sentence, a table row or a fenced block. */
export function findCutOff(layout: Layout): Diagnostic[] {
  const what = cutPart(layout);
  if (!what) return [];
  const { file, lines } = layout;
  const last = lines.findLastIndex((line) => line !== "");
  const position = { file, line: last + 1, column: (lines[last] ?? "").length + 1 };
  const message = `The file is cut off: it ends in the middle of ${what}.`;
  return [error("cut-off", position, message, "Get the whole file again, or finish what it ends with.")];
}

function cutPart({ kept, markdown, format }: Layout): string | undefined {
  if (format === "dictionary") return undefined;
  const lines = kept.map((line) => line.replaceAll("\0", ""));
  const fences = markFences([...lines, ""]);
  if (fences.at(-1)) return "a fenced block";
  const written = markdown.map(({ text }) => text.replace(/^> ?/, "")).filter((text) => text !== "");
  const [last = "", before = ""] = [written.at(-1), written.at(-2)];
  if (fences[lines.findLastIndex((line) => line !== "")] || ENDS_SENTENCE.test(last)) return undefined;
  if (/^ *\|/.test(last)) return !last.endsWith("|") && before.endsWith("|") ? "a table row" : undefined;
  const isHeading = last.startsWith("#");
  if (!isHeading && LEAVES_OPEN.test(last)) return "a sentence";
  // A few lines jotted down need no full stops, and nor do headings and list items where their line is finished.
  const sentences = written.filter((text) => ENDS_SENTENCE.test(text)).length;
  const isOpenLine = lines.at(-1) !== "" && sentences >= MANY_SENTENCES;
  if (isHeading) return isOpenLine ? "a rule, with only its heading" : undefined;
  const usesFullStops = BULLET.test(last) ? BULLET.test(before) && ENDS_SENTENCE.test(before) : sentences > 1;
  return isOpenLine || usesFullStops ? "a sentence" : undefined;
}
