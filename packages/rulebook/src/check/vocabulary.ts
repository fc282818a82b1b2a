import { TIMING_LABELS, toId } from "../core/index.ts";
import { boldTerms } from "../parse/terms.ts";
import { isMinorWord } from "../text/casing.ts";
import { allPassages, booksInView, type Context } from "./context.ts";
import { definedName } from "./duplicates.ts";
import { synonymsOf } from "./synonyms.ts";

/** The names that a book defines. */
export interface Vocabulary {
  readonly names: readonly string[];
  /** Whether every word of a phrase, in some form, is part of a defined name. */
  readonly knows: (phrase: string) => boolean;
}

const NAME = String.raw`(\p{Lu}[\p{L}]*(?: \p{Lu}\p{L}*){0,3})`;
/** Sentences that give a name its meaning. */
const DEFINING = [
  new RegExp(`^(?:An? |The )?${NAME} (?:model )?(?:is|are|represents?|means?|occurs) `, "u"),
  new RegExp(String.raw`\b(?:called|named|known as|(?:is|are) the) (?:an? |the )?${NAME}`, "u"),
  new RegExp(` ${NAME}:$`, "u"),
];

/** The root of a word that its plural, its past tense and its noun share. */
function rootOf(word: string): string {
  return word
    .replace(/ies$/, "y")
    .replace(/(?<=[^s])s$/, "")
    .replace(/(?<=.{3})(?:ed|ment|ion|ous)$/, "")
    .replace(/(?<=.{3})e$/, "")
    .replace(/ck$/, "c")
    .replace(/(.)\1$/, "$1");
}

/** The roots of a name's words, without the minor ones. */
export function rootsOf(name: string): string[] {
  return toId(name)
    .split("-")
    .filter((word) => word.length > 1 && !isMinorWord(word) && !/^\d/.test(word))
    .map(rootOf);
}

/** Gathers every heading, bold term, ruling id, synonym and name that a sentence defines. */
export function readVocabulary(context: Context): Vocabulary {
  const books = booksInView(context);
  const passages = context.entries.flatMap(allPassages);
  const names = books.flatMap(({ rules }) => rules.flatMap(({ name, terms = [] }) => [name, ...terms]));
  const others = [
    ...Object.values(TIMING_LABELS),
    ...books.flatMap(({ rules, rulings }) => [
      ...rules.map(({ qualifier }) => qualifier),
      ...rulings.map(({ id }) => id),
    ]),
    ...synonymsOf(context).map(({ from }) => from),
    ...books.flatMap(({ rules }) =>
      rules.flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.map(([name]) => name))),
    ),
    ...boldTerms(passages),
    ...passages.flatMap(({ text }) => [definedName(text), ...DEFINING.map((pattern) => pattern.exec(text)?.[1])]),
    // What the base says in its own right is no fault of a part that is laid over it.
    ...books
      .slice(1)
      .flatMap(({ rules }) => rules.flatMap(({ text }) => text.match(/(?<=\p{Ll} )\p{Lu}\p{L}+/gu) ?? [])),
  ];
  const roots = new Set([...new Set([...names, ...others])].flatMap((name) => rootsOf(name ?? "")));
  return {
    names,
    knows: (phrase) => rootsOf(phrase).every((root) => roots.has(root) || roots.has(rootOf(root.replace(/ing$/, "")))),
  };
}
