import { english } from "@coffin-canyon/definitions/english";
import { shelf, wordGroups } from "@coffin-canyon/definitions/shelf";
import { type Book, overlayBook, type Rule, type Ruling, toEnglish } from "@coffin-canyon/rulebook/core";
import { type CatalogEntry, type CatalogPart, CORE_BOOK, type SearchCatalog } from "./catalog.ts";
import { passagesOf } from "./passages.ts";
import { createSpeller } from "./speller.ts";
import { optionSentence, rulingTitle } from "./titles.ts";

export type Shelved = (typeof shelf)[number] & Pick<CatalogOptions, "rulings">;

/** How to make a catalog. */
export interface CatalogOptions {
  /** House rules, laid over the Coffin Canyon rulebook in order. */
  readonly books?: readonly Book[];
  /** The options picked for its rulings, by id. An answer quotes the picked one, or else the default. */
  readonly rulings?: Readonly<Record<string, string>>;
  /** Keeps only the English words that the speller would get wrong. That takes a second, and halves the catalog. */
  readonly compact?: boolean;
}

function rulingPart(ruling: Ruling, { name, questions, rulings }: Shelved): CatalogPart {
  const { id, provisional, options, blocks } = ruling;
  const passages = passagesOf(blocks);
  const inForce = options.find((option) => option.id === rulings?.[id]) ?? options[0];
  if (inForce) passages.push([...passages.splice(-1), optionSentence(inForce)].join(" "));
  const title = rulingTitle(id, name);
  return { ruling: { id, title, provisional }, passages, questions: [title, ...(questions.rulings[id] ?? [])] };
}

function entryOf(rule: Rule, shelved: Shelved): CatalogEntry {
  const { id, key, name, kind, timing, category, qualifier, description } = rule;
  const { book, questions } = shelved;
  const reading = description ? toEnglish(description, { kind, rules: book.rules }).split("\n") : [];
  const unsaid = reading.filter((line) => !rule.text.includes(line));
  const oldNames = book.synonyms.filter(({ to }) => to === name || rule.terms?.includes(to)).map(({ from }) => from);
  return {
    ...{ id, key, name, kind, timing, category, book: shelved.name },
    ...(qualifier === "Draft" && { isDraft: true }),
    aliases: [...oldNames, ...(rule.terms ?? []), ...(qualifier && kind === "canyon-state" ? [qualifier] : [])],
    opensChapter: book.chapters.some(({ rules }) => rules.length > 1 && rules[0] === key),
    parts: [
      { passages: passagesOf(rule.blocks), questions: [...(questions.rules[key] ?? []), ...unsaid] },
      ...book.rulings.filter((ruling) => ruling.rule === key).map((ruling) => rulingPart(ruling, shelved)),
    ],
  };
}

export function catalogOf(books: readonly Shelved[]): SearchCatalog {
  const synonyms = books.flatMap(({ book }) => book.synonyms.map(({ from, to }) => [from, to]));
  return {
    version: 1,
    entries: books.flatMap((shelved) => shelved.book.rules.map((rule) => entryOf(rule, shelved))),
    gaps: books.flatMap(({ name, questions }) => questions.gaps.map((gap) => ({ ...gap, book: name }))),
    wordGroups: [...wordGroups, ...synonyms],
    english,
  };
}

/** The catalog of every built-in book, with the questions that each rule answers. */
export function searchCatalog({ books = [], rulings, compact = false }: CatalogOptions = {}): SearchCatalog {
  const own = new Set(
    books.flatMap(({ rules }) => rules.filter(({ kind }) => kind !== "section").map(({ key }) => key)),
  );
  const catalog = catalogOf(
    shelf.map((each) => {
      const { name, book } = each;
      if (name === CORE_BOOK) return { ...each, rulings, book: books.reduce(overlayBook, book) };
      // A house rule takes the place of the supplement's rule of that name.
      return book.isSupplement
        ? { ...each, book: { ...book, rules: book.rules.filter(({ key }) => !own.has(key)) } }
        : each;
    }),
  );
  if (!compact) return catalog;
  const { mend } = createSpeller({ ...catalog, english: "" });
  const mistaken = english.split(" ").filter((word) => mend(word, true) !== word);
  return { ...catalog, english: mistaken.join(" ") };
}
