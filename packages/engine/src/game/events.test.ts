import { expect, test } from "vitest";
import { rulesWith } from "../test-support/descriptions.ts";
import { chance, randomGame } from "../test-support/random-games.ts";
import { createGame } from "./game.ts";

test("a game can be followed without reading any text", () => {
  const game = createGame({
    first: "a",
    models: {
      snake: { side: "a", card: "Q2 Poison", at: [10, 10] },
      ranger: { side: "b", card: "Q2", at: [14, 10] },
    },
    objectives: [{ id: "shard", kind: "crystal", at: [14, 11] }],
  });
  const told = (action, type) => game.apply(action).events.filter((event) => event.type === type);
  const place = { type: "warden", order: { do: "place", model: "snake", at: [9, 10] } };
  expect(told(place, "placed")).toMatchObject([{ model: "snake", at: [9, 10] }]);
  game.apply({ type: "activate", model: "snake" });
  expect(told({ type: "move", path: [[13, 10]] }, "moved")).toMatchObject([{ from: [9, 10], path: [[13, 10]] }]);
  const notes = told({ type: "attack", target: "ranger", dice: [4, 2] }, "rule");
  expect(notes[0]).toMatchObject({ model: "snake", declared: "melee", targets: ["ranger"] });
  expect(notes.at(-1).changes).toMatchObject([{ of: "model", id: "ranger", set: { effects: [{ rule: "poison" }] } }]);
  for (const action of [{ type: "end" }, { type: "activate", model: "ranger" }]) game.apply(action);
  expect(told({ type: "interact", target: "shard" }, "objective")).toMatchObject([{ what: "picked-up" }]);
  game.apply({ type: "end" });
  expect(game.events.findLast(({ type }) => type === "objective").what).toBe("dropped");
  expect(game.events.at(-1)).toMatchObject({ type: "game-over", winner: "a", reason: "last-side" });
});

test("a status that a description names is told by its id", () => {
  const blind = { do: "grant", who: "target", status: "blinded", gives: [], lasts: { until: "round" } };
  const rules = rulesWith({ Glare: { when: "hits", effects: [blind] } });
  const models = { owl: { side: "a", card: "Q1 Glare", at: [10, 10] }, elk: { side: "b", card: "Q4", at: [11, 10] } };
  const game = createGame({ first: "a", models }, { rules });
  game.apply({ type: "activate", model: "owl" });
  const { changes } = game.apply({ type: "attack", target: "elk", dice: [4] }).events.at(-1);
  expect(changes).toMatchObject([{ id: "elk", set: { effects: [{ rule: "glare", status: "blinded" }] } }]);
});

const LISTS = { model: "models", terrain: "terrain", objective: "objectives", side: "sides" };

function drawn({ models, terrain, objectives, sides }) {
  const keyed = (records, pick) => Object.fromEntries(records.map((record) => [record.id, pick(record)]));
  return {
    models: keyed(models, ({ name, side, card, quality, status, morale, hidden, at, elevation, effects }) => ({
      ...{ name, side, card, quality, status, morale, hidden, at, elevation },
      effects: effects.map(({ rule, kind, amount }) => ({ rule, kind, amount })),
    })),
    terrain: keyed(terrain, ({ is, shape, quality }) => ({ is, shape, quality })),
    objectives: keyed(objectives, ({ status, at, controller, heldBy, burn }) => ({
      status,
      at,
      controller,
      heldBy,
      burn,
    })),
    sides: keyed(sides, ({ points, spareParts }) => ({ points, spareParts })),
  };
}

test("in 60 random games, the changes in a side's events add up to what it sees", { timeout: 0 }, () => {
  for (let seed = 1; seed <= 60; seed++) {
    const { setup, options } = randomGame(seed);
    const { one } = chance(`events ${seed}`);
    const game = createGame(setup, options);
    while (game.choice) game.apply(one(game.actions()));
    const table = drawn(game.view("a").state);
    let followed = game.view("a").events.length;
    while (!game.result) {
      game.apply(one(game.actions()));
      if (game.choice) continue;
      const { events, state } = game.view("a");
      for (const { of, id, set, gone } of events.slice(followed).flatMap(({ changes = [] }) => changes)) {
        if (gone) delete table[LISTS[of]][id];
        else table[LISTS[of]][id] = { ...table[LISTS[of]][id], ...set };
      }
      followed = events.length;
      expect(table, `game ${seed}`).toMatchObject(drawn(state));
      expect(Object.keys(table.terrain)).toEqual(state.terrain.map(({ id }) => id));
    }
  }
});
