import { keywordsOf, stem, wordsOf } from "./words.ts";

/** Everyday gaming words for what the book calls something else. The book's own older names are in its synonyms. */
const SAID_FOR: Record<string, readonly string[]> = {
  "lucky break": ["all sixes", "all 6s", "double sixes"],
  "critical failure": ["all ones", "all 1s", "double ones", "snake eyes", "fumble", "botch"],
  "ranged attack": ["shoot", "shot", "gun", "missile"],
  "melee pressure": ["shoot engaged", "shoot in melee", "shoot in combat"],
  disengage: ["leave combat", "leave melee", "leave contact", "break off"],
  carrying: ["pick up"],
  falling: ["fall damage"],
  thyr: ["crystal"],
  melee: ["fight", "brawl", "close combat", "hand to hand"],
  terrain: ["ground", "scenery"],
  length: ["long", "duration"],
  cap: ["max", "maximum", "highest"],
  quality: ["hp", "health", "hit points"],
  destroyed: ["dead", "death", "killed"],
  activation: ["turn", "initiative"],
  movement: ["walk", "speed"],
  critical: ["crit"],
  failure: ["fail"],
  victory: ["win"],
  burning: ["fire", "flames"],
  panicked: ["flee", "run away"],
  cost: ["price", "buy"],
  damage: ["dmg", "wound"],
  defense: ["def"],
  setup: ["deploy", "deployment"],
};

const PHRASES = Object.entries(SAID_FOR)
  .flatMap(([term, phrases]) =>
    phrases.map((phrase) => ({ said: keywordsOf(wordsOf(phrase)).map(stem), meant: wordsOf(term) })),
  )
  .sort((one, other) => other.said.length - one.said.length);

export function isTableTalk(word: string): boolean {
  return PHRASES.some(({ said }) => said.includes(stem(word)));
}

/** The same keywords, with everyday ones put as the book would put them. */
export function inBookWords(words: readonly string[]): string[] {
  const [first, ...rest] = words;
  if (first === undefined) return [];
  const phrase = PHRASES.find(({ said }) => said.every((word, index) => word === stem(words[index] ?? "")));
  return phrase ? [...phrase.meant, ...inBookWords(words.slice(phrase.said.length))] : [first, ...inBookWords(rest)];
}
