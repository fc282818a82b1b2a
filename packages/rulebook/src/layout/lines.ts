/** A line of tidy Markdown, and the lines of the file that it stands for, counted from 1. */
export interface MarkdownLine {
  readonly text: string;
  readonly first: number;
  readonly last: number;
  /** Where on the first line it begins, if other text stands before it. */
  readonly column?: number;
  /** The level, where the line is a heading. */
  readonly depth?: number;
}

export const HEADING = /^ *(#{1,6})(?: +|(?=\p{Lu}))(.*)$/u;
export const RULING_START = /^(provisional +)?ruling:? +[`'‘“"]?([\p{L}\d][\p{L}\d‐-―−-]*)[`'’”"]?[.:] ?/iu;
export const ENDS_SENTENCE = /[.!?…]["”’')\]*_]*$/;
/** A dash is a bullet unless a digit follows it at once, which makes it a sign. */
export const BULLET = /^( *)([•◦▪▫■□●○‣⁃∙·►▸➢➤✓❖◆\uf0a7\uf0b7] *|(?:[*+]|[-‐-―−]{1,3}) +|[-‐-―](?=\p{L})|o {2,})/u;

/** For each line, whether it belongs to a fenced block, the fences included. */
export function markFences(lines: readonly string[]): boolean[] {
  let open: string | undefined;
  return lines.map((line) => {
    const [, fence, info = ""] = /^ *(`{3,}|~{3,})(.*)$/.exec(line) ?? [];
    if (open === undefined) {
      if (!info.includes("`")) open = fence;
      return open !== undefined;
    }
    if (fence?.startsWith(open) && info === "") open = undefined;
    return true;
  });
}

/** Drops the anchors, links, spans and hard breaks that a word processor's export adds. */
export function withoutExportMarks(line: string): string {
  if (!/[[{&\\]/.test(line)) return line;
  return line
    .replace(/ ?\{#[^{}]{0,200}\}/g, "")
    .replace(/!\[[^[\]]{0,200}\](?:\([^()]{0,500}\)|\[[^[\]]{0,50}\])/g, "")
    .replace(
      /\[([^[\]]{0,200})\](?:\((?:#|https?:|\.|\/|[^() ]{1,200}\.(?:md|html))[^()]{0,500}\)|\{[^{}]{0,100}\})/g,
      "$1",
    )
    .replace(/&nbsp;|&#160;|&#xa0;|&#x20;/gi, " ")
    .replace(/(?<!\\)\\$/, "")
    .trimEnd();
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", quot: '"', ndash: "–", mdash: "—", minus: "−" };

/** A line's words without emphasis marks and escapes. */
export function withoutInlineMarkup(line: string): string {
  return line
    .replace(/(?<!\\)(?:\*{2,3}|__)/g, "")
    .replace(/(?<![\\\p{L}\d])([*_])(?! )([^*_]{0,300}[^*_\\ ])\1(?![\p{L}\d])/gu, "$2")
    .replace(/\\([!-/:-@[-`{-~])/g, "$1")
    .replace(/&(amp|quot|ndash|mdash|minus);/g, (_, name: string) => ENTITIES[name] ?? "");
}

/** Turns underlined headings into `#` headings, keeping the count of lines. */
export function withHashHeadings(lines: readonly string[], fenced: readonly boolean[]): string[] {
  const result = [...lines];
  lines.forEach((line, index) => {
    if (fenced[index] || !/^ {0,3}(?:={3,}|-{3,})$/.test(line)) return;
    const above = result[index - 1] ?? "";
    const isTitle = /^[\p{L}\d*]/u.test(above) && !ENDS_SENTENCE.test(above) && !BULLET.test(above);
    if (isTitle && !fenced[index - 1]) result[index - 1] = `${line.includes("=") ? "#" : "##"} ${above}`;
    result[index] = "";
  });
  return result;
}

/** Whether a line of Markdown begins a ruling, however its bold type is cut up. */
export function opensRuling(line: string): boolean {
  return RULING_START.test(line.slice(0, 200).replace(/^[ >\\]+|[*_\\]/g, ""));
}

/** Words as Markdown that gives none of their characters a meaning. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\\*_`<|~]|&(?=#?\w+;)|\](?=[(:])/g, "\\$&")
    .replace(/^(?:[#>]|[-+=](?![\d\p{L}]))/u, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
