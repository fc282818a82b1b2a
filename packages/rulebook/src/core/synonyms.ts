import type { Book, BookFacts } from "./definitions.ts";
import { nameKey } from "./names.ts";

/** A book's other names, each with the name in use: the rows of the ruling `synonyms`, and what rules were formerly called. */
export function readSynonyms({ rules, rulings }: Pick<BookFacts, "rules" | "rulings">): Book["synonyms"] {
  const rows = rulings.find(({ id }) => id === "synonyms")?.tables[0]?.rows ?? [];
  return [
    ...rows.flatMap(([names = "", to]) => (to ? names.split(/, */).map((from) => ({ from, to })) : [])),
    ...rules.flatMap(({ name, formerNames = [] }) => formerNames.map((from) => ({ from, to: name }))),
  ];
}

/** Gives the names that mean the same as a written one, itself first. A synonym works in both directions. */
export function synonymsIn(book: Pick<BookFacts, "rules" | "rulings">): (written: string) => string[] {
  return synonymsAmong(readSynonyms(book));
}

/** As {@link synonymsIn}, for pairs that have been read. */
export function synonymsAmong(pairs: Book["synonyms"]): (written: string) => string[] {
  return (written) => {
    const key = nameKey(written);
    const inUse = pairs.find(({ from }) => nameKey(from) === key)?.to ?? written;
    const others = pairs.filter(({ to }) => nameKey(to) === nameKey(inUse)).map(({ from }) => from);
    return [...new Set([written, inUse, ...others])];
  };
}
