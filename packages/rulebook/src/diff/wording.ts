import type { Quantity, Rule, Ruling } from "../core/index.ts";
import { matchQuantities, NUMBER_WORDS, plainLowerCase } from "../core/quantities.ts";
import { blocksText } from "../parse/blocks.ts";

/** A number in a text. One that is spelled out and has no unit, as in "choose one", is `loose`. */
export interface Numeral extends Omit<Quantity, "context" | "position"> {
  readonly loose?: boolean;
}

/** A text split into its words, with `#` for each number, and those numbers in order. */
export interface Wording {
  readonly words: string;
  readonly numerals: readonly Numeral[];
}

const LIST_NUMBER = /^ *\d+\. /gm;
const LOOSE_NUMBER = new RegExp(String.raw`(?<![\p{L}-])(?:${NUMBER_WORDS.join("|")})(?![\p{L}-])`, "giu");

/** All that a rule or ruling says. A ruling's reason is no part of it. */
export function statedText(source: Rule | Ruling, withTables: boolean): string {
  const blocks = source.blocks.filter(({ type }) => withTables || type !== "table");
  const options = "options" in source ? source.options.map(({ id, text }) => `${id}: ${text}`) : [];
  return [blocksText(blocks), ...options].join("\n");
}

/** Reads a text so that letter case, punctuation, layout and the way a number is written make no difference. */
export function readWording(written: string): Wording {
  const text = written.replace(LIST_NUMBER, "");
  const numerals: Numeral[] = [];
  let masked = "";
  let done = 0;
  const addWordsUpTo = (end: number): void => {
    masked += text
      .slice(done, end)
      .replace(/#/g, "")
      .replace(LOOSE_NUMBER, (word) => {
        numerals.push({ value: NUMBER_WORDS.indexOf(word.toLowerCase()), unit: "none", loose: true });
        return " # ";
      });
  };
  for (const { quantity, offset, length } of matchQuantities(text)) {
    const { context: _, ...numeral } = quantity;
    addWordsUpTo(offset);
    const isLoose = numeral.unit === "none" && /\p{L}/u.test(text.charAt(offset));
    numerals.push(isLoose ? { ...numeral, loose: true } : numeral);
    masked += numeral.unit === "inches" ? " #inches " : " # ";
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
