import { type Position, toId } from "../core/index.ts";
import { type Diagnostic, warning } from "../diagnostic.ts";
import { readFormerNames } from "../layout/title.ts";
import type { Context } from "./context.ts";
import { writtenHeading } from "./headings.ts";

/** The synonyms that apply: a book's own, or else its base's. */
export function synonymsOf({ book, base }: Context): Context["book"]["synonyms"] {
  return book.synonyms.length > 0 ? book.synonyms : (base?.synonyms ?? []);
}

/** Finds names that the ruling `synonyms` has retired, once in each rule. */
export function checkSynonyms(context: Context): Diagnostic[] {
  // A short form ("LoS") and a gloss in lower case ("mechanical") retire nothing.
  const retired = synonymsOf(context)
    .filter(({ from, to }) => /^\p{Lu}/u.test(to) && /^\p{L}[\p{L} -]*$/u.test(from) && toId(from) !== initialsOf(to))
    .map(({ from, to }) => {
      const pattern = String.raw`(?<!\p{L})(?:${from}(?:s|e?d|ing)?|${from.toUpperCase()}(?:S|E?D|ING)?)(?!\p{L})`;
      return { from, to, pattern: new RegExp(pattern, "u") };
    });
  return context.entries.flatMap((entry) => {
    const { position, title } = entry.section;
    const rulings = entry.body.rulings.filter(({ ruling }) => ruling.id !== "synonyms");
    const places = [
      {
        text: title ? writtenHeading(entry) : "",
        locate: (at: number): Position => ({ ...position, column: position.column + at }),
      },
      ...entry.body.passages.filter(({ text }) => readFormerNames(text).length === 0),
      ...rulings.flatMap(({ passages }) => passages),
    ];
    return retired.flatMap(({ from, to, pattern }) => {
      const place = places.find(({ text }) => pattern.test(text));
      const message = `"${from}" is an old name for ${to}.`;
      return place ? [warning("old-synonym", place.locate(place.text.search(pattern)), message, `Write "${to}".`)] : [];
    });
  });
}

function initialsOf(name: string): string {
  return toId(name).replace(/(?<=[^-])[^-]+|-/g, "");
}
