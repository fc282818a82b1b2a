import type { XmlElement } from "@rgrove/parse-xml";
import { attributeOf, childrenOf, nameOf } from "./archive.ts";
import type { Styles } from "./styles.ts";

/** Some characters of a paragraph, and the Markdown mark that stands on both sides of them. */
export interface Run {
  readonly text: string;
  readonly mark: string;
  readonly isMonospaced: boolean;
}

/** Tracked changes are read as if accepted. A fallback repeats what stands beside it. */
export const SKIPPED: ReadonlySet<string> = new Set(["del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"]);

const CHARACTERS: ReadonlyMap<string, string> = new Map([
  ["tab", "\t"],
  ["br", "\n"],
  ["cr", "\n"],
  ["noBreakHyphen", "-"],
]);
/** The signs of the Symbol font that change a number. */
const SYMBOLS: ReadonlyMap<string, string> = new Map([
  ["2B", "+"],
  ["2D", "−"],
  ["A2", "′"],
  ["A3", "≤"],
  ["B2", "″"],
  ["B3", "≥"],
  ["B4", "×"],
]);

/** The runs of a paragraph. Its text boxes and references to footnotes are added to `attached`. */
export function runsOf(element: XmlElement, styles: Styles, attached: XmlElement[]): Run[] {
  return childrenOf(element).flatMap((child) => {
    if (SKIPPED.has(nameOf(child))) return [];
    if (nameOf(child) !== "r") return runsOf(child, styles, attached);
    if (["strike", "dstrike", "vanish"].some((mark) => styles.has(child, mark))) return [];
    const isCode = styles.hasCodeStyle(child);
    const emphasis = (styles.has(child, "b") ? "**" : "") + (styles.has(child, "i") ? "*" : "");
    const text = charactersOf(child, attached);
    return text ? [{ text, mark: isCode ? "`" : emphasis, isMonospaced: isCode || styles.hasCodeFont(child) }] : [];
  });
}

function charactersOf(element: XmlElement, attached: XmlElement[]): string {
  const pieces = childrenOf(element).map((child) => {
    const name = nameOf(child);
    if (name === "t") return child.text;
    if (name === "sym") return SYMBOLS.get(attributeOf(child, "char")?.slice(-2).toUpperCase() ?? "") ?? "";
    if (name === "txbxContent" || name === "footnoteReference") attached.push(child);
    else if (!SKIPPED.has(name)) return CHARACTERS.get(name) ?? charactersOf(child, attached);
    return "";
  });
  return pieces.join("");
}

/** The characters of some runs. */
export function plainText(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join("");
}

/** Some runs as Markdown. Word cuts runs anywhere, so those of one style are joined first. */
export function markedText(runs: readonly Run[]): string {
  const joined: { text: string; mark: string }[] = [];
  for (const { text, mark } of runs) {
    const last = joined.at(-1);
    if (last && (last.mark === mark || text.trim() === "")) last.text += text;
    else joined.push({ text, mark });
  }
  return joined.map(({ text, mark }) => text.replace(/\S(?:.*\S)?/g, (words) => mark + words + mark)).join("");
}
