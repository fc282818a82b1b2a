import { book } from "@coffin-canyon/definitions/book";
import { sources } from "@coffin-canyon/definitions/sources";
import { parseBook, type Source } from "@coffin-canyon/rulebook";
import { builtInRules } from "./built-in.ts";
import { atDepth, type Draft, linesOf, sourceOf, standingAlone, stretchOf } from "./drafts.ts";

const NEW_SECTIONS = { file: "rules-source/house-rules.md", text: "# House Rules\n" };

/**
 * The files of `rules-source` that some drafts change, each whole. A changed rule takes the place of the book's. A new
 * one follows the last rule of its kind, and a new section goes into a chapter of its own.
 */
export function sourceFilesWith(drafts: readonly Draft[]): Source[] {
  const edits = drafts.map((draft) => {
    const rule = parseBook(sourceOf(draft)).rules.find(({ blocks }) => blocks.length > 0);
    const own = builtInRules.get(rule?.key ?? "");
    const neighbour = own ?? book.rules.findLast(({ kind }) => kind !== "section" && kind === rule?.kind);
    const text = atDepth(standingAlone(draft).trimStart(), neighbour?.depth ?? 2);
    if (!neighbour) return { file: NEW_SECTIONS.file, from: undefined, to: undefined, text };
    const { from, to } = stretchOf(neighbour);
    return { file: neighbour.position.file, from: own ? from : to, to, text };
  });
  const chapter = sources.some(({ file }) => file === NEW_SECTIONS.file) ? [] : [NEW_SECTIONS];
  return [...sources, ...chapter].flatMap(({ file, text }) => {
    const lines = linesOf(text);
    const placed = edits
      .filter((edit) => edit.file === file)
      .map(({ from = lines.length, to = lines.length, text: put }) => ({ from, to, put }));
    // From the end, so that each place still holds; the reversal keeps new rules in the editor's order.
    for (const { from, to, put } of placed.toReversed().sort((one, other) => other.from - one.from))
      lines.splice(from, to - from, ...linesOf(put));
    return placed.length > 0 ? [{ file, text: lines.join("\n") }] : [];
  });
}
