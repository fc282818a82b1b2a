import { InputError } from "@coffin-canyon/rulebook/core";
import { parseAction } from "../actions/parse-action.ts";
import { type Bot, BotFault, illegalAction } from "../bots/bot.ts";
import { lend } from "../bots/turn.ts";
import { freeze } from "../game/sharing.ts";
import { refusal } from "../play/refusal.ts";

/** Much is remembered by card, so each has one frozen twin in place of a copy at every turn. */
const twins = new WeakMap<object, object>();

function twinOf(card: object): object {
  const twin = twins.get(card) ?? freeze(copyOf(card));
  twins.set(card, twin);
  return twin;
}

/** A deep copy of plain data, several times quicker than `structuredClone`. */
export function copyOf<Data>(data: Data): Data {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map(copyOf) as Data;
  const copy: Record<string, unknown> = { ...(data as object) };
  for (const key in copy) {
    const value = copy[key];
    if (typeof value === "object" && value !== null) copy[key] = key === "card" ? twinOf(value) : copyOf(value);
  }
  return copy as Data;
}

/** Fences off a bot that is not ours: it sees a copy of the game, and what it returns is checked. */
export function fenced(bot: Bot): Bot {
  return (turn) => {
    const action = bot(lend(turn, copyOf));
    if (action instanceof Promise) throw new BotFault(turn.side, "must not be async.");
    try {
      return parseAction(action);
    } catch (error) {
      throw error instanceof InputError ? illegalAction(turn.side, action, refusal("malformed", error.message)) : error;
    }
  };
}
