import { stem } from "./words.ts";

/** Everyday gaming words for what the book calls something else. The book's own older names are in its synonyms. */
const SAID_FOR: Record<string, string> = {
  ranged: "shoot shot gun missile",
  melee: "fight brawl",
  terrain: "ground scenery",
  length: "long duration",
  cap: "max maximum highest",
  quality: "hp health",
  destroyed: "dead death killed dies",
  activation: "turn initiative",
  movement: "walk speed",
  critical: "crit",
  "critical failure": "fumble botch",
  failure: "fail",
  victory: "win winning",
  burning: "fire flames",
  panicked: "flee rout",
  cost: "price buy",
  damage: "dmg wound",
  defense: "def",
  setup: "deploy deployment",
};

const BOOK_WORDS = new Map(
  Object.entries(SAID_FOR).flatMap(([term, said]) =>
    said.split(" ").map((word) => [stem(word), term.split(" ")] as const),
  ),
);

export function isTableTalk(word: string): boolean {
  return BOOK_WORDS.has(stem(word));
}

/** The same words, with everyday ones put as the book would put them. */
export function inBookWords(words: readonly string[]): string[] {
  return words.flatMap((word) => BOOK_WORDS.get(stem(word)) ?? [word]);
}
