import { stemmer } from "stemmer";

/** The words of a question that say nothing about which rule is wanted. */
const FILLER = new Set(
  `a about actually allowed am an and any anything are as at be been being but by called can could did do does doing for
  from get gets got had happen happens has have he hes her him his how i id if ill im in into is it its ive just let lets
  like me mean means might my of ok okay on or our please really rule rules s say says she should so some that thats the
  their them then there theres these they thing this those to us was we were what whats which while will with work works
  would you youd youre your u ur wat wot wots hwo teh whn wen dose`.split(/\s+/),
);

/** Forms that no stemmer brings together, and numerals as words. */
const SAME_AS = new Map(
  `0=zero 1=one 2=two 3=three 4=four 5=five 6=six 1s=one ones=one 6s=six sixes=six cant=not cannot=not dont=not doesnt=not
  didnt=not wont=not isnt=not arent=not couldnt=not never=not without=not no=not took=take taken=take gave=give given=give
  lost=lose ran=run threw=throw thrown=throw stood=stand held=hold fled=flee fought=fight caught=catch went=go goes=go
  shot=shoot shots=shoot struck=strike saw=see spent=spend made=make kept=keep came=come built=build bought=buy sold=sell
  defence=defense armour=armor armoured=armored panicked=panic panicking=panic movement=move failure=fail died=dies
  dying=dies someone=somebody`
    .split(/\s+/)
    .map((pair) => pair.split("=") as [string, string]),
);

/** Lower-case words without accents or punctuation. A sign before a number is a word. */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’]s\b|[\p{M}'’]/gu, "")
    .replace(/\bre-(?=\p{L})/gu, "re")
    .replace(/(?<![\p{L}\d])\+(?=\d)/gu, " plus ")
    .replace(/(?<![\p{L}\d])[-−](?=\d)/gu, " minus ");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export const phraseOf = (text: string): string => wordsOf(text).join(" ");

export const fillerWords: readonly string[] = [...FILLER, ...SAME_AS.keys()];

export function isFiller(word: string): boolean {
  return FILLER.has(word);
}

const stems = new Map<string, string>();
const MOST_REMEMBERED = 20_000;

/** The form that a word shares with its other forms. */
export function stem(word: string): string {
  let found = stems.get(word);
  if (found === undefined) {
    found = stemmer(SAME_AS.get(word) ?? word);
    if (stems.size < MOST_REMEMBERED) stems.set(word, found);
  }
  return found;
}
