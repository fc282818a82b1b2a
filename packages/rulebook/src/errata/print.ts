import type { Erratum, MarkedWords } from "./errata.ts";

const NOTHING = "No rule has changed.";
const CREDIT = "Unofficial. A ruling is this project's reading, and not the author's rule.";

/** How a format writes plain words, words taken out and words put in. */
interface Pen {
  readonly plain: (text: string) => string;
  readonly lost: (text: string) => string;
  readonly gained: (text: string) => string;
}

const MARKDOWN: Pen = {
  plain: (text) => text.replace(/[\\`*_<>[\]&~|#]/g, "\\$&"),
  lost: (text) => `~~${text}~~`,
  gained: (text) => `**${text}**`,
};

const HTML: Pen = {
  plain: (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`),
  lost: (text) => `<del>${text}</del>`,
  gained: (text) => `<ins>${text}</ins>`,
};

/** The labelled lines of an entry. */
function linesOf({ kind, sentences }: Erratum, pen: Pen): (readonly [label: string, text: string])[] {
  const write = (words: readonly MarkedWords[], mark: Pen["lost"]): string =>
    words.map(({ text, marked }) => (marked ? mark(pen.plain(text)) : pen.plain(text))).join("");
  return sentences.flatMap(({ before, after }) => {
    const isWhole = kind === "added" || kind === "removed";
    const lines = [
      [after.length > 0 || isWhole ? "Was" : "Taken out", write(before, pen.lost)],
      [before.length > 0 ? "Now" : isWhole ? "Reads" : "Added", write(after, pen.gained)],
    ] as const;
    return lines.filter(([, text]) => text !== "");
  });
}

/** An entry as an item of a Markdown list. */
export function erratumAsItem(entry: Erratum): string {
  const lines = linesOf(entry, MARKDOWN).map(([label, text]) => `  - ${label}: ${text}\n`);
  return `- ${MARKDOWN.plain([`${entry.name}:`, ...entry.notes].join(" "))}\n${lines.join("")}`;
}

/** Errata as a Markdown document. */
export function errataToMarkdown(entries: readonly Erratum[], title = "Errata"): string {
  const written = entries.flatMap((entry) => [
    `## ${MARKDOWN.plain(entry.name)}`,
    MARKDOWN.plain(entry.notes.join(" ")),
    linesOf(entry, MARKDOWN)
      .map(([label, text]) => `- ${label}: ${text}`)
      .join("\n"),
  ]);
  return `${[`# ${MARKDOWN.plain(title)}`, ...(entries.length > 0 ? written : [NOTHING])].filter(Boolean).join("\n\n")}\n`;
}

const STYLE = `@page { margin: 18mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif; } }
body { font: 11pt/1.45 Georgia, serif; max-width: 42em; margin: auto; padding: 1em; color: #111; background: #fff; overflow-wrap: anywhere; }
h1 { border-bottom: 2px solid; }
section { break-inside: avoid; border-bottom: 1px solid #bbb; padding-bottom: 0.6em; }
h2 { font-size: 1.15em; margin: 0.8em 0 0.2em; }
p { margin: 0.2em 0; }
dl { display: grid; grid-template-columns: 5.5em 1fr; gap: 0.2em 0.5em; margin: 0.2em 0; }
dt { font-variant: small-caps; color: #444; }
dd { margin: 0; }
del { color: #8b1a1a; }
ins { font-weight: bold; }
footer { margin-top: 1.5em; font-size: 0.85em; }`;

/** Errata as a whole HTML page that prints well, with no script and nothing to fetch. */
export function errataToHtml(entries: readonly Erratum[], title = "Errata"): string {
  const sections = entries.map((entry) => {
    const notes = entry.notes.length > 0 ? `<p>${HTML.plain(entry.notes.join(" "))}</p>` : "";
    const lines = linesOf(entry, HTML).map(([label, text]) => `<dt>${label}</dt><dd>${text}</dd>`);
    return `<section><h2>${HTML.plain(entry.name)}</h2>${notes}${lines.length > 0 ? `<dl>${lines.join("")}</dl>` : ""}</section>`;
  });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${HTML.plain(title)}</title>
<style>
${STYLE}
</style>
</head>
<body>
<main>
<h1>${HTML.plain(title)}</h1>
${sections.join("\n") || `<p>${NOTHING}</p>`}
</main>
<footer>${CREDIT}</footer>
</body>
</html>
`;
}
