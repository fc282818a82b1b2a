import { NUMBER_WORDS, SAME_AS } from "./lexicon.ts";

/** A word, number or mark. `start` and `end` are offsets in the paragraph that holds it. */
export interface Token {
  /** As the grammar spells it. Every number is `#`. */
  readonly word: string;
  readonly value?: number;
  /** As it was written. */
  readonly text: string;
  readonly paragraph: number;
  readonly start: number;
  readonly end: number;
}

const DASH = /[-‐-―−]/;
const PIECE =
  /\d*d\d+\b|\d+ \d\/\d\b|\d\/\d\b|\d*½|\d+,\d\b(?= ?(?:in|["”″]))|(?:\d+|(?<![\p{L}.)"”″]))\.\d+|\d+|re[-‐‑ ]roll\p{L}*|\p{L}+(?:['’]\p{L}+)?|['’′]{2}|--+|\S/giu;

function numberIn(piece: string): number | undefined {
  const [, whole = "0", top, bottom] = /^(?:(\d+) ?)?(\d)\/(\d)$/.exec(piece.replace("½", " 1/2").trim()) ?? [];
  if (top) return Number(whole) + Number(top) / Number(bottom);
  return /^[\d.,]*\d$/.test(piece) ? Number(piece.replace(",", ".")) : NUMBER_WORDS.get(piece);
}

/** A dash is a minus sign, the "to" of a span, a hyphen or a pause, by what stands beside it. */
function dashWords(before: string, after: string): string[] {
  if (/\d$/.test(before) && /^\d/.test(after)) return ["to"];
  if (/\d $/.test(before) && /^ \d+ ?[:,|]/.test(after)) return ["to"];
  if (/^(?:\d|x\b|d\d)/i.test(after) && !/\p{L}$/u.test(before)) return ["-"];
  return /[\p{L}\d]$/u.test(before) && /^\p{L}/u.test(after) ? [] : ["—"];
}

function wordsOf(piece: string, before: string, after: string, previous?: Token): string[] {
  const follows = previous?.word === "#" || /^(?:x|d3|d6)$/.test(previous?.word ?? "");
  if (/^(?:["”″“]|['’′]{2})$/.test(piece)) return follows || /\d\+$/.test(before) ? ["inches"] : [];
  if (piece === "in" && follows && (/\d$/.test(before) || /^\. \p{Ll}/u.test(after))) return ["inches"];
  if (piece === "." && /\d ?in$/.test(before) && /^ \p{Ll}/u.test(after)) return [];
  if (/^['’‘]$/.test(piece)) return follows ? ["feet"] : /s$/.test(before) && /^ \p{L}/u.test(after) ? ["'s"] : [];
  if (/^[—―]$|^--/.test(piece) && /\p{L}$/u.test(before)) return ["—"];
  if (DASH.test(piece[0] ?? "")) return dashWords(before, after);
  const plain = piece.replace("’", "'").replace(/^re\W/, "re");
  const same = SAME_AS.get(plain);
  if (same) return same.split(" ");
  return plain.endsWith("'s") ? [SAME_AS.get(plain.slice(0, -2)) ?? plain.slice(0, -2), "'s"] : [plain];
}

/** Splits a paragraph into tokens, blind to letter case and to the kind of dash, quote or inch mark. */
export function tokenize(source: string, paragraph = 0): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, index: start } of source.matchAll(PIECE)) {
    const piece = text.toLowerCase();
    const end = start + text.length;
    const place = { text, paragraph, start, end };
    const [, count, die] = /^(\d*)(d\d+)$/.exec(piece) ?? [];
    const value = numberIn(piece);
    if (die) {
      if (count) tokens.push({ word: "#", value: Number(count), ...place });
      tokens.push({ word: die, ...place });
    } else if (value !== undefined) tokens.push({ word: "#", value, ...place });
    else if (!/^\p{Cf}$/u.test(piece)) {
      const [before, after] = [source.slice(Math.max(0, start - 4), start), source.slice(end, end + 6)];
      for (const word of wordsOf(piece, before, after, tokens.at(-1))) tokens.push({ word, ...place });
    }
  }
  return tokens;
}
