import { type Action, botLevels, loadGame, playBot, winningBot } from "coffin-canyon";
import { messageOf } from "../../../lib/files.ts";

export interface BotQuestion {
  readonly ticket: number;
  readonly save: string;
  readonly level: string;
  /** It plays on while one of these sides is to act. With none, it takes one action. */
  readonly playsOnFor: readonly string[];
}

export type BotReply = { readonly ticket: number } & (
  | { readonly actions: readonly Action[] }
  | { readonly error: string }
);

/** So that a game between two bots still shows how it goes. */
const MOST_AT_ONCE = 60;

function decide({ ticket, save, level, playsOnFor }: BotQuestion): BotReply {
  try {
    const game = loadGame(save);
    const from = game.history.length;
    do {
      const outcome = playBot(game, botLevels.find(({ id }) => id === level)?.bot ?? winningBot);
      if (!outcome.ok) return { ticket, error: outcome.reason.message };
    } while (!game.result && playsOnFor.includes(game.toAct) && game.history.length - from < MOST_AT_ONCE);
    return { ticket, actions: game.history.slice(from) };
  } catch (error) {
    return { ticket, error: messageOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<BotQuestion>) => postMessage(decide(data)));
