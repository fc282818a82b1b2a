import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Bot, botLevels, type GameSetup, type RulesData } from "@coffin-canyon/engine";
import { didYouMean, InputError, type Place } from "@coffin-canyon/rulebook/core";

/** All that a worker needs to know before its first game, as plain data. */
export interface Job {
  readonly seed: string;
  /** By side, a built-in bot's name or the path of a module. */
  readonly bots: Readonly<Record<string, string>>;
  /** Each game is played once for each of these. */
  readonly variants: readonly { readonly setup: GameSetup; readonly rules: RulesData }[];
}

export interface Task {
  readonly from: number;
  readonly games: number;
  /** A worker's first task brings this. */
  readonly job?: Job;
}

/** An `InputError` on its way from a worker, which would otherwise arrive as a plain error. */
export interface Fault {
  readonly code: string;
  readonly reason: string;
  readonly place: Place;
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function pathOf(name: string): string {
  return name.startsWith("file:") ? fileURLToPath(name) : resolve(name);
}

/** The built-in bot of this name, or undefined for the path of a module. */
export function findBot(name: string): Bot | undefined {
  if (typeof name !== "string")
    throw new InputError("bad-bot", "For workers, a bot is a name or the path of a module.");
  const builtIn = botLevels.find(({ id }) => id === name.toLowerCase())?.bot;
  if (builtIn || existsSync(pathOf(name))) return builtIn;
  const names = botLevels.map(({ id }) => id);
  const hint = didYouMean(name, names) || ` Give ${names.join(", ")} or the path of a JavaScript module.`;
  throw new InputError("unknown-name", `There is no bot "${name}".${hint}`);
}

/** The innermost line of a module that an error's stack passes through, or else the module alone. */
function placeIn(name: string, error: unknown): Place {
  const path = realpathSync(pathOf(name));
  const stack = (error instanceof Error && error.stack) || "";
  // A stack names an ES module by its URL, and a CommonJS one by its path.
  const [, after = ""] = stack.replaceAll(pathToFileURL(path).href, () => path).split(`${path}:`);
  const [, line, column] = /^(\d+):(\d+)/.exec(after) ?? [];
  return line ? { file: name, line: Number(line), column: Number(column) } : { file: name };
}

/** A built-in bot by its name, or the default export of a module. */
async function loadBot(name: string): Promise<Bot> {
  const builtIn = findBot(name);
  if (builtIn) return builtIn;
  const { default: bot }: { default?: unknown } = await import(pathToFileURL(pathOf(name)).href).catch(
    (error: unknown) => {
      throw new InputError("bad-bot", `This module cannot be loaded: ${causeOf(error)}`, placeIn(name, error));
    },
  );
  if (typeof bot !== "function")
    throw new InputError("bad-bot", "Its default export must be a bot: a function.", { file: name });
  return (turn) => {
    try {
      return bot(turn);
    } catch (error) {
      const { round } = turn.state;
      throw new InputError(
        "bad-bot",
        `The bot failed ${round ? `in round ${round}` : "before round 1"}: ${causeOf(error)}`,
        placeIn(name, error),
      );
    }
  };
}

export async function loadBots(names: Job["bots"]): Promise<Record<string, Bot>> {
  return Object.fromEntries(
    await Promise.all(Object.entries(names).map(async ([side, name]) => [side, await loadBot(name)])),
  );
}
