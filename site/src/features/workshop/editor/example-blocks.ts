// A rule's examples stand last in its Markdown. The editor is shown only the words above them, unless asked for all.
const BLOCK = /^```example\n[^`]*?^```$\n*/gm;

/** Where the run of examples that ends a text begins, with the blank line before it. */
function startOfExamples(markdown: string): number {
  let start = markdown.length;
  for (const block of [...markdown.matchAll(BLOCK)].reverse()) {
    if (block.index + block[0].length !== start) break;
    start = block.index;
  }
  return start < markdown.length && markdown.slice(start - 2, start) === "\n\n" ? start - 2 : markdown.length;
}

export function proseOf(markdown: string): string {
  return markdown.slice(0, startOfExamples(markdown));
}

export function withProse(markdown: string, prose: string): string {
  return prose + markdown.slice(startOfExamples(markdown));
}

export function withExample(markdown: string, yaml: string): string {
  return `${markdown.trimEnd()}\n\n\`\`\`example\n${yaml.replaceAll("`", "'")}\n\`\`\`\n`;
}

/** The text without the example of this title. */
export function withoutExample(markdown: string, title: string): string {
  const titleOf = (block: string): string | undefined => /^title: *(.*?) *$/m.exec(block)?.[1];
  const block = [...markdown.matchAll(BLOCK)].find(([text]) =>
    [title, JSON.stringify(title), `'${title}'`].includes(titleOf(text) ?? ""),
  );
  if (!block) return markdown;
  return `${(markdown.slice(0, block.index) + markdown.slice(block.index + block[0].length)).trimEnd()}\n`;
}
