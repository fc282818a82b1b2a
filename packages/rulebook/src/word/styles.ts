import type { XmlElement } from "@rgrove/parse-xml";
import { attributeOf, childrenOf, find } from "./archive.ts";

const LONGEST_CHAIN = 10;
const CODE_STYLE = /\b(?:code|verbatim|preformatted|source text)\b/;
const CODE_FONT = /mono|courier|consolas|menlo/i;

/** What the styles and lists of a document say of its paragraphs and runs. */
export class Styles {
  readonly #styles: ReadonlyMap<string | undefined, XmlElement>;
  readonly #lists: ReadonlyMap<string | undefined, XmlElement | undefined>;

  constructor(styles: XmlElement | undefined, numbering: XmlElement | undefined) {
    this.#styles = new Map(childrenOf(styles, "style").map((style) => [attributeOf(style, "styleId"), style]));
    const kinds = new Map(
      childrenOf(numbering, "abstractNum").map((kind) => [attributeOf(kind, "abstractNumId"), kind]),
    );
    this.#lists = new Map(
      childrenOf(numbering, "num").map((list) => [
        attributeOf(list, "numId"),
        kinds.get(attributeOf(find(list, "abstractNumId"))),
      ]),
    );
  }

  /** The level of a heading. Word names its built-in styles in English in every language. */
  headingLevel(paragraph: XmlElement): number | undefined {
    const named = this.#names(paragraph).map((name) => /^heading ?([1-9])$/.exec(name)?.[1]);
    const outline = Number(attributeOf(this.#property(paragraph, "pPr", "outlineLvl")) ?? 9) + 1;
    const level = Number(named.find(Boolean) ?? outline);
    return level <= 9 ? Math.min(level, 6) : undefined;
  }

  /** The Markdown that opens a list item, with its indent. */
  listMarker(paragraph: XmlElement): string | undefined {
    const numbering = this.#property(paragraph, "pPr", "numPr");
    const id = attributeOf(find(numbering, "numId"));
    if (id === undefined || id === "0") return undefined;
    const level = attributeOf(find(numbering, "ilvl")) ?? "0";
    const shape = childrenOf(this.#lists.get(id), "lvl").find((each) => attributeOf(each, "ilvl") === level);
    const isBullet = (attributeOf(find(shape, "numFmt")) ?? "bullet") === "bullet";
    return `${"   ".repeat(Math.max(0, Math.min(Number(level) || 0, 8)))}${isBullet ? "-" : "1."} `;
  }

  isQuote(paragraph: XmlElement): boolean {
    return this.#names(paragraph).some((name) => /quot|block ?text/.test(name));
  }

  /** Whether a paragraph is part of a table of contents, which repeats the headings. */
  isContents(paragraph: XmlElement): boolean {
    return /^(?:toc|contents) ?(?:\d|heading)/.test(this.#names(paragraph)[0] ?? "");
  }

  hasCodeStyle(element: XmlElement): boolean {
    return this.#names(element).some((name) => CODE_STYLE.test(name));
  }

  hasCodeFont(run: XmlElement): boolean {
    return CODE_FONT.test(attributeOf(this.#property(run, "rPr", "rFonts"), "ascii") ?? "");
  }

  /** Whether a run has a mark such as `b` for bold, of its own or from its style. */
  has(run: XmlElement, mark: string): boolean {
    const found = this.#property(run, "rPr", mark);
    return found !== undefined && !/^(?:0|false|off|none)$/.test(attributeOf(found) ?? "");
  }

  #chain(element: XmlElement): { id: string; style: XmlElement | undefined }[] {
    const chain = [];
    let id = attributeOf(find(element, "pPr", "pStyle") ?? find(element, "rPr", "rStyle"));
    while (id !== undefined && chain.length < LONGEST_CHAIN) {
      const style = this.#styles.get(id);
      chain.push({ id, style });
      id = attributeOf(find(style, "basedOn"));
    }
    return chain;
  }

  #names(element: XmlElement): string[] {
    const names = this.#chain(element).map(({ id, style }) => (attributeOf(find(style, "name")) ?? id).toLowerCase());
    // The colours of highlighted code are styles of their own.
    return names.map((name) => name.replace(/^(sourcecode|verbatimchar)$/, "code"));
  }

  #property(element: XmlElement, ...path: string[]): XmlElement | undefined {
    return [element, ...this.#chain(element).map(({ style }) => style)]
      .map((each) => find(each, ...path))
      .find(Boolean);
  }
}
