import { parseCard, type Rules } from "coffin-canyon";
import { type RuleTexts, ruleTexts } from "coffin-canyon/forces";
import type { Book } from "coffin-canyon/rules";
import { useEffect, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";
import { houseRules } from "../../lib/house-rules.ts";
import { TIMING_LABELS } from "../../lib/labels.ts";
import { forceRules } from "./rulebooks.ts";
import type { SavedText } from "./saved-texts.ts";

/** What rosters are read and printed with. */
export interface Shelf {
  readonly rules: Rules;
  readonly texts: RuleTexts;
  readonly fault?: string;
}

function isInRulebook(id: string): boolean {
  try {
    const { abilities, types } = parseCard(`Q1, ${id}`);
    return abilities.length + types.length > 0;
  } catch {
    return false;
  }
}

/** One of the author's dictionaries without the names that the rulebook defines, or undefined for any other file. */
export async function readDictionary(text: string, file: string): Promise<Book | undefined> {
  const { isDictionary, openBook } = await import("coffin-canyon/parser");
  if (!isDictionary(text)) return undefined;
  const book = openBook([{ file, text }]);
  return { ...book, rules: book.rules.filter(({ key, kind }) => kind !== "section" && !isInRulebook(key)) };
}

function shelfWith(builtIn: RuleTexts, books: readonly Book[]): Shelf {
  const changes = (houseRules()?.changes ?? []).filter(({ kind }) => kind === "ability" || kind === "unit-type");
  const house = changes.map(({ key, name, text, timing }) => [
    key,
    { name, text, timing: `${timing ? TIMING_LABELS[timing] : "Unit Type"}, house rule` },
  ]);
  return { rules: forceRules(books), texts: { ...builtIn, ...ruleTexts(books), ...Object.fromEntries(house) } };
}

/** The shelf with the saved dictionaries on it. The parser is fetched only if there are some; until then, undefined. */
export function useShelf(builtIn: RuleTexts, dictionaries: readonly SavedText[]): Shelf | undefined {
  const plain = useMemo(() => shelfWith(builtIn, []), [builtIn]);
  const [grown, setGrown] = useState(dictionaries.length > 0 ? undefined : plain);

  useEffect(() => {
    let isWanted = true;
    if (dictionaries.length === 0) setGrown(plain);
    else {
      Promise.all(dictionaries.toReversed().map(({ text, name }) => readDictionary(text, name)))
        .then((books) =>
          shelfWith(
            builtIn,
            books.filter((book) => book !== undefined),
          ),
        )
        .catch((error) => ({ ...plain, fault: `Your dictionaries could not be read. ${messageOf(error)}` }))
        .then((shelf) => isWanted && setGrown(shelf));
    }
    return () => {
      isWanted = false;
    };
  }, [builtIn, dictionaries, plain]);
  return grown;
}
