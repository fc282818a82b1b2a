import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Bot, BotFault, botLevels } from "@coffin-canyon/engine";
import { didYouMean, InputError, type Place } from "@coffin-canyon/rulebook/core";
import type { Job } from "./job.ts";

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

function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || "";
}

/** The first line of a module that a stack or a report of Node's mentions, or else the module alone. */
function placeIn(name: string, report: string): Place {
  const path = realpathSync(pathOf(name));
  // Node names an ES module by its URL, and a CommonJS one by its path.
  const [, after = ""] = report.replaceAll(pathToFileURL(path).href, () => path).split(`${path}:`);
  const [, line, column] = /^(\d+)(?::(\d+))?/.exec(after) ?? [];
  return { file: name, ...(line && { line: Number(line) }), ...(column && { column: Number(column) }) };
}

/** Where an error that came between turns began. Without a stack that tells, only a lone module can be blamed. */
export function placeAmong(modules: readonly string[], error: unknown): Place {
  const places = [...new Set(modules)].map((name) => placeIn(name, stackOf(error)));
  return places.find(({ line }) => line || places.length === 1) ?? {};
}

function loadingFault(name: string, error: unknown): InputError {
  let place = placeIn(name, stackOf(error));
  // An ES module's syntax error holds no line. Node prints one when it checks the file, which runs none of it.
  if (error instanceof SyntaxError && !place.line)
    place = placeIn(name, String(spawnSync(process.execPath, ["--check", pathOf(name)]).stderr));
  return new InputError("bad-bot", `This module cannot be loaded: ${causeOf(error)}`, place);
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
      throw new BotFault(turn.side, `failed ${when}: ${causeOf(error)}`, placeIn(name, stackOf(error)));
    }
  };
}

export async function loadBots(names: Job["bots"]): Promise<Record<string, Bot>> {
  return Object.fromEntries(
    await Promise.all(Object.entries(names).map(async ([side, name]) => [side, await loadBot(name)])),
  );
}
