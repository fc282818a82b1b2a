const LINE_BREAK = /\r*\n|[\r\v\u0085\u2028\u2029]/;

/** The lines, counted from 0, on which a form feed opens a page. */
export function findFormFeeds(text: string): number[] {
  return text.includes("\f")
    ? text.split(LINE_BREAK).flatMap((line, index) => (line.includes("\f") ? [index] : []))
    : [];
}

/** Splits text into lines, free of what a word processor, a terminal or a system adds unseen. */
export function toLines(text: string): string[] {
  return text
    .normalize("NFC")
    .replace(/\p{Cc}(?<![\t-\r])\[[\d;]{0,20}m/gu, "")
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .split(LINE_BREAK)
    .map((line) =>
      line
        .replace(/^\f+/, "")
        .replace(/^(\s*)o\t/, "$1• ")
        .replace(/^\t+/, (tabs) => "    ".repeat(tabs.length))
        .replace(/[\s\p{Cc}]/gu, " ")
        .trimEnd(),
    );
}
