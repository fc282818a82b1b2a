import { type Bot, randomBot } from "./bot.ts";
import { searchingBot } from "./searching.ts";
import { brawlerBot, winningBot } from "./winning.ts";

/** A built-in bot, as a player would pick it. */
export interface BotLevel {
  /** Its name for `--bot` and for workers. */
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly bot: Bot;
}

/** The built-in bots, from the weakest to the strongest. */
export const botLevels: readonly BotLevel[] = [
  { id: "random", name: "Drifter", summary: "Acts at random.", bot: randomBot },
  { id: "brawler", name: "Brawler", summary: "Fights well, and forgets the objectives.", bot: brawlerBot },
  { id: "winning", name: "Deputy", summary: "Plays for the objectives, one activation at a time.", bot: winningBot },
  { id: "searching", name: "Marshal", summary: "Thinks ahead to the end of the round.", bot: searchingBot },
];

/** The name of a built-in bot; undefined for any other. */
export function builtInName(bot: Bot): string | undefined {
  return botLevels.find((level) => level.bot === bot)?.id;
}
