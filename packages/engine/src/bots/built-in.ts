import { type Bot, randomBot } from "./bot.ts";
import { searchingBot } from "./searching.ts";
import { brawlerBot, winningBot } from "./winning.ts";

export const builtInBots: ReadonlyMap<string, Bot> = new Map([
  ["winning", winningBot],
  ["searching", searchingBot],
  ["random", randomBot],
  ["brawler", brawlerBot],
]);

/** The name of a built-in bot; undefined for any other. */
export function builtInName(bot: Bot): string | undefined {
  return [...builtInBots].find(([, known]) => known === bot)?.[0];
}
