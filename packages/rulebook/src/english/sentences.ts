import { toId } from "../core/index.ts";
import { CHARGE_INCHES } from "../generated/names.ts";
import { parse, WORDS } from "../generated/parser.js";
import { FIRST_WORD_CODE, OTHER_WORD } from "./codes.ts";
import { FINITE } from "./lexicon.ts";
import { type Names, nameAt } from "./names.ts";
import { Stop } from "./stop.ts";
import type { Part } from "./syntax.ts";
import { type Token, tokenize } from "./tokens.ts";

/** A paragraph of a rule, an item of a list or a row of a table. */
export interface Paragraph {
  readonly text: string;
  readonly kind: "paragraph" | "item" | "row";
  /** Set wholly in italics, which is the place for flavour and advice. */
  readonly isFlavour?: boolean;
}

export interface Sentence {
  readonly words: readonly Token[];
  readonly opensParagraph: boolean;
  /** It follows a semicolon. */
  readonly isJoined?: boolean;
}

/** The most words in one sentence, with its list. It bounds the parser's work. */
export const LONGEST_SENTENCE = 120;

const CODES = new Map(WORDS.map((word, index) => [word, String.fromCharCode(FIRST_WORD_CODE + index)]));
const LABEL = /^(?:passive|main action|reactive|reaction|(?:once|twice|\w+ times) (?:per|an?|each) \w+)[.:]?$/i;

/** Opens a paragraph that is set apart on purpose: one left to the players, or one that restates a core rule. */
const SET_APART = /^\s*(?:at the table|by the rulebook):/i;

const WHOLLY = /^(?:wholly|fully|completely|entirely) (?:within|in|inside)$/;

const isEnd = ({ word }: Token): boolean => word === "." || word === ";";

/** A rule's sentences. A list that follows a colon is part of the sentence that leads to it. */
export function splitSentences(paragraphs: readonly Paragraph[]): Sentence[] {
  const sentences: (Sentence & { words: Token[] })[] = [];
  let list: Token[] | undefined;
  for (const [index, { text, kind, isFlavour }] of paragraphs.entries()) {
    // A limit is often set in italics, and must not be lost for that.
    if (SET_APART.test(text)) continue;
    if (isFlavour && !LABEL.test(text.trim())) continue;
    const tokens = tokenize(text, index).filter(
      ({ word }, at, all) => !(word === "." && all[at - 1]?.text.toLowerCase() === "vs"),
    );
    const [first] = tokens;
    if (!first) continue;
    if (list && (kind === "item" || list.at(-1)?.word === ":")) {
      while (/^(?:[.;,]|and)$/.test(tokens.at(-1)?.word ?? "")) tokens.pop();
      list.push({ ...first, word: "•", end: first.start }, ...tokens);
      continue;
    }
    let words: Token[] = [];
    sentences.push({ words, opensParagraph: true });
    for (const [at, token] of tokens.entries()) {
      const isBracketed = words[0]?.word === "(" && tokens[at + 1]?.word === ")";
      if (!isEnd(token)) words.push(token);
      else if (!isBracketed) {
        words = [];
        sentences.push({ words, opensParagraph: false, isJoined: token.word === ";" });
      }
    }
    list = words.at(-1)?.word === ":" ? words : undefined;
  }
  return withEffectsJoined(sentences.filter(({ words }) => words.length > 0));
}

const opensWith = ({ words }: Sentence, label: RegExp): boolean =>
  label.test(words[0]?.word ?? "") && /^[:—]$/.test(words[1]?.word ?? "");

/** On a card, "Trigger: … Effect: …" is one sentence. */
function withEffectsJoined(sentences: readonly Sentence[]): Sentence[] {
  const joined: Sentence[] = [];
  for (const sentence of sentences) {
    const last = joined.at(-1);
    if (
      last &&
      opensWith(last, /^(?:trigger|when|condition|requirement|if)$/) &&
      opensWith(sentence, /^(?:effects?|response|result|benefit|do|then)$/)
    )
      joined[joined.length - 1] = { ...last, words: [...last.words, ...sentence.words.slice(1)] };
    else joined.push(sentence);
  }
  return joined;
}

/** "It is pushed, taking 1 damage" reads as "and takes". */
function withFiniteVerbs(words: readonly Token[]): Token[] {
  return words.flatMap((token, at) => {
    const finite = at > 2 && words[at - 1]?.word === "," ? FINITE.get(token.word) : undefined;
    return finite ? ["and", finite].map((word) => ({ ...token, word })) : [token];
  });
}

export function isKnownWord(word: string): boolean {
  return CODES.has(word);
}

/** What the grammar knows of the rule that a sentence is in. */
interface Own {
  readonly id: string;
  readonly kind: string;
  readonly timing?: string;
  /** The sentence opens the rule, so it goes on from nothing. */
  readonly isFirst: boolean;
}

/** The parts of a sentence, or where the grammar lost it. */
export function parseSentence(words: readonly Token[], names: Names, own: Own): Part[] | Stop {
  if (words.length > LONGEST_SENTENCE) {
    return new Stop(words.slice(0, 6), `A sentence is read only up to ${LONGEST_SENTENCE} words. Split it.`);
  }
  const parts = parseWords(words, names, own);
  const finite = parts instanceof Stop ? withFiniteVerbs(words) : words;
  const again = finite.length > words.length ? parseWords(finite, names, own) : parts;
  return again instanceof Stop ? parts : again;
}

function parseWords(words: readonly Token[], names: Names, own: Own): Part[] | Stop {
  const input = words.map(({ word }) => CODES.get(word) ?? OTHER_WORD).join("");
  const at = parse(input, { words, own, toId, chargeInches: CHARGE_INCHES, nameAt: nameAt.bind(undefined, names) });
  if (typeof at !== "number") return at as Part[];
  const wholly = words.findIndex(({ word }, index) => WHOLLY.test(`${word} ${words[index + 1]?.word}`));
  if (wholly >= 0 && wholly <= at)
    return new Stop(
      words.slice(wholly, wholly + 1),
      "Only the nearest edge of a base is measured to. Leave this word out.",
    );
  // The parser may have got further than it says, as far as the first word that it does not know.
  const strange = words.findIndex((token, index) => index >= at && !isKnownWord(token.word));
  const rest = words.slice(
    words.findLastIndex(({ word }, index) => index >= at && index < strange && /^[,:—(]$/.test(word)) + 1 || at,
  );
  const pause = rest.findIndex(({ word }, index) => index > 0 && /^[,:;.•—)]$/.test(word));
  if (rest.length === 0) return new Stop(words, "This sentence ends before it has said what happens.");
  return new Stop(pause < 0 ? rest : rest.slice(0, pause), "These words are not understood.");
}
