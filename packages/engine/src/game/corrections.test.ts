import { describe, expect, test } from "vitest";
import type { Action, WardenOrder } from "../actions/action.ts";
import { markersOf } from "../flow/markers.ts";
import type { GameSetup } from "../setup/setup.ts";
import { createGame, type Game, loadGame } from "./game.ts";

function table(cards: Record<string, string>, more: Partial<GameSetup> = {}): Game {
  const models = Object.fromEntries(Object.entries(cards).map(([id, card]) => [id, { side: id[0] as string, card }]));
  return createGame({ board: "table", first: "a", models, ...more }, { dice: "manual" });
}

function act(game: Game, ...actions: Action[]): void {
  for (const action of actions) expect(game.apply(action), JSON.stringify(action)).toMatchObject({ ok: true });
}

const order = (game: Game, given: WardenOrder) => act(game, { type: "warden", order: given });
const correct = (game: Game, model: string, change: object) => order(game, { do: "correct", model, ...change });
const modelOf = (game: Game, id: string) => game.state.models.find((model) => model.id === id) ?? expect.fail(id);
const markers = (game: Game, id: string) =>
  markersOf(modelOf(game, id), game.rules).flatMap(({ name, on }) => (on ? name : []));
const points = (game: Game) => game.state.sides.map((side) => side.points);

/** Declares a shot, and answers the table's questions with no Cover, up to the dice. */
function aim(game: Game, model: string, target: string): void {
  act(game, { type: "activate", model }, { type: "attack", target, with: "ranged" });
  while (game.choice?.kind === "question")
    act(game, { type: "choose", option: game.choice.rule === "cover" ? "no" : "yes" });
}

describe("a correction", () => {
  test("is not damage: it spends no Grit, frightens nobody, and can be taken back much later", () => {
    const game = table({ a1: "Q3", a2: "Q3", b1: "Q3 Grit", b2: "Q2 Grunt" }, { options: { cascade: true } });
    correct(game, "b1", { quality: 0 });
    expect(modelOf(game, "b1")).toMatchObject({ status: "removed", spent: [] });
    expect(game.choice).toBeNull();
    act(game, { type: "activate", model: "a1" }, { type: "end" });
    correct(game, "b1", { quality: 2 });
    expect(modelOf(game, "b1")).toMatchObject({ status: "in-play", quality: 2, activated: false });
    expect(modelOf(game, "a1").activated).toBe(true);
  });

  test("makes a model Panicked without flight, and its markers count in play", () => {
    const game = table({ a1: "Q4 R12", b1: "Q5 Dodge" });
    correct(game, "b1", { morale: "panicked", mark: "spent/dodge" });
    correct(game, "a1", { mark: "suppressed" });
    correct(game, "a1", { mark: "poisoned" });
    expect([markers(game, "a1"), markers(game, "b1")]).toEqual([["Poisoned", "Suppressed"], ["Dodge"]]);
    correct(game, "a1", { unmark: "poisoned" });
    aim(game, "a1", "b1");
    // Quality 4, less one die for Suppressed. Two Successes, and no Dodge to cancel one.
    act(game, { type: "choose", dice: [4, 5, 2] });
    expect(modelOf(game, "b1").quality).toBe(3);
    expect(markers(game, "a1")).toEqual([]);
  });

  test("takes back the points of a removal, and reopens the game that it ended", () => {
    const scoring = [
      { for: "destroyed", points: 2 },
      { for: "survived", points: 1 },
    ] as const;
    const game = table({ a1: "Q3", b1: "Q3" }, { victory: { scoring, lastSide: "wins" } });
    correct(game, "b1", { quality: 0 });
    expect([game.result?.winner, points(game)]).toEqual(["a", [3, 0]]);
    correct(game, "b1", { quality: 1 });
    expect([game.result, points(game), game.state.round]).toEqual([null, [0, 0], 1]);
  });

  test("of who has acted passes the turn, and ends the round with the last model", () => {
    const game = table(
      { a1: "Q3", a2: "Q3", b1: "Q3" },
      {
        objectives: [{ id: "well", kind: "marker" }],
        victory: { scoring: [{ for: "control", points: 2, when: "round-end" }] },
      },
    );
    order(game, { do: "correct-objective", objective: "well", controller: "b" });
    order(game, { do: "correct-score", side: "a", points: 5 });
    correct(game, "a1", { activated: true });
    expect(game.toAct).toBe("b");
    correct(game, "b1", { activated: true });
    correct(game, "a2", { activated: true });
    expect([game.state.round, points(game)]).toEqual([2, [5, 2]]);
    order(game, { do: "end-round" });
    expect([game.state.round, points(game)]).toEqual([3, [5, 4]]);
  });

  test("is not a seat's to give", () => {
    const game = table({ a1: "Q3 R12", b1: "Q3" });
    const given = { type: "warden", order: { do: "correct", model: "b1", quality: 0 } };
    expect(game.seat("a").apply(given).ok).toBe(false);
    aim(game, "a1", "b1");
    expect(game.seat("a").apply(given).ok).toBe(false);
    expect(modelOf(game, "b1").quality).toBe(3);
  });

  test("names the markers that there are, when given another", () => {
    const outcome = table({ a1: "Q3", b1: "Q3" }).apply({
      type: "warden",
      order: { do: "correct", model: "a1", mark: "spent/grit" },
    });
    expect(outcome).toMatchObject({ ok: false, reason: { message: expect.stringContaining("pinned, poisoned") } });
  });
});

describe("while a choice waits", () => {
  test("the pool follows the corrected Quality, in a save, a replay and an undo", () => {
    const cards = { a1: "Q4 R12", b1: "Q5" };
    const game = table(cards);
    aim(game, "a1", "b1");
    correct(game, "a1", { quality: 2 });
    correct(game, "b1", { quality: 3 });
    expect(game.choice?.count).toBe(2);
    const loaded = loadGame(game.save());
    act(loaded, { type: "choose", dice: [4, 5] });
    expect(modelOf(loaded, "b1").quality).toBe(1);
    expect(loaded.events.filter(({ text }) => text.startsWith("Corrected"))).toHaveLength(2);
    const replay = table(cards);
    act(replay, ...loaded.history);
    expect(replay.save()).toBe(loaded.save());
    for (let step = 0; step < 3; step++) loaded.undo();
    expect(loaded.choice?.count).toBe(4);
  });

  test("what has been rolled stands, and is not dealt twice", () => {
    const game = table({ a1: "Q3 R12", b1: "Q2", b2: "Q2 Grunt" }, { options: { cascade: true } });
    aim(game, "a1", "b1");
    act(game, { type: "choose", dice: [4, 5, 2] });
    expect([modelOf(game, "b1").status, game.choice?.rule]).toEqual(["removed", "cascading-fear"]);
    correct(game, "b1", { quality: 1 });
    correct(game, "a1", { quality: 1 });
    act(game, { type: "choose", options: [] });
    expect(game.state.models.map(({ quality, status }) => `${quality} ${status}`)).toEqual([
      "1 in-play",
      "1 in-play",
      "2 in-play",
    ]);
  });

  test("removing the target before the dice calls the shot off, at no cost", () => {
    const game = table({ a1: "Q3 R12", b1: "Q2", b2: "Q2" });
    aim(game, "a1", "b1");
    correct(game, "b1", { quality: 0 });
    expect([game.choice, game.state.activation.actionsLeft]).toEqual([null, 2]);
  });

  test("random corrections always hold, and never break a game", () => {
    let state = 7;
    const below = (bound: number) => {
      state = (state * 48271) % 2147483647;
      return state % bound;
    };
    const cards = {
      a1: "Q4 R12 Leader, Blast(2), Grit",
      a2: "Q3 Guard, Fear, Poison",
      b1: "Q4 R8 Panic Fire, Dodge, Take Cover",
      b2: "Q3 Grunt, First Strike, Relentless",
    };
    let waited = 0;
    for (let round = 0; round < 12; round++) {
      const game = table(cards, { options: { cascade: true } });
      for (let step = 0; step < 80 && !game.result; step++) {
        const actions = game.actions();
        act(game, actions[below(actions.length)] as Action);
        if (!game.choice || below(3) > 0) continue;
        const [model, quality] = [Object.keys(cards)[below(4)] as string, below(5)];
        correct(game, model, { quality });
        expect(modelOf(game, model)).toMatchObject({ quality, status: quality ? "in-play" : "removed" });
        waited++;
      }
    }
    expect(waited).toBeGreaterThan(50);
  });
});
