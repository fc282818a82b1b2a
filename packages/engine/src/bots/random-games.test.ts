import { expect, test } from "vitest";
import { createGame } from "../game/game.ts";
import { randomGame } from "../test-support/random-games.ts";
import { playBot } from "./bot.ts";
import { searchingBot } from "./searching.ts";
import { winningBot } from "./winning.ts";

const MOST_STEPS = 600;

test.each([
  ["winning", winningBot, 60],
  ["searching", searchingBot, 3],
])(
  "the %s bot finishes games with random abilities and terrain, and is never refused",
  (_, bot, games) => {
    const faults = [];
    for (let seed = 1; seed <= games; seed++) {
      const { setup, options } = randomGame(seed, true);
      const game = createGame(setup, options);
      const watched = (turn) => {
        if (turn.refused) faults.push(`${seed}: ${turn.refused.message}`);
        return bot(turn);
      };
      try {
        for (let step = 0; !game.result && step < MOST_STEPS; step++) playBot(game, watched, seed);
        if (!game.result) faults.push(`${seed}: no end, after ${JSON.stringify(game.history.at(-1))}`);
      } catch (error) {
        faults.push(`${seed}: ${error.stack.split("\n").slice(0, 6).join("\n")}`);
      }
    }
    expect(faults).toEqual([]);
  },
  120_000,
);

// In each, the way to a model's goal ended where the model stood, and such a Move spends no Action.
test.each([360, 655])("the winning bot does not move on the spot for ever, in the game of seed %i", (seed) => {
  const { setup, options } = randomGame(seed, seed % 2 === 0);
  const game = createGame(setup, { seed: `${seed}/1`, rules: options.rules });
  for (let step = 0; !game.result && step < MOST_STEPS; step++) playBot(game, winningBot, `${seed}/1`);
  expect(game.result).not.toBeNull();
});
