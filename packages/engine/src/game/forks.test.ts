import { scriptedDice } from "@coffin-canyon/dice";
import { describe, expect, test } from "vitest";
import { createGame, loadGame } from "./game.ts";

const duel = (raider = "Q6", ranger = "Q6 D6", more = {}) => ({
  first: "a",
  models: {
    raider: { side: "a", card: raider, at: [10, 10] },
    ranger: { side: "b", card: ranger, at: [11, 10] },
    ...more,
  },
});
const guard = { hound: { side: "b", card: "Q4 D1 Guard", at: [11, 11] } };
const ACTIVATE = { type: "activate", model: "raider" };
const ATTACK = { type: "attack", target: "ranger" };
const END = { type: "end" };

function play(game, ...actions) {
  for (const action of actions) expect(game.apply(action)).toMatchObject({ ok: true });
  return game;
}

const facesOf = (game, action = ATTACK) => game.apply(action).events.find(({ type }) => type === "roll").faces;

describe("a fork", () => {
  test.each([1, "one", null, { sead: 1 }])("refuses %j in place of its options", (options) => {
    const game = createGame({ models: { a: { side: "a", card: "Q3", at: [5, 5] } } });
    expect(() => game.fork(options)).toThrow("as in fork({ seed: 1 })");
  });

  test("starts where its game stands, and leaves that alone", () => {
    const game = play(createGame(duel(), { seed: 3 }), ACTIVATE);
    const saved = game.save();
    const fork = game.fork({ seed: 1 });
    expect([fork.state, fork.events, fork.history, fork.undo()]).toEqual([game.state, game.events, [], false]);
    play(fork, ATTACK, END);
    expect(game.save()).toBe(saved);
  });

  test("rolls by its own seed, and not as its game will, even with that game's seed", () => {
    const game = play(createGame(duel(), { seed: 3 }), ACTIVATE);
    const rolls = [1, 1, 2, 3].map((seed) => facesOf(game.fork({ seed })).join());
    expect(rolls[0]).toBe(rolls[1]);
    expect(new Set([...rolls, facesOf(game).join()]).size).toBe(4);
  });

  test("goes on from a choice, without the faces that were given for a roll to come", () => {
    const given = [2, 2, 2, 2, 2, 2];
    const game = play(createGame(duel("Q6", "Q6", guard)), ACTIVATE, { ...ATTACK, dice: given });
    const decline = { type: "choose", option: "decline" };
    expect(facesOf(game.fork({ seed: 1 }), decline)).not.toEqual(given);
    expect(facesOf(game, decline)).toEqual(given);
  });

  test("can be saved, and undone as far as its start", () => {
    const game = play(createGame(duel()), ACTIVATE);
    const loaded = loadGame(play(game.fork({ seed: 1 }), ATTACK, END).save());
    expect([loaded.undo(), loaded.undo(), loaded.undo(), loaded.state]).toEqual([true, true, false, game.state]);
  });
});

test("a seeded save takes the dice that it is opened with, and can still be undone", () => {
  const save = play(createGame(duel("Q3"), { seed: 3 }), ACTIVATE, ATTACK).save();
  const game = loadGame(save, { dice: scriptedDice([2, 3, 2]) });
  expect(facesOf(game)).toEqual([2, 3, 2]);
  const again = loadGame(play(game, END).save());
  expect([again.undo(), again.undo(), again.state]).toEqual([true, true, loadGame(save).state]);
});

test.each([
  ["Manual", /is "manual", or an object with a roll function\. Did you mean manual\?/],
  [{}, /an object with a roll function/],
  [[1, 2], /an object with a roll function/],
])("the option dice: %j is refused at once", (dice, message) => {
  expect(() => createGame(duel(), { dice })).toThrow(expect.objectContaining({ code: "bad-dice" }));
  expect(() => createGame(duel()).fork({ dice })).toThrow(message);
});

describe("faces given before a choice", () => {
  const shot = {
    first: "a",
    models: {
      raider: { side: "a", card: "Q2 R12", at: [10, 10] },
      ranger: { side: "b", card: "Q4 Take Cover", at: [16, 10] },
    },
    terrain: [{ id: "wall", is: ["cover"], rect: [16, 11, 2, 2] }],
  };

  test.each([[[4, 2, 3]], [[4]], [[4, 7]]])("are refused at once where no answer could use them: %j", (dice) => {
    const game = play(createGame(shot), ACTIVATE);
    expect(game.apply({ ...ATTACK, dice })).toMatchObject({ ok: false, reason: { code: "wrong-dice" } });
    expect(play(game, { ...ATTACK, dice: [4, 2] }).choice.rule).toBe("take-cover");
  });

  test("never leave an answer refused: those that it does not use are set aside, in so many words", () => {
    const game = play(createGame(duel("Q3 R12 Deadeye", "Q6")), ACTIVATE);
    play(game, { ...ATTACK, with: "ranged", dice: [2, 4, 5] });
    // Two dice, in melee pressure. Only Deadeye would use the third face.
    for (const answer of game.actions()) expect(loadGame(game.save()).apply(answer).ok).toBe(true);
    const { events } = game.apply({ type: "choose", option: "decline" });
    expect(events.at(-1).text).toMatch(/set aside/);
  });
});

describe("history", () => {
  const crowd = Object.fromEntries(
    Array.from({ length: 6 }, (_, index) => [`m${index}`, { side: index % 2 ? "b" : "a", card: "Q3" }]),
  );

  test("is undone to its start, however long, and redone with the same dice", () => {
    const game = createGame({ models: crowd }, { seed: 1 });
    const states = [game.state];
    while (states.length < 700) states.push(play(game, game.actions().at(-1)).state);
    const saved = game.save();
    for (const state of states.slice(0, -1).toReversed()) expect(game.undo() && game.state).toEqual(state);
    expect([game.undo(), game.events.length, game.canRedo]).toEqual([false, 1, true]);
    while (game.redo());
    expect(game.save()).toBe(saved);
    game.undo();
    expect(play(game, game.actions().at(-1)).redo()).toBe(false);
  });

  test("is undone past the point at which it was loaded, after a long time and a change of mind", () => {
    let game = createGame({ models: crowd }, { seed: 1 });
    const states = [game.state];
    const playTo = (length, pick) => {
      while (states.length < length) states.push(play(game, game.actions().at(pick)).state);
    };
    const undoTo = (length) => {
      while (states.length > length) expect(states.pop() && game.undo() && game.state).toEqual(states.at(-1));
    };
    playTo(71, -1);
    game = loadGame(game.save());
    playTo(1100, -1);
    undoTo(50);
    playTo(120, 0);
    undoTo(1);
    expect(game.undo()).toBe(false);
  });

  test("shares what an action leaves alone", () => {
    const game = createGame({ models: crowd, terrain: [{ id: "mud", is: ["difficult"], rect: [20, 20, 2, 2] }] });
    const before = game.state;
    const after = play(game, { type: "activate", model: "m0" }).state;
    expect(after.models.map((model, index) => model === before.models[index])).toEqual([
      false,
      true,
      true,
      true,
      true,
      true,
    ]);
    expect(after.terrain).toBe(before.terrain);
  });
});

describe("a view", () => {
  const lurker = { lurker: { side: "b", card: "Q2", at: [30, 30], hidden: true } };

  test("is the same object until the game changes, as are the models that were not touched", () => {
    const game = createGame(duel("Q3", "Q3", lurker));
    const before = game.view("a");
    game.apply(END);
    game.preview(ACTIVATE);
    expect(game.view("a")).toBe(before);
    expect(game.seat("a").view()).toBe(before);
    const after = play(game, ACTIVATE).view("a");
    expect(after).not.toBe(before);
    expect(after.state.models[1]).toBe(before.state.models[1]);
  });

  test("has listeners that hear of each action, undo and redo, until they stop", () => {
    const game = createGame(duel());
    const { subscribe } = game;
    const heard = [];
    const stop = subscribe(() => heard.push(game.history.length));
    for (const action of [END, ACTIVATE, END]) game.apply(action);
    game.undo();
    game.redo();
    stop();
    game.undo();
    expect(heard).toEqual([1, 2, 1, 2]);
  });
});
