import { type Bot, brawlerBot, winningBot } from "coffin-canyon";

interface Level {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly bot: Bot;
}

const USUAL: Level = { id: "winning", name: "Gunhand", summary: "Plays for the scenario's points.", bot: winningBot };

export const LEVELS: readonly Level[] = [
  {
    id: "brawler",
    name: "Greenhorn",
    summary: "Fights whoever is nearest, and forgets the objectives.",
    bot: brawlerBot,
  },
  USUAL,
];

export function levelOf(id: string): Level {
  return LEVELS.find((level) => level.id === id) ?? USUAL;
}
