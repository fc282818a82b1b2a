import { type Diagnostic, error } from "../diagnostic.ts";
import type { Layout } from "../layout/lay-out.ts";
import { BULLET, ENDS_SENTENCE, markFences } from "../layout/lines.ts";

/** What UTF-8 looks like after it was read as Windows-1252, Latin-1 or Mac Roman, and the mark of a lost character. */
const GARBLED =
  /\ufffd|â[€ˆ…†]|Ã[\u00a1-\u00bf—]|Â[\u00a1-\u00bf]|ï»¿|‚Ä[^\s]|(?<!\p{L})â {1,2}[\d¢ ]|(?<=^|\s)\?\d+ (?:die|dice)\b/u;
const LEAVES_OPEN =
  /(?:[,:;(–—-]|\b(?:a|an|the|of|to|and|or|by|with|its|their|this|that|is|are|may|must|if|when|from|for|on|at|in))$/i;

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
export function findCutOff({ file, lines, markdown }: Layout): Diagnostic[] {
  const written = markdown.filter(({ text }) => text.replace(/^>/, "").trim() !== "");
  const [before, last] = [written.at(-2), written.at(-1)];
  if (!last) return [];
  const fences = markFences([...lines, ""]);
  const what = fences.at(-1)
    ? "a fenced block"
    : fences[last.last - 1]
      ? undefined
      : cutPart(last.text, before?.text ?? "");
  if (!what || (last.depth !== undefined && !fences.at(-1))) return [];
  const position = { file, line: last.last, column: (lines[last.last - 1] ?? "").length + 1 };
  const message = `The file is cut off: it ends in the middle of ${what}.`;
  return [error("cut-off", position, message, "Get the whole file again, or finish what it ends with.")];
}

function cutPart(lastLine: string, lineBefore: string): string | undefined {
  const [last = "", before = ""] = [lastLine, lineBefore].map((line) => line.replace(/^> ?/, ""));
  if (/^ *\|/.test(last)) return !last.endsWith("|") && before.endsWith("|") ? "a table row" : undefined;
  if (ENDS_SENTENCE.test(last)) return undefined;
  if (LEAVES_OPEN.test(last)) return "a sentence";
  // List items often go without a full stop, so one counts only where the item before it has one.
  if (BULLET.test(last)) return BULLET.test(before) && ENDS_SENTENCE.test(before) ? "a sentence" : undefined;
  return "a sentence";
}
