import type { XmlElement } from "@rgrove/parse-xml";
import { InputError } from "../core/index.ts";
import { attributeOf, childrenOf, damaged, find, nameOf, readParts } from "./archive.ts";
import { markedText, plainText, type Run, runsOf, SKIPPED } from "./runs.ts";
import { Styles } from "./styles.ts";

interface Piece {
  readonly kind: "prose" | "item" | "code";
  readonly text: string;
}

interface Reader {
  readonly styles: Styles;
  /** Each is taken out when it is read, so that a footnote cannot lead back to itself. */
  readonly footnotes: Map<string | undefined, XmlElement>;
}

/** A `.docx` file as Markdown: its headings, lists, quotes, tables and code, with tracked changes accepted. */
export function wordToMarkdown(bytes: Uint8Array, file: string): string {
  const parts = readParts(bytes, file);
  const body = find(parts.get("document"), "body");
  if (!body) {
    const reason = "This is a zip archive, and no Word document. Save the rules as .docx, Markdown or plain text.";
    throw /\.docx$/i.test(file) ? damaged(file) : new InputError("not-text", reason, { file });
  }
  const footnotes = new Map(childrenOf(parts.get("footnotes")).map((note) => [attributeOf(note, "id"), note]));
  try {
    return join(piecesIn(body, { styles: new Styles(parts.get("styles"), parts.get("numbering")), footnotes }));
  } catch (fault) {
    throw fault instanceof RangeError ? damaged(file) : fault;
  }
}

function piecesIn(parent: XmlElement, reader: Reader): Piece[] {
  let carried: Run[] = [];
  return childrenOf(parent).flatMap((element) => {
    const name = nameOf(element);
    if (name === "tbl") return readTable(element, reader);
    if (name !== "p") return SKIPPED.has(name) ? [] : piecesIn(element, reader);
    const attached: XmlElement[] = [];
    const runs = carried.concat(runsOf(element, reader.styles, attached));
    // Where the end of a paragraph was deleted, its words run on into the next.
    const runsOn = ["del", "moveFrom"].some((change) => find(element, "pPr", "rPr", change));
    carried = runsOn ? runs : [];
    const own = runsOn ? [] : readParagraph(element, runs, reader.styles);
    return [...own, ...attached.flatMap((each) => readAttached(each, reader))];
  });
}

/** A text box or a footnote may qualify a rule, so it follows the paragraph that it hangs on. */
function readAttached(element: XmlElement, reader: Reader): Piece[] {
  if (nameOf(element) === "txbxContent") return piecesIn(element, reader);
  const id = attributeOf(element, "id");
  const note = reader.footnotes.get(id);
  reader.footnotes.delete(id);
  return note ? piecesIn(note, reader) : [];
}

function readParagraph(paragraph: XmlElement, runs: readonly Run[], styles: Styles): Piece[] {
  const plain = plainText(runs);
  if (plain.trim() === "" || styles.isContents(paragraph)) return [];
  const level = styles.headingLevel(paragraph);
  if (level) return [{ kind: "prose", text: `${"#".repeat(level)} ${plain.replace(/\s+/g, " ").trim()}` }];
  // A whole book may be typed in a monospaced font, so the font alone makes code only of what looks like YAML.
  const isTyped = runs.every(({ isMonospaced }) => isMonospaced) && /^(?:\s+\S|[ -]*[a-z]+:(?: |$))/.test(plain);
  if (isTyped || styles.hasCodeStyle(paragraph)) return [{ kind: "code", text: plain }];
  const marker = styles.listMarker(paragraph);
  const text = `${marker ?? ""}${markedText(runs).trim()}`;
  return [{ kind: marker ? "item" : "prose", text: styles.isQuote(paragraph) ? text.replace(/^/gm, "> ") : text }];
}

function readTable(table: XmlElement, reader: Reader): Piece[] {
  const within = (parent: XmlElement, name: string): XmlElement[] =>
    childrenOf(parent).flatMap((child) => (nameOf(child) === name ? [child] : within(child, name)));
  const rows = within(table, "tr")
    .filter((row) => !find(row, "trPr", "del"))
    .map((row) => within(row, "tc").map((cell) => piecesIn(cell, reader)));
  // A table with one column, or with headings in it, only frames its text.
  const isFrame = rows.every((row) => row.length < 2) || rows.flat(2).some(({ text }) => /^#+ /.test(text));
  if (isFrame) return rows.flat(2);
  const cellText = (pieces: readonly Piece[]): string => pieces.map(({ text }) => text).join(" ");
  const lines = rows.map((row) => row.map((cell) => cellText(cell).replace(/\s+/g, " ").replaceAll("|", "\\|")));
  const width = lines.reduce((widest, row) => Math.max(widest, row.length), 0);
  const [header = [], ...rest] = lines;
  const full = [...header, ...Array<string>(width - header.length).fill("")];
  const text = [full, full.map(() => "---"), ...rest].map((row) => `| ${row.join(" | ")} |`).join("\n");
  return [{ kind: "prose", text }];
}

function join(pieces: readonly Piece[]): string {
  const written = pieces.map(({ kind, text }, index) => {
    const [before, after] = [pieces[index - 1], pieces[index + 1]];
    if (kind !== "code") return `${text}\n${kind === "item" && after?.kind === "item" ? "" : "\n"}`;
    const opens = before?.kind !== "code" || text.startsWith("title:");
    const closes = after?.kind !== "code" || after.text.startsWith("title:");
    const fence = /^(?:title|models|game):/.test(text) ? "```example\n" : "```\n";
    return `${opens ? fence : ""}${text}\n${closes ? "```\n\n" : ""}`;
  });
  return written.join("");
}
