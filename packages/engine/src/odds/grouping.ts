import { InputError } from "@coffin-canyon/rulebook/core";
import { DIE_SIDES, type Play } from "../play/play.ts";
import { choose, type Fall, fallsByCount, fallsByFaces, fallsBySuccesses } from "./falls.ts";

/** The falls to try for a roll that the rules are about to make. */
export type Grouping = (play: Play, count: number, sides: number) => readonly Fall[];

const MOST_DICE = 60;
const MOST_FALLS = 60_000n;

const bySuccesses = new Map<number, readonly Fall[]>();

function tooManyDice(count: number, sides: number, limit: string): InputError {
  return new InputError("too-many-dice", `A roll of ${count}d${sides} is too large for exact odds: ${limit}.`);
}

/** The fewest falls that are still exact, by what the roll says that it reads. */
export const fewestFalls: Grouping = (play, count, sides) => {
  if (count > MOST_DICE) throw tooManyDice(count, sides, `the limit is ${MOST_DICE} dice`);
  const { reading } = play;
  if (typeof reading === "number") return fallsByCount(count, reading);
  const threshold = play.rules.numbers.success.face;
  const isPlainPool = sides === DIE_SIDES && Number.isInteger(threshold) && threshold > 1 && threshold <= DIE_SIDES;
  if (!isPlainPool || reading === "faces") {
    if (choose(count + sides - 1, count) <= MOST_FALLS) return fallsByFaces(count, sides);
    throw tooManyDice(count, sides, `its faces matter, and can fall in more than ${MOST_FALLS} ways`);
  }
  const key = count * DIE_SIDES + threshold;
  let falls = bySuccesses.get(key);
  if (!falls) {
    falls = fallsBySuccesses(count, threshold);
    bySuccesses.set(key, falls);
  }
  return falls;
};
