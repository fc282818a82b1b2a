import { atPath, InputError, parseData } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { counted } from "../log.ts";
import { rulesOf, type WithRules } from "../rules/rules.ts";
import { listOf, wholeNumber } from "../schema-parts.ts";
import { type Board, findCoffin, floorSpace } from "./board.ts";
import { isBeside } from "./cover.ts";
import type { BoardChange } from "./laying.ts";
import type { Space } from "./space.ts";

/** A Hero's search of a Coffin. */
export interface Search {
  /** The Coffin's id. */
  readonly coffin: number;
  /** Where the Hero's Move ended. */
  readonly from: Space;
  /** Each die of the base game's Scavenge roll, after any modifier. */
  readonly results: readonly number[];
}

/** What a search found. */
export interface Finds {
  /** How many Scavenge cards to draw. */
  readonly scavengeCards: number;
  /** How many Loot cards to draw. */
  readonly lootCards: number;
  /** Whether the Coffin has left the board. */
  readonly smashed: boolean;
}

export const resultsSchema = v.pipe(listOf(wholeNumber(0, 20), 20), v.minLength(1, "Give the dice that were rolled."));
const rule = "scavenging-coffins";

/** Scavenges a Coffin, and smashes it if anything is found. */
export function scavengeCoffin(board: Board, search: Search, options: WithRules = {}): BoardChange & Finds {
  const { scavengeCardOn, lootCardFrom } = rulesOf(options).scavenging;
  const results = atPath(["results"], () => parseData(resultsSchema, search.results, "bad-face"));
  const coffin = findCoffin(board, search.coffin);
  const from = floorSpace(board.tile, search.from);
  if (!isBeside(from, coffin)) {
    throw new InputError("too-far", `A Hero on ${from} is not on or adjacent to Coffin ${coffin.id}.`);
  }
  const lootCards = results.filter((result) => result >= lootCardFrom).length;
  const scavengeCards = results.filter((result) => result === scavengeCardOn && result < lootCardFrom).length;
  const smashed = lootCards + scavengeCards > 0;
  const cards = `${counted(scavengeCards, "Scavenge card")} and ${counted(lootCards, "Loot card")}`;
  const events = [
    { text: `Searching Coffin ${coffin.id} with ${results.join(", ")} earns ${smashed ? cards : "nothing"}.`, rule },
    smashed
      ? { text: `Coffin ${coffin.id} is smashed.`, rule }
      : { text: `Coffin ${coffin.id} stays, and may be tried again.`, rule, ruling: "successful-scavenge" },
  ];
  const coffins = board.coffins.filter((each) => !smashed || each !== coffin);
  return { board: { ...board, coffins }, scavengeCards, lootCards, smashed, events };
}
