/** Changes each line outside fenced blocks. */
const eachLine = (change) => (text) =>
  text
    .split(/^(```.*?^```)$/ms)
    .map((part, index) => (index % 2 === 1 ? part : part.split("\n").map(change).join("\n")))
    .join("");

const isShouted = (line) => /^[^a-z•-]*[A-Z]{3}[^a-z]*( — .*| \(.*\))?$/.test(line);
const isHeading = (line) => line.startsWith("#") || isShouted(line);
const WORDS = ["zero", "one", "two", "three", "four", "five", "six"];

const wrapAt = (width) =>
  eachLine((line) => {
    if (/^(#|>? ?\|)/.test(line)) return line;
    const rows = [];
    for (const word of line.split(" ")) {
      if (rows.length > 0 && `${rows.at(-1)} ${word}`.length <= width) rows.push(`${rows.pop()} ${word}`);
      else rows.push(rows.length > 0 && line.startsWith(">") ? `> ${word}` : word);
    }
    return rows.join("\n");
  });

/** As pdftotext gives a PDF: a running head, a page number and a form feed to each page. */
export const paged = (feed, head, foot) => (text) => {
  const lines = text.trimEnd().split("\n");
  const pages = Array.from({ length: Math.ceil(lines.length / 13) }, (_, page) =>
    lines.slice(page * 13, page * 13 + 13),
  );
  return pages
    .map((page, index) => `${head}${page.join("\n")}\n\n${foot(index + 1, pages.length)}\n\n${feed}`)
    .join("");
};

/** Ways in which people and their programs save the same text. */
export const SAVINGS = {
  "CRLF and a BOM": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "colour codes": eachLine((line) => line && `\x1b[32m${line}\x1b[0m`),
  "decomposed accents": (text) => text.normalize("NFD"),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  tabs: eachLine((line) => `\t${line.replaceAll(" ", "\t")}`),
  hyphens: (text) => text.replace(/[—–−]/g, "-"),
  "em dashes": (text) => text.replace(/[–−]/g, "—"),
  "dashes as bullets": eachLine((line) => line.replace(/^(> )?[•-] /, "$1– ")),
  "stars as bullets": eachLine((line) => line.replace(/^(> )?[•-] /, "$1* ")),
  "curly inch marks": eachLine((line) => line.replace(/([\dX]) inch(es)?/g, "$1”").replaceAll("'", "’")),
  "inches as in.": eachLine((line) => line.replace(/([\dX]) inch(es)?\.?/g, "$1 in.")),
  "inches in words": eachLine((line) => line.replace(/\b([1-6]) inch/g, (_, digit) => `${WORDS[digit]} inch`)),
  "lower case": eachLine((line) => line.toLowerCase()),
  "upper case": eachLine((line) => line.toUpperCase()),
  "no blank lines": (text) => text.replace(/\n+/g, "\n"),
  "doubled blank lines": (text) => text.replaceAll("\n", "\n\n"),
  "wrapped at 50": wrapAt(50),
  "wrapped at 80": wrapAt(80),
  "a title above the start": (text) => `My Rules, third draft\n\n${text}`,
  "exported with bold headings": eachLine((line) => {
    const [, marks = "##", words] = /^(?:(#+) )?(.*)$/.exec(line);
    const escaped = line.replace(/^• /, "* ").replaceAll("+", "\\+");
    return isHeading(line) ? `${marks} **${words.replace(/[()]/g, "\\$&")}** {#anchor}\n` : `${escaped}  `;
  }),
  "exported with no headings": eachLine((line) => (isShouted(line) ? `**${line}**\n` : line.replace(/^> ?/, ""))),
};
