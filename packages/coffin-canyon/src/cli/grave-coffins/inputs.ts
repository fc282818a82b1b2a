import { randomInt } from "node:crypto";
import type { DiceSource } from "@coffin-canyon/dice";
import { seededDice } from "@coffin-canyon/dice";
import {
  type Board,
  type BoardInput,
  createBoard,
  createRules,
  type Direction,
  type Mission,
  type Rules,
  readMission,
  withFaces,
} from "@coffin-canyon/grave-coffins";
import { InputError } from "@coffin-canyon/rulebook/core";
import { readTextFile } from "@coffin-canyon/rulebook/node";
import { loadBooks } from "../load-rules.ts";
import type { CommonOptions } from "../shared.ts";
import { type BoardOptions, type DiceOptions, words } from "./options.ts";

export async function loadRules(options: CommonOptions): Promise<Rules> {
  const picks = (options.ruling ?? []).map((pick) => {
    const [id, option, ...extra] = pick.split("=").map((part) => part.trim().toLowerCase());
    if (id && option && extra.length === 0) return [id, option] as const;
    throw new InputError("bad-ruling", `Write --ruling as ID=OPTION, such as reward-gold=flat, not "${pick}".`);
  });
  const books = await loadBooks(options, "grave-coffins");
  if (options.rules !== undefined && books.length === 0) {
    throw new InputError("other-game", "These are Coffin Canyon rules, not Grave Coffins.", { file: options.rules });
  }
  return createRules({ books, rulings: Object.fromEntries(picks) });
}

export function seedOf(options: DiceOptions): string {
  return options.seed ?? String(randomInt(1_000_000));
}

/** Plays with the user's faces, or with a seed that the result then reports. */
export function rolled<Result>(options: DiceOptions, play: (dice: DiceSource) => Result): Result & { seed?: string } {
  if (options.dice) return { ...withFaces(options.dice, play), seed: undefined };
  const seed = seedOf(options);
  return { ...play(seededDice(seed)), seed };
}

function inFile<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, error.reason, { ...error.place, file });
  }
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace(/\s+/g, " ");
    throw new InputError("bad-json", `This is damaged, or is not ${what}: ${cause}.`);
  }
}

export async function loadMission(file: string): Promise<Mission> {
  const text = await readTextFile(file);
  return inFile(file, () => readMission(parseJson(text, "a saved mission")));
}

function boardIn(text: string): Board {
  if (!text.trimStart().startsWith("{")) return createBoard({ tile: text });
  const data = parseJson(text, "a board") as { format?: unknown; board?: BoardInput } & BoardInput;
  if (data.format === undefined) return createBoard(data.board ?? data);
  const room = readMission(data).rooms.at(-1);
  if (!room) throw new InputError("no-such-room", "This mission has found no stash yet.");
  return room;
}

/** Reads a drawn tile, a board as JSON, the JSON that `place` prints, or a saved mission's newest Room. */
export async function loadBoard(file: string, options: BoardOptions): Promise<Board> {
  const text = await readTextFile(file);
  const board = inFile(file, () => boardIn(text));
  return createBoard({
    ...board,
    models: [...board.models, ...(options.model ?? []).flatMap(words)],
    coffins: [...board.coffins, ...(options.coffin ?? []).map(words)],
  });
}

/** The names are checked where they are used. */
export function placingChoices({ centre, bounce }: BoardOptions): { centre?: string; bounce?: Direction[] } {
  return { centre, bounce: bounce === undefined ? undefined : (words(bounce) as Direction[]) };
}
