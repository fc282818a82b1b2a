import { type Block, type Book, type Rule, type Span, toId } from "coffin-canyon/rules";
import { books, getRule } from "./books.ts";
import type { Game } from "./paths.ts";

export type Chapter = Book["chapters"][number];

export function chapterOf(rule: Rule, game: Game = "coffin-canyon"): Chapter {
  const chapter = books[game].chapters.find(({ id }) => id === rule.chapter);
  if (!chapter) throw new Error(`The rule "${rule.key}" is in no chapter.`);
  return chapter;
}

/** The rule that holds a chapter's opening text. Its page is the chapter's page. */
export function openingOf(chapter: Chapter, game: Game = "coffin-canyon"): Rule {
  return getRule(chapter.rules[0] ?? chapter.id, game);
}

/** The rules whose headings stand under this one's, in order. */
export function rulesUnder(rule: Rule, game: Game = "coffin-canyon"): Rule[] {
  const { rules } = chapterOf(rule, game);
  const following = rules.slice(rules.indexOf(rule.key) + 1).map((key) => getRule(key, game));
  const end = following.findIndex(({ depth }) => depth <= rule.depth);
  return end === -1 ? following : following.slice(0, end);
}

export function rulesOfKind(kind: Rule["kind"]): Rule[] {
  return books["coffin-canyon"].rules.filter((rule) => rule.kind === kind);
}

/** The rules that name this one. */
export function mentionsOf(rule: Rule, game: Game): Rule[] {
  return books[game].rules.filter((other) => other.key !== rule.key && other.references.includes(rule.key));
}

/** A rule's own words, without rulings and examples. */
export function proseOf(rule: Rule): Block[] {
  return rule.blocks.filter(({ type }) => type !== "ruling" && type !== "example");
}

/** A rule's first paragraph, with the list or table that it introduces. */
export function leadOf(rule: Rule): Block[] {
  const [first, second] = proseOf(rule);
  if (!first) return [];
  return second && (second.type === "list" || second.type === "table") ? [first, second] : [first];
}

export function spansOf(block: Block): Span[] {
  if (block.type === "paragraph") return [...block.spans];
  if (block.type === "quote") return block.blocks.flatMap(spansOf);
  if (block.type === "list") return block.items.flatMap((item) => [...item.flatMap(spansOf), { text: " " }]);
  if (block.type === "table") return block.rows.flat().flatMap((cell) => [...cell, { text: " " }]);
  return [];
}

/** The words that a rule sets in bold, which is how the book introduces a term that has no heading. */
export function termsDefinedBy(rule: Rule): string[] {
  // A bold phrase arrives in several spans where part of it is a link.
  const marked = rule.blocks.flatMap((block) => [
    ...spansOf(block).map(({ text, style }) => (style === "strong" ? text : "\n")),
    "\n",
  ]);
  const phrases = marked
    .join("")
    .split("\n")
    .map((phrase) => phrase.trim().replace(/[.:]$/, ""));
  return [...new Set(phrases)].filter((phrase) => /\p{L}{3}/u.test(phrase));
}

/** The opening sentences of a text, about as many as fit a line or two. */
export function summarise(text: string, length = 170): string {
  const flat = text
    .replace(/([^.:;,\s])\n/g, "$1;\n")
    .replace(/^\s*(?:[-•]|\d+\.) /gm, "")
    .replace(/\s+/g, " ")
    .trim();
  if (flat.length <= length) return flat;
  const start = flat.slice(0, length + 1);
  const sentenceEnd = start.lastIndexOf(". ");
  return sentenceEnd > length / 3 ? start.slice(0, sentenceEnd + 1) : `${start.slice(0, start.lastIndexOf(" "))}…`;
}

/** Astro's static paths for the pages of one kind of rule. */
export function pagesOfKind(kind: Rule["kind"]): { params: { id: string }; props: { rule: Rule; game?: Game } }[] {
  // A renamed rule keeps its first address, and answers at those of its later names too.
  const pages = rulesOfKind(kind).flatMap((rule) => {
    const later = rule.formerNames ? [...rule.formerNames, rule.name].map(toId) : [];
    return [...new Set([rule.id, ...later])].map((id) => ({ params: { id }, props: { rule } }));
  });
  const added = books.supplement.rules.filter(
    (rule) => rule.kind === kind && kind !== "section" && !pages.some(({ params }) => params.id === rule.id),
  );
  return [
    ...pages,
    ...added.map((rule) => ({ params: { id: rule.id }, props: { rule, game: "supplement" as const } })),
  ];
}
