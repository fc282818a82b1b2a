import { InputError } from "@coffin-canyon/rulebook/core";
import { expect, test, vi } from "vitest";
import { createGame } from "../game/game.ts";
import { oddsOfDuel } from "../odds/attack-odds.ts";
import { playBot } from "./bot.ts";
import { winningBot } from "./winning.ts";

// Cards with that many outcomes take seconds to be refused.
vi.mock("../odds/attack-odds.ts", () => ({
  oddsOfDuel: vi.fn(() => {
    throw new InputError("too-many-outcomes", "Too many for exact odds.");
  }),
}));

test("the winning bot still attacks where the exact odds are out of reach", () => {
  const models = { ox: { side: "a", card: "Q4", at: [10, 10] }, elk: { side: "b", card: "Q2", at: [11, 10] } };
  const game = createGame({ models }, { seed: 1 });
  game.apply({ type: "activate", model: "ox" });
  playBot(game, winningBot);
  expect(oddsOfDuel).toHaveBeenCalled();
  expect(game.history.at(-1)).toMatchObject({ type: "attack", target: "elk" });
});
