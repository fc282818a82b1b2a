import type { Rule } from "coffin-canyon/rules";
import { anchorOf, books, getRule } from "../../lib/books.ts";
import { openingOf, rulesOfKind } from "../../lib/outline.ts";

export interface BookChapter {
  /** Its number, or the letter of a category of abilities. */
  readonly label: string;
  /** The name of its pages in CSS. */
  readonly page: string;
  readonly opening: Rule;
  readonly rules: readonly Rule[];
  /** What the contents list under it. Abilities have the index. */
  readonly sections: readonly Rule[];
}

const all = books["coffin-canyon"].chapters;
const numbered = all.filter(({ category }) => !category);

export const chapters: readonly BookChapter[] = all.map((chapter, index) => {
  const rules = chapter.rules.slice(1).map((key) => getRule(key));
  return {
    label: chapter.category ?? String(numbered.indexOf(chapter) + 1),
    page: `chapter-${index}`,
    opening: openingOf(chapter),
    rules,
    sections: rules.filter(({ kind, depth }) => kind !== "ability" && depth === 2),
  };
});

/** Every ability from A to Z, under its former names too. */
export const abilityIndex: readonly { readonly name: string; readonly rule: Rule }[] = rulesOfKind("ability")
  .flatMap((rule) => [rule.name, ...(rule.formerNames ?? [])].map((name) => ({ name, rule })))
  .sort((a, b) => a.name.localeCompare(b.name, "en"));

export function bookAnchor(rule: Rule): string {
  return `rule-${anchorOf(rule)}`;
}

/** An editor's heading as a CSS string, in which no character can end the string or the style. */
function quoted(text: string): string {
  return `"${text.replace(/[^\p{L}\d ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`;
}

/** The style that heads each chapter's pages with its name. */
export const runningHeads: string = chapters
  .map(({ page, label, opening }) => {
    const head = quoted(`${label}. ${opening.name}`);
    return `@page ${page} { @top-right { content: ${head}; } } .book .${page} { page: ${page}; }`;
  })
  .join("\n");
