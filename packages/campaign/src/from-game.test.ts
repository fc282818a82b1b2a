import { expect, test } from "vitest";
import { battleFromGame } from "./from-game.ts";
import { duel, finishedGame } from "./test-support/games.ts";

test("a finished game gives each side's points and dead", () => {
  expect(battleFromGame(finishedGame().result, "Gulch", { b: "Shine Riders" }).sides).toEqual([
    { faction: "Liberty Corps", victoryPoints: 2, crystals: 0, lost: [] },
    { faction: "Shine Riders", victoryPoints: 0, crystals: 0, lost: [{ name: "Lookout", cost: 45 }] },
  ]);
});

test("an unfinished game or a side that is not there is refused", () => {
  expect(() => battleFromGame(duel().result, "Gulch")).toThrow(/not finished/);
  expect(() => battleFromGame(finishedGame().result, "Gulch", { c: "Beasts" })).toThrow(/Its sides are a, b/);
});
