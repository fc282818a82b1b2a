import { describe, expect, test } from "vitest";
import { createGame } from "../game/game.ts";
import { findScenario } from "../scenarios/built-in.ts";
import { scenarioSetup } from "../scenarios/setup.ts";
import { simulate } from "../simulation/simulate.ts";
import { playBot } from "./bot.ts";
import { searchingBot } from "./searching.ts";
import { winningBot } from "./winning.ts";

const pump = {
  models: {
    near: { side: "a", card: "Q3 R6", at: [17, 20] },
    far: { side: "a", card: "Q3", at: [2, 2] },
    rival: { side: "b", card: "Q3 D6", at: [23, 20] },
  },
  objectives: [{ id: "pump", kind: "marker", at: [20, 20] }],
  victory: { rounds: 1, scoring: [{ for: "control", points: 1 }] },
  first: "a",
};

test.each([winningBot, searchingBot])("a bot of ours keeps the last word on an objective", (bot) => {
  expect(simulate(pump, { games: 5, bots: { a: bot } }).wins.a).toBe(5);
});

describe("the searching bot", () => {
  test("plays the same game in a simulation and at a table", () => {
    const setup = { ...pump, victory: { ...pump.victory, rounds: 3 } };
    const game = createGame(setup, { seed: "4/1" });
    while (!game.result) playBot(game, searchingBot, "4/1");
    const { sides } = simulate(setup, { games: 1, seed: 4, bots: searchingBot });
    expect(sides.map(({ points, lost }) => [points, lost])).toEqual(
      game.result.sides.map(({ victoryPoints, lost }) => [victoryPoints, lost.length]),
    );
  });

  test("does not see the dice that are coming", () => {
    const opening = (seed) => {
      const game = createGame(scenarioSetup(findScenario("skirmish")), { seed });
      for (let step = 0; step < 3; step++) playBot(game, searchingBot, 1);
      return game.history;
    };
    expect(opening(1)).toEqual(opening(2));
  });
});

describe("a turn's fork", () => {
  const ambush = {
    models: {
      me: { side: "a", card: "Q6 R12, Deadeye", at: [10, 10] },
      lurker: { side: "b", card: "Q3 M0", at: [40, 40], hidden: true },
      gunman: { side: "b", card: "Q3 R12", at: [18, 10] },
    },
    victory: { rounds: 2 },
  };
  const seen = [];
  const forking = (turn) => {
    const fork = turn.fork({ seed: 1 });
    const action = winningBot(turn);
    seen.push({ ids: fork.state.models.map(({ id }) => id), rule: fork.choice?.rule, ok: fork.apply(action).ok });
    return action;
  };

  test.each([
    ["in a simulation", () => simulate(ambush, { games: 3, bots: { a: forking } })],
    [
      "at a table",
      () => {
        for (const game of [1, 2, 3].map((seed) => createGame(ambush, { seed })))
          while (!game.result) playBot(game, game.toAct === "a" ? forking : winningBot);
      },
    ],
  ])("can be played on %s, in mid-choice too, and holds no Hidden enemy", (_, play) => {
    seen.length = 0;
    play();
    expect(seen.every(({ ok }) => ok)).toBe(true);
    expect(seen.map(({ rule }) => rule)).toContain("deadeye");
    expect(seen.flatMap(({ ids }) => ids)).not.toContain("lurker");
  });

  test("leaves the game as it was", () => {
    const digest = (a) => simulate(ambush, { games: 5, bots: { a } }).digest;
    expect(digest(forking)).toBe(digest(winningBot));
  });
});
