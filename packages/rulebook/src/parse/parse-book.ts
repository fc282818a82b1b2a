import { type Book, type Chapter, type Rule, type Ruling, readSynonyms } from "../core/index.ts";
import { withDescriptions } from "../english/readings.ts";
import { type Layout, layOut, type Source } from "../layout/lay-out.ts";
import { tally } from "../layout/plain-headings.ts";
import { LIMITS, refusePast } from "../limits.ts";
import { type Body, readBody } from "./body.ts";
import { kindsOf, toRule } from "./rule.ts";
import { readSections, type Section } from "./sections.ts";
import { boldTerms, linkTerms, termKey } from "./terms.ts";

/** A rule with the text that it was read from. */
export interface Entry {
  readonly rule: Rule;
  readonly section: Section;
  readonly body: Body;
}

/** A book with all that a check needs in order to cite places in it. */
export interface Manuscript {
  readonly book: Book;
  readonly entries: readonly Entry[];
  readonly layouts: readonly Layout[];
}

interface ReadFile {
  readonly text: string;
  readonly layout: Layout;
  readonly entries: readonly Entry[];
}

/** Holds the files that were last read, so that after a save only the changed one is parsed again. */
export type FileCache = Map<string, ReadFile>;

/**
 * Reads a rulebook, in Markdown or plain text, into definitions. It takes one text or the files of a book in order.
 * Whatever the text holds it returns a book; it throws an `InputError` only past a limit of size or nesting,
 * and for a dictionary whose JSON is broken.
 */
export function parseBook(sources: string | Source | readonly Source[]): Book {
  return readManuscript(sources).book;
}

/** As `parseBook`, keeping the text behind each rule. */
export function readManuscript(sources: string | Source | readonly Source[], cache?: FileCache): Manuscript {
  const files = typeof sources === "string" ? [{ file: "rulebook", text: sources }] : [sources].flat();
  let length = 0;
  for (const { file, text } of files) {
    length += text.length;
    refusePast(length, LIMITS.bookLength, "characters in one rulebook", { file });
  }
  const read = files.map((source) => {
    const earlier = cache?.get(source.file);
    const file = earlier?.text === source.text ? earlier : readFile(source);
    cache?.set(source.file, file);
    return file;
  });
  const layouts = read.map(({ layout }) => layout);
  const drafts = read.flatMap(({ entries }) => entries);
  const { rules, chapters } = intoChapters(withTerms(withUniqueKeys(withDescriptions(drafts)), drafts));
  const rulings = drafts.flatMap(({ body }, index) =>
    body.rulings.map(({ ruling }): Ruling => ({ ...ruling, rule: rules[index]?.key ?? "" })),
  );
  const format = (["plain", "dictionary"] as const).find((each) => layouts.some(({ format }) => format === each));
  const book = linkTerms({
    format: format ?? "markdown",
    chapters,
    rules,
    rulings,
    synonyms: readSynonyms({ rules, rulings }),
  });
  return {
    book,
    layouts,
    entries: drafts.map((draft, index) => ({ ...draft, rule: book.rules[index] ?? draft.rule })),
  };
}

function readFile(source: Source): ReadFile {
  const layout = layOut(source);
  const sections = readSections(layout);
  const kinds = kindsOf(sections);
  const entries = sections.map((section, index) => {
    const body = readBody(section);
    return { section, body, rule: toRule(section, body, kinds[index] ?? "section") };
  });
  return { text: source.text, layout, entries };
}

/** Where a name is repeated, an ability, trait or Unit Type keeps the bare key before a section does. */
function withUniqueKeys(rules: readonly Rule[]): Rule[] {
  const seen = new Map<string, number>();
  const keys = new Map<Rule, string>();
  for (const rule of rules.toSorted((a, b) => Number(a.kind === "section") - Number(b.kind === "section"))) {
    const count = (seen.get(rule.key) ?? 0) + 1;
    seen.set(rule.key, count);
    keys.set(rule, count === 1 ? rule.key : `${rule.key}~${count}`);
  }
  return rules.map((rule) => ({ ...rule, key: keys.get(rule) ?? rule.key }));
}

/** Bold type defines a term, unless several rules use the same words so: those are labels, such as "Fail". */
function withTerms(rules: readonly Rule[], drafts: readonly Entry[]): Rule[] {
  const bold = drafts.map(({ body }) =>
    boldTerms([...body.passages, ...body.rulings.flatMap(({ passages }) => passages)]),
  );
  const uses = tally(bold.flat().map(termKey));
  return rules.map((rule, index) => {
    const terms =
      bold[index]?.filter((term) => uses.get(termKey(term)) === 1 && termKey(term) !== termKey(rule.name)) ?? [];
    return terms.length > 0 ? { ...rule, terms } : rule;
  });
}

function intoChapters(loose: readonly Rule[]): { rules: Rule[]; chapters: Chapter[] } {
  const chapters: (Chapter & { rules: string[] })[] = [];
  const rules = loose.map((rule) => {
    const { key, name, category } = rule;
    if (rule.depth === 1 && rule.kind !== "ability")
      chapters.push({ id: key, name, ...(category && { category }), rules: [] });
    else if (category || chapters.length === 0)
      chapters.push({ id: key, name, ...(category && { category }), rules: [] });
    const chapter = chapters.at(-1);
    chapter?.rules.push(key);
    const letter = rule.kind === "ability" ? chapter?.category : undefined;
    return { ...rule, chapter: chapter?.id ?? key, ...(letter && { category: letter }) };
  });
  return { rules, chapters };
}
