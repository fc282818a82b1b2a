import type { Block, Quantity } from "../core/index.ts";
import { matchQuantities, NUMBER_WORDS, plainLowerCase } from "../core/quantities.ts";
import { blocksText, withoutAsides } from "../parse/blocks.ts";
import { briefHashOf } from "../text/hash.ts";

/** A number in a text. One that is spelled out and has no unit, as in "choose one", is `loose`. */
export interface Numeral extends Omit<Quantity, "context" | "position"> {
  readonly loose?: boolean;
  /** Set where it is none of the rule's quantities. */
  readonly unread?: boolean;
}

/** A text split into its words, with `#` for each number, and those numbers in order. */
export interface Wording {
  readonly words: string;
  readonly numerals: readonly Numeral[];
}

const LIST_NUMBER = /^ *\d+\. /gm;
const LOOSE_NUMBER = new RegExp(String.raw`(?<![\p{L}-])(?:${NUMBER_WORDS.join("|")})(?![\p{L}-])`, "giu");

/** The prose of a rule or ruling. */
interface Prose {
  readonly blocks: readonly Block[];
  readonly options?: readonly { readonly id: string; readonly text: string }[];
}

/** All that a rule or ruling says. Its flavour is no part of it, and nor is a ruling's reason. */
export function statedText(source: Prose, withTables: boolean): string {
  const blocks = withoutAsides(source.blocks).filter(({ type }) => withTables || type !== "table");
  const options = source.options?.map(({ id, text }) => `${id}: ${text}`) ?? [];
  return [blocksText(blocks), ...options].join("\n");
}

/** The `wording` of a rule's facts. A loose number counts as a word, since no code reads it; a ruling's default does not count. */
export function wordingOf({ blocks, options }: Prose): string {
  const sorted = options?.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const { words, numerals } = readWording(statedText({ blocks, options: sorted }, false));
  return briefHashOf(`${words}${numerals.filter(({ unread }) => unread).map(({ value }) => value)}`);
}

/** The numbers that a rule spells out and that are none of its quantities, such as the "one" of "one or more friends". */
export function looseNumbersOf(source: Prose): number[] {
  const sorted = source.options?.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const { numerals } = readWording(statedText({ blocks: source.blocks, options: sorted }, true));
  return numerals.filter(({ unread }) => unread).map(({ value }) => value);
}

/** Reads a text so that letter case, punctuation, layout and the way a number is written make no difference. */
export function readWording(written: string, listsEachFace = false): Wording {
  const text = written.replace(LIST_NUMBER, "");
  const numerals: Numeral[] = [];
  let masked = "";
  let done = 0;
  const addWordsUpTo = (end: number): void => {
    masked += text
      .slice(done, end)
      .replace(/#/g, "")
      .replace(LOOSE_NUMBER, (word) => {
        numerals.push({ value: NUMBER_WORDS.indexOf(word.toLowerCase()), unit: "none", loose: true, unread: true });
        return " # ";
      });
  };
  for (const { quantity, offset, length } of matchQuantities(text)) {
    const { context: _, ...numeral } = quantity;
    addWordsUpTo(offset);
    const isLoose = numeral.unit === "none" && /\p{L}/u.test(text.charAt(offset));
    numerals.push(isLoose ? { ...numeral, loose: true } : numeral);
    const figures = text.slice(offset, offset + length);
    if (listsEachFace && figures.includes(" or ")) masked += figures.replace(/\d/g, " # ");
    else masked += numeral.unit === "inches" ? " #inches " : " # ";
    done = offset + length;
  }
  addWordsUpTo(text.length);
  const words = plainLowerCase(masked)
    .replace(/#inches[ -]*(?:inch(?:es)?\b|ins?\b)?/g, "# ")
    .replace(/\bx ?(?:"|-?inch(?:es)?\b|in\.)/g, "x inches")
    .replace(/'/g, "")
    .match(/[\p{L}\d#]+/gu);
  // A number that changes takes its noun along, from "1 die" to "2 dice".
  const nouns = (words ?? []).map((word, at, all) =>
    all.slice(Math.max(0, at - 3), at).includes("#") ? singular(word) : word,
  );
  return { words: nouns.join(" "), numerals };
}

function singular(word: string): string {
  return word === "dice" ? "die" : word.replace(/ies$/, "y").replace(/(?<=ss|ch|ro)es$|(?<=\p{L}{2}[^s])s$/u, "");
}
