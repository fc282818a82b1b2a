import { decodeText } from "./core/decode.ts";
import { type Book, InputError } from "./core/index.ts";
import { layOut, type Source } from "./layout/lay-out.ts";
import { markFences } from "./layout/lines.ts";
import { LIMITS, refusePast } from "./limits.ts";
import { type Manuscript, readManuscript } from "./parse/parse-book.ts";
import { refuseOtherKinds, refuseRuleless } from "./shelf.ts";
import { findGarbling } from "./text/damage.ts";
import { wordToMarkdown } from "./word/word-to-markdown.ts";

/** The files of one book. */
export interface BookSources {
  /** The file or folder that holds it. */
  readonly path: string;
  readonly sources: readonly Source[];
}

/**
 * The text of a file of rules, in any common encoding. A `.docx` file comes as Markdown, with tracked changes accepted.
 *
 * @throws InputError for a file that is too large, damaged or no text.
 */
export function readSource(bytes: Uint8Array, file: string): Source {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
  refusePast(bytes.length, isZip ? LIMITS.documentBytes : LIMITS.fileBytes, "bytes", { file });
  return { file, text: isZip ? wordToMarkdown(bytes, file) : decodeText(bytes, file) };
}

/** Parses a book whose numbers are to be used, refusing one that is empty or garbled. */
export function parseSound({ path, sources }: BookSources): Manuscript {
  const manuscript = readManuscript(sources);
  const [garbling] = manuscript.layouts.flatMap(findGarbling);
  if (garbling) {
    const { code, message, fix, file, line, column } = garbling;
    throw new InputError(code, `${message} ${fix}`, { file, line, column });
  }
  refuseRuleless(manuscript, path);
  return manuscript;
}

/**
 * Parses the files that a user handed over, as one book.
 *
 * @throws InputError for a file that is empty, garbled or no rulebook.
 */
export function openBook(sources: readonly Source[]): Book {
  for (const source of sources) refuseOtherKinds(source);
  return parseSound({ path: sources[0]?.file ?? "rulebook", sources }).book;
}

/** Any form of rulebook as Markdown that an editor can work on. */
export function toMarkdown(source: Source): string {
  const lines = layOut(source).markdown.flatMap(({ text, depth }) => (depth === undefined ? [text] : ["", text, ""]));
  const fenced = markFences(lines);
  // A fenced block stands apart from the prose around it.
  const spaced = lines.map((line, index) => (index > 0 && fenced[index] !== fenced[index - 1] ? `\n${line}` : line));
  return `${spaced
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;
}
