import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Bot, BotFault, botLevels } from "@coffin-canyon/engine";
import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import type { Job } from "./job.ts";
import { originOf, pathOf, syntaxErrorUnder } from "./module-places.ts";

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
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

function loadingFault(name: string, error: unknown): InputError {
  const place = originOf(error, [name]) ?? (error instanceof SyntaxError ? syntaxErrorUnder(name) : undefined);
  const isForeign = (error as NodeJS.ErrnoException | null)?.code === "ERR_UNKNOWN_FILE_EXTENSION";
  const cause = isForeign ? `${causeOf(error)}. This Node runs only JavaScript, so compile it first.` : causeOf(error);
  return new InputError("bad-bot", `This module cannot be loaded: ${cause}`, place ?? { file: name });
}

/** A built-in bot by its name, or the default export of a module. */
async function loadBot(name: string): Promise<Bot> {
  const builtIn = findBot(name);
  if (builtIn) return builtIn;
  const { default: bot }: { default?: unknown } = await import(pathToFileURL(pathOf(name)).href).catch(
    (error: unknown) => {
      throw loadingFault(name, error);
    },
  );
  if (typeof bot !== "function")
    throw new InputError("bad-bot", "Its default export must be a bot: a function.", { file: name });
  return (turn) => {
    try {
      return bot(turn);
    } catch (error) {
      const { round } = turn.state;
      const when = round ? `in round ${round}` : "before round 1";
      throw new BotFault(turn.side, `failed ${when}: ${causeOf(error)}`, originOf(error, [name]));
    }
  };
}

export async function loadBots(names: Job["bots"]): Promise<Record<string, Bot>> {
  return Object.fromEntries(
    await Promise.all(Object.entries(names).map(async ([side, name]) => [side, await loadBot(name)])),
  );
}
