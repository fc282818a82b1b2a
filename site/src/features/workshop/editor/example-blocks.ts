// A rule's examples stand last in its Markdown. The editor is shown only the words above them, unless asked for all.
const BLOCK = /^```example\n[^`]*?^```$\n*/gm;
const TITLE = /^title: *(.*?) *$/m;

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

/** Rewrites the example at this place, if that is the one with this title. */
function rewriting(markdown: string, index: number, title: string, rewrite: (block: string) => string): string {
  const block = [...markdown.matchAll(BLOCK)][index];
  const [, written = ""] = TITLE.exec(block?.[0] ?? "") ?? [];
  if (!block || ![title, JSON.stringify(title), `'${title}'`].includes(written)) return markdown;
  const [before, after] = [markdown.slice(0, block.index), markdown.slice(block.index + block[0].length)];
  return `${(before + rewrite(block[0]) + after).trimEnd()}\n`;
}

export function withoutExample(markdown: string, index: number, title: string): string {
  return rewriting(markdown, index, title, () => "");
}

export function withTitle(markdown: string, index: number, title: string, next: string): string {
  const line = `title: ${JSON.stringify(next.replaceAll("`", "'"))}`;
  return rewriting(markdown, index, title, (block) => block.replace(TITLE, () => line));
}
