import { toId } from "./core/index.ts";
import { layOut, type Source } from "./layout/lay-out.ts";
import { HEADING, type MarkdownLine, withoutInlineMarkup } from "./layout/lines.ts";
import { readTitle } from "./layout/title.ts";

const LONGEST_FILE_NAME = 60;

/** Lays a rulebook out as Markdown files: one to a chapter, and one under `abilities/` to each category. */
export function importBook(source: Source): Source[] {
  const chapters: MarkdownLine[][] = [];
  for (const line of layOut(source).markdown) {
    if (line.depth === 1 || chapters.length === 0) chapters.push([]);
    chapters.at(-1)?.push(line);
  }
  const taken = new Set<string>();
  let count = 0;
  return chapters.map((lines) => {
    const heading = lines.find(({ depth }) => depth !== undefined)?.text ?? "";
    const { name, category } = readTitle(withoutInlineMarkup(HEADING.exec(heading)?.[2] ?? ""));
    const id = toId(name.slice(0, LONGEST_FILE_NAME)) || "rules";
    const lettered = category && `abilities/${category.toLowerCase()}-${id}.md`;
    const file = lettered && !taken.has(lettered) ? lettered : `${String(++count).padStart(2, "0")}-${id}.md`;
    taken.add(file);
    const text = lines.map((line) => (line.depth === undefined ? line.text : `\n${line.text}\n`)).join("\n");
    return { file, text: `${text.replace(/\n{3,}/g, "\n\n").trim()}\n` };
  });
}
