import { describe, expect, test } from "vitest";
import { modelsNear, oddModels, piecesNear } from "../board/nearby.ts";
import { randomBot } from "../bots/bot.ts";
import { createGame } from "../game/game.ts";
import { rectShape } from "../geometry/shapes.ts";
import { chance, randomGame } from "../test-support/random-games.ts";
import { GridIndex } from "./board-index.ts";
import { playHeadless } from "./headless.ts";
import { prepareMatchup } from "./simulate.ts";

const base = (id, at, radius = 0.5) => ({ id, at, radius, side: "a", status: "in-play", hidden: false, haunt: false });
const ids = (items) => items.map(({ id }) => id);

function indexed(state) {
  return { state, index: new GridIndex(state, state.board) };
}

describe("the index of a board", () => {
  test("finds a base that just reaches the box round a segment, and not one just short of it", () => {
    const models = [base("self", [4, 4]), base("reaches", [11.5, 4]), base("short", [11.51, 4]), base("away", null)];
    const play = indexed({ board: [0, 0, 36, 36], models, terrain: [] });
    // The box ends at 10 + 1, and a base of radius 0.5 reaches it from 11.5.
    expect(ids(modelsNear(play, [4, 4], [10, 4], 1, models[0]))).toEqual(["reaches"]);
  });

  test.each([1, 2, 3, 4, 5, 6])("answers as a look at everything does, while things come and move (%i)", (seed) => {
    const { below, one, sometimes } = chance(`index ${seed}`);
    const board = [0, 0, 5 + below(60), 5 + below(60)];
    // Quarter inches, so that edges often meet exactly, and some lie off the board.
    const point = () => [below(4 * board[2] + 40) / 4 - 5, below(4 * board[3] + 40) / 4 - 5];
    const piece = (id) => ({ id, shape: sometimes(9) ? null : rectShape([...point(), 1 + below(9), 1 + below(9)]) });
    const state = { board, models: [base("m0", point())], terrain: [] };
    const play = indexed(state);
    let found = 0;
    let from = point();
    for (let step = 1; step < 400; step++) {
      if (sometimes(5)) state.terrain = [...state.terrain.filter(() => !sometimes(80)), piece(`t${step}`)];
      if (sometimes(4)) state.models.push(base(`m${step}`, null, one([0.25, 0.5, 3])));
      const moved = one(state.models);
      moved.at = point();
      play.index.note(moved);
      if (sometimes(2)) from = point();
      const asked = [from, sometimes(2) ? from : point(), one([0, 0.5, 6, Number.POSITIVE_INFINITY])];
      const plain = { state, index: null };
      expect(ids(modelsNear(play, ...asked, moved))).toEqual(ids(modelsNear(plain, ...asked, moved)));
      expect(ids(piecesNear(play, ...asked))).toEqual(ids(piecesNear(plain, ...asked)));
      found += modelsNear(play, ...asked, moved).length;
    }
    expect(state.models.length, "more than one word of bits").toBeGreaterThan(64);
    expect(state.terrain.length).toBeGreaterThan(32);
    expect(found).toBeGreaterThan(400);
  });

  test.each([{ hidden: true }, { status: "captured" }, { side: "neutral" }])("heeds a model that is %o", (change) => {
    const models = [base("one", [1, 1]), { ...base("haunt", [3, 3]), side: "neutral", haunt: true }];
    const play = indexed({ board: [0, 0, 12, 12], models, terrain: [] });
    expect(oddModels(play)).toEqual([]);
    play.index.note(Object.assign(models[0], change));
    expect(oddModels(play)).toContain(models[0]);
  });
});

/** Plays three games from one start, so that the later ones deploy as the first did, and replays each in a `Game`. */
function expectToReplay(setup, rules, seed) {
  const { arena } = prepareMatchup(setup, { bots: randomBot, rules });
  for (const number of [1, 2, 3]) {
    const history = [];
    const { result, decisions } = playHeadless(arena, `${seed}/${number}`, null, history);
    const game = createGame(setup, { seed: `${seed}/${number}`, rules });
    let open = 0;
    for (const action of history) {
      if (game.toAct !== "neutral" && game.actions().length > 1) open++;
      expect(game.apply(action), `seed ${seed}`).toMatchObject({ ok: true });
    }
    expect({ result: game.result, decisions: open }, `seed ${seed}`).toEqual({ result, decisions });
  }
}

describe("a simulated game, which has an index, replays in a game that has none", () => {
  test("with random abilities and terrain", () => {
    for (let seed = 1; seed <= 80; seed++) {
      const { setup, options } = randomGame(seed, seed % 2 === 0);
      if (setup.board !== "table") expectToReplay(setup, options.rules, seed);
    }
  });

  const crowd = (card, more) => ({
    board: [8, 8],
    models: {
      a1: { side: "a", card, at: [3, 3] },
      a2: { side: "a", card: "Q2", at: [5, 3] },
      b1: { side: "b", card: "Q2", at: [3, 4] },
      b2: { side: "b", card: "Q2", at: [5, 5] },
    },
    victory: { rounds: 4 },
    ...more,
  });
  const first = (order) => ({ schedule: [{ round: 1, order }] });

  test.each([
    ["deploys Hidden", crowd("Q3 Ambush")],
    ["is marked Hidden", crowd("Q3", first({ do: "correct", model: "a1", mark: "hidden" }))],
    ["is captured and carried", crowd("Q3 Mobile Cell Block", first({ do: "capture", model: "b1" }))],
  ])("where a model %s", (_, setup) => {
    for (let seed = 1; seed <= 12; seed++) expectToReplay(setup, undefined, seed);
  });
});
