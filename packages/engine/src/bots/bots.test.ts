import { describe, expect, test } from "vitest";
import { createGame } from "../game/game.ts";
import { findScenario, scenarios } from "../scenarios/built-in.ts";
import { scenarioSetup } from "../scenarios/setup.ts";
import { simulate } from "../simulation/simulate.ts";
import { playBot, randomBot } from "./bot.ts";
import { brawlerBot, winningBot } from "./winning.ts";

/** What the winning bot does with the first activation of the model `me`. */
function activation(me, others, more = {}) {
  const game = createGame({
    models: { me: { side: "a", at: [10, 10], ...me }, ...others },
    deployment: "done",
    ...more,
  });
  game.apply({ type: "activate", model: "me" });
  while (game.state.active) playBot(game, winningBot);
  return { actions: game.history.slice(1), at: game.state.models[0].at, game };
}
const foe = (card, at, more = {}) => ({ side: "b", card, at, ...more });
const CONTROL = { rounds: 4, scoring: [{ for: "control", points: 1, when: "round-end" }] };

describe("the winning bot", () => {
  test("shoots at the enemy that the odds favour", () => {
    const { actions } = activation(
      { card: "Q3 R12" },
      { tank: foe("Q3 D1 Armored(2)", [10, 19]), soft: foe("Q3 D1", [20, 10]) },
    );
    expect(actions[0]).toMatchObject({ type: "attack", target: "soft" });
  });

  test("goes round a wall to claim an objective", () => {
    const { game } = activation(
      { card: "Q3 M8" },
      { far: foe("Q2", [40, 40]) },
      {
        terrain: [{ id: "wall", is: ["impassable"], rect: [12, 9, 1, 2] }],
        objectives: [{ id: "well", kind: "marker", at: [16, 10] }],
        victory: CONTROL,
      },
    );
    expect(game.state.objectives[0].controller).toBe("a");
  });

  test("attacks a model that only Grit keeps standing", () => {
    expect(activation({ card: "Q4" }, { last: foe("Q1 Grit", [11, 10]) }).actions[0]).toMatchObject({ target: "last" });
  });

  test("leaves a fire", () => {
    const terrain = [{ id: "fire", is: ["burning"], rect: [9, 9, 2, 2] }];
    const { at } = activation({ card: "Q3 R12" }, { gun: foe("Q3", [10, 20]) }, { terrain });
    expect(Math.max(Math.abs(at[0] - 10), Math.abs(at[1] - 10))).toBeGreaterThan(1);
  });

  test("takes Cover from a gun that it cannot hurt", () => {
    const terrain = [{ id: "rocks", is: ["cover"], rect: [12, 9, 2, 2] }];
    const { at } = activation(
      { card: "Q1" },
      { gun: foe("Q4 D4 R30", [40, 10]) },
      { terrain, victory: { scoring: [{ for: "survived", points: 2 }] } },
    );
    expect(at[0]).toBeGreaterThanOrEqual(12);
    expect(at[0]).toBeLessThanOrEqual(14);
  });

  test("pulls back a hurt model that is worth points alive", () => {
    const victory = { rounds: 4, scoring: [{ for: "survived", points: 3, side: "a" }] };
    const { at } = activation({ card: "Q4", quality: 1 }, { ogre: foe("Q5 D2", [11, 10]) }, { victory });
    expect(Math.hypot(at[0] - 11, at[1] - 10)).toBeGreaterThan(6);
  });

  test("sets fire to the ground under the enemy", () => {
    const terrain = [{ id: "barn", is: ["cover"], rect: [14, 8, 4, 4] }];
    const { actions } = activation(
      { card: "Q2 Ignite(6)" },
      { x: foe("Q3 D2", [16, 9]), y: foe("Q3 D2", [16, 11]) },
      { terrain },
    );
    expect(actions[0]).toMatchObject({ ability: "ignite", target: "barn" });
  });

  test("beats the random bot in nine of ten mirror games, from either edge", () => {
    const skirmish = findScenario("skirmish");
    const force = skirmish.sides[0].force.flatMap(({ card, count = 1 }) => Array(count).fill(card));
    const mirror = scenarioSetup(skirmish, { forces: { posse: force, gang: force } });
    expect(simulate(mirror, { games: 40, bots: { gang: randomBot } }).wins.posse).toBeGreaterThanOrEqual(36);
    expect(simulate(mirror, { games: 40, bots: { posse: randomBot } }).wins.gang).toBeGreaterThanOrEqual(36);
  });
});

describe.each(scenarios)("$id", (scenario) => {
  test("gives each side 60% of an equal share of the games decided", () => {
    const { wins, games, draws } = simulate(scenario, { games: 150, seed: 1 });
    for (const count of Object.values(wins)) expect(count).toBeGreaterThanOrEqual((0.6 * (games - draws)) / 2);
  });

  test.each(scenario.sides)("is lost by $id when it ignores the objectives", ({ id }) => {
    const { wins, games, draws } = simulate(scenario, { games: 25, seed: 1, bots: { [id]: brawlerBot } });
    expect(games - draws - wins[id]).toBeGreaterThan(games / 2);
  });
});

describe("any bot", () => {
  const ambush = {
    models: {
      me: { side: "a", card: "Q3", at: [10, 10] },
      lurker: foe("Q3", [13, 10], { hidden: true }),
      bait: foe("Q1", [16, 10]),
    },
    victory: { rounds: 2 },
  };

  test("never sees a Hidden enemy, in a game or in a simulation", () => {
    const seen = new Set();
    const spy = ({ state, actions }) => {
      for (const { id } of state.models) seen.add(id);
      return actions.find(({ type }) => type !== "move" && type !== "attack");
    };
    playBot(createGame(ambush), spy);
    simulate(ambush, { games: 1, bots: { a: spy, b: ({ actions }) => actions.at(-1) } });
    expect([...seen]).toEqual(["me", "bait"]);
  });

  test("has a second try when its action is refused", () => {
    const game = createGame(ambush);
    const reasons = [];
    game.apply({ type: "activate", model: "me" });
    playBot(game, ({ refused }) =>
      reasons.push(refused?.code) > 1 ? { type: "end" } : { type: "move", path: [[10, 25]] },
    );
    expect(reasons).toEqual([undefined, "too-far"]);
  });

  test.each([
    [
      "awards itself points",
      () => ({ type: "warden", order: { do: "award", side: "a", points: 9 } }),
      /Only the Game Warden/,
    ],
    ["sets its dice", ({ actions }) => ({ ...actions[0], dice: [6] }), /faces of dice only when/],
    ["withdraws the enemy", () => ({ type: "withdraw", side: "b" }), /their own side/],
    ["returns nothing", () => undefined, /The bot of a chose undefined\. It must return an action on every turn/],
  ])("is stopped when it %s", (_, bot, message) => {
    expect(() => playBot(createGame(ambush), bot)).toThrow(message);
    expect(() => simulate(ambush, { games: 1, bots: bot })).toThrow(message);
  });

  test("cannot change a simulated game by writing to its view", () => {
    const vandal = (turn) => {
      const action = turn.randomAction();
      for (const model of turn.state.models) model.quality = 0;
      return action;
    };
    expect(simulate(ambush, { games: 5, bots: vandal }).digest).toBe(
      simulate(ambush, { games: 5, bots: randomBot }).digest,
    );
  });

  test.each([randomBot, winningBot])("of ours can finish a game at a real table", (bot) => {
    const models = { x: { side: "a", card: "Q3 R12" }, y: { side: "b", card: "Q3" } };
    const game = createGame({ models, board: "table", victory: { rounds: 3 } }, { dice: "manual" });
    for (let step = 0; !game.result && step < 500; step++) playBot(game, bot);
    expect(game.result).not.toBeNull();
  });
});

test("the random bot draws every listed action, and about equally often", () => {
  const game = createGame({ models: { me: { side: "a", card: "Q3 R12", at: [20, 20] }, x: foe("Q3", [28, 25]) } });
  game.apply({ type: "activate", model: "me" });
  const counts = new Map(game.actions().map((action) => [JSON.stringify(action), 0]));
  playBot(game, ({ randomAction }) => {
    for (let draw = 0; draw < 500 * counts.size; draw++) {
      const key = JSON.stringify(randomAction());
      counts.set(key, counts.get(key) + 1);
    }
    return { type: "end" };
  });
  // Toward, away, four by compass, a shot and the end. Four standard deviations of 500 are under 90.
  expect(counts.size).toBe(8);
  for (const count of counts.values()) expect(Math.abs(count - 500)).toBeLessThan(90);
});
