import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadGame } from "./game.ts";

// The fixture is what a release wrote. It is never made again: a change of format adds a migration and a new one.
const saved = readFileSync(new URL("fixtures/save-v1.json", import.meta.url), "utf8");

test("a save in format 1 opens at its choice, and plays to the end", () => {
  const game = loadGame(saved);
  expect([game.choice?.rule, game.history.length, game.events[0]?.text]).toEqual(["guard", 4, "Round 1 begins."]);
  game.apply({ type: "choose", option: "use", dice: [4, 4, 4, 2] });
  while (!game.result) expect(game.apply(game.actions().at(-1)).ok).toBe(true);
  // The ranger took 1 before the save, the hound 3 − 1 after it, and Poison bit each of them once.
  expect(game.state.models.map(({ quality }) => quality)).toEqual([4, 5 - 1 - 1, 4 - 2 - 1]);
  expect(game.result.rounds).toBe(2);
});

test("a save in format 1 shows no id for what the Game Warden added, and keeps a name that its players gave", () => {
  const game = loadGame(readFileSync(new URL("fixtures/warden-v1.json", import.meta.url), "utf8"));
  expect(game.state.objectives.map(({ id, name }) => [id, name])).toEqual([
    ["crystal-9", "crystal-9"],
    ["crystal-1", "Thyr crystal 1"],
  ]);
  expect(game.events.slice(1, 3).map(({ text }) => text)).toEqual([
    "Thyr crystal 1 appears.",
    "rat rolls 6, 4 for Testing Morale: 2 Successes.",
  ]);
  expect(game.choice?.prompt).toBe("Is miner touching Thyr crystal 1?");
  expect(game.apply({ type: "choose", option: "yes" }).ok).toBe(true);
  expect(game.state.objectives[1]?.heldBy).toBe("miner");
});

test("a save in format 1 keeps what people wrote, where that is like the wording that has changed", () => {
  const game = loadGame(readFileSync(new URL("fixtures/own-words-v1.json", import.meta.url), "utf8"));
  const { sides, models, terrain, objectives } = game.state;
  const rat = "Wanted for Game Warden: 1 Success.";
  expect(
    [sides[0], ...models, ...models.map(({ card }) => card), ...terrain, ...objectives].map(({ name }) => name),
  ).toEqual([
    "Keepers of crystal-1 and crystal-7 Co.",
    ...["crystal-1 thief", rat, "crystal-1 thief", rat],
    "Old crystal-1 mine",
    "Thyr crystal 1",
  ]);
  expect(game.events.slice(1).map(({ text }) => text)).toEqual([
    "Thyr crystal 1 appears.",
    "A prize for Game Warden: crystal-1, or crystal-2!",
    "Old crystal-1 mine is added to the table.",
    `${rat} rolls 6, 4 for Testing Morale: 2 Successes.`,
    `${rat} passes the Morale test.`,
    "crystal-1 thief activates.",
  ]);
  expect(game.choice.prompt).toBe("Is crystal-1 thief touching Thyr crystal 1?");
  expect(game.apply({ type: "choose", option: "yes" }).ok).toBe(true);
  expect(game.state.objectives[0].heldBy).toBe("miner");
});
