import { expect, test } from "vitest";
import * as forBrowsers from "../../packages/coffin-canyon/dist/engine.js";
import * as forNode from "../../packages/coffin-canyon/dist/engine-for-node.js";
import { randomGame } from "../../packages/engine/src/test-support/random-games.ts";

// The build rewrites the engine for Node by what the types say, so a type that lies would make the two differ.

test.each(["randomBot", "winningBot"])("both builds of the engine simulate the scenarios alike with %s", (bot) => {
  const [one, other] = [forNode, forBrowsers].map((engine) =>
    engine.scenarios.map((scenario) => engine.simulate(scenario, { games: 10, seed: 1, bots: engine[bot] })),
  );
  expect(one).toHaveLength(5);
  expect(one).toEqual(other);
});

test("both builds tell and save random games alike", () => {
  for (let seed = 1; seed <= 150; seed++) {
    const { setup, options } = randomGame(seed, seed % 2 === 0);
    const [one, other] = [forNode, forBrowsers].map((engine) => {
      const game = engine.createGame(setup, { seed, rules: engine.compileRules(options.rules.data) });
      const outcomes = [];
      while (!game.result) outcomes.push(engine.playBot(game, engine.randomBot, seed));
      return { outcomes, save: game.save() };
    });
    expect(one, `seed ${seed}`).toEqual(other);
  }
});
