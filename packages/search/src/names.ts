import type { CatalogEntry, CatalogPart } from "./catalog.ts";
import { isFiller, phraseOf, stem, wordsOf } from "./words.ts";

/** The ways in which a query can be a name, from the loosest to the surest. */
export const FIT = { start: 1, ruling: 2, alias: 3, stems: 4, keywords: 5, whole: 6 };
const SHORTEST_START = 2;

export interface Naming {
  /** 0 where the query is not the rule's name. Any other fit outranks every match in the text. */
  readonly fit: number;
  /** The ruling that was named, if it was one. */
  readonly part?: CatalogPart | undefined;
  /** Where the name stands within a longer question, the question's other words. */
  readonly askedOfIt?: readonly string[] | undefined;
}

interface Spellings {
  readonly whole: string;
  readonly keywords: string;
  readonly stems: string;
}

function spellingsOf(words: readonly string[]): Spellings {
  // The number in "Armored 2" is the card's X, not part of the name.
  const keywords = words.filter((word, at) => !isFiller(word) && !(at > 0 && /^(?:\d+|x)$/.test(word)));
  return { whole: words.join(""), keywords: keywords.join(""), stems: keywords.map(stem).join(" ") };
}

/** The names that stand in the words, each with the other words. "Take Cover" is no mention of Cover. */
function mentionsIn(words: readonly string[], longestFirst: readonly string[]): Map<string, string[]> {
  const without = (text: string, name: string): string =>
    text.replaceAll(` ${name} `, " | ").replaceAll(` ${name}s `, " | ");
  const asked = ` ${words.join(" ")} `;
  const mentions = new Map<string, string[]>();
  let unclaimed = asked;
  for (const name of longestFirst) {
    const rest = without(unclaimed, name);
    if (rest !== unclaimed) mentions.set(name, wordsOf(without(asked, name)));
    unclaimed = rest;
  }
  return mentions;
}

/** Returns a function that tells, for a query's words, how surely they name each entry. */
export function createNamer(entries: readonly CatalogEntry[]): (words: readonly string[]) => Naming[] {
  const spell = (text: string): Spellings => spellingsOf(wordsOf(text));
  const known = entries.map(({ name, id, aliases, parts, opensChapter }) => ({
    name: spell(name),
    phrase: phraseOf(name),
    id: spell(id),
    opensChapter,
    aliases: aliases.map(spell),
    rulings: parts.flatMap((part) =>
      part.ruling ? [part.ruling.id, part.ruling.title].map((text) => ({ part, whole: spell(text).whole })) : [],
    ),
  }));
  const longestFirst = known.map(({ phrase }) => phrase).sort((one, other) => other.length - one.length);
  return (words) => {
    const mentions = mentionsIn(words, longestFirst);
    const asked = spellingsOf(words);
    const isSame = ({ whole, stems }: Spellings): boolean =>
      whole === asked.whole || (stems !== "" && stems === asked.stems);
    return known.map(({ name, phrase, id, aliases, rulings, opensChapter }) => {
      if (name.whole === asked.whole || id.whole === asked.whole) return { fit: FIT.whole };
      // "How does combat work" wants a rule, not the chapter's opening words.
      if (opensChapter && words.length > 1) return { fit: 0 };
      if (name.keywords !== "" && name.keywords === asked.keywords) return { fit: FIT.keywords };
      if (isSame(name)) return { fit: FIT.stems };
      if (aliases.some(isSame)) return { fit: FIT.alias };
      const ruling = rulings.find(({ whole }) => whole === asked.whole);
      if (ruling) return { fit: FIT.ruling, part: ruling.part };
      const starts = asked.whole.length >= SHORTEST_START && name.whole.startsWith(asked.whole);
      return { fit: starts && !opensChapter ? FIT.start : 0, askedOfIt: mentions.get(phrase) };
    });
  };
}
