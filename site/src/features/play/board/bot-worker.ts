import { type Action, loadGame, playBot, winningBot } from "coffin-canyon";
import { messageOf } from "../../../lib/files.ts";

export interface BotQuestion {
  readonly ticket: number;
  readonly save: string;
}

export type BotReply = { readonly ticket: number } & ({ readonly action: Action } | { readonly error: string });

function decide({ ticket, save }: BotQuestion): BotReply {
  try {
    const game = loadGame(save);
    const outcome = playBot(game, winningBot);
    const action = game.history.at(-1);
    if (outcome.ok && action) return { ticket, action };
    return { ticket, error: outcome.ok ? "It took no action." : outcome.reason.message };
  } catch (error) {
    return { ticket, error: messageOf(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<BotQuestion>) => postMessage(decide(data)));
