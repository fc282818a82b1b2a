import { describe, expect, test } from "vitest";
import { rulesWith } from "../test-support/descriptions.ts";
import { chance, randomGame } from "../test-support/random-games.ts";
import { createGame } from "./game.ts";

const ambush = (at, { scout = "Q3 R12", lurker = "Q2", ...more } = {}) => ({
  first: "a",
  models: {
    scout: { side: "a", card: scout, at: [10, 10] },
    bait: { side: "b", card: "Q3", at: [20, 10] },
    lurker: { side: "b", card: lurker, at, hidden: true },
  },
  ...more,
});
const SCOUT = { type: "activate", model: "scout" };
const modelIn = (state, id) => state.models.find((model) => model.id === id);

describe("a seat", () => {
  test.each([
    ["a", "withdraws the enemy", { type: "withdraw", side: "b" }, "not-your-turn"],
    ["a", "awards itself points", { type: "warden", order: { do: "award", side: "a", points: 9 } }, "not-your-turn"],
    ["a", "brings dice", { type: "attack", target: "bait", dice: [6, 6, 6] }, "not-your-turn"],
    ["a", "reveals an enemy", { type: "reveal", model: "lurker" }, "unknown-id"],
    ["b", "ends the enemy's activation", { type: "end" }, "not-your-turn"],
    ["b", "moves the enemy", { type: "move", path: [[9, 10]] }, "not-your-turn"],
    ["a", "sends text", "end", "malformed"],
    ["a", "sends a key of its own", JSON.parse('{"type":"end","side":"b"}'), "malformed"],
  ])("%s is refused when it %s", (side, _, action, code) => {
    const game = createGame(ambush([30, 30]));
    game.apply(SCOUT);
    const saved = game.save();
    expect(game.seat(side).apply(action)).toMatchObject({ ok: false, reason: { code } });
    expect(game.seat(side).preview(action)).toMatchObject({ ok: false, reason: { code } });
    expect(game.save()).toBe(saved);
  });

  test("acts in its turn, and may reveal its own model or withdraw out of it", () => {
    const game = createGame(ambush([30, 30]));
    const [a, b] = [game.seat("a"), game.seat("b")];
    expect([a.actions(), b.actions()]).toEqual([[SCOUT], []]);
    expect([b.apply(SCOUT).ok, b.apply({ type: "reveal", model: "lurker" }).ok]).toEqual([false, true]);
    expect(b.apply({ type: "withdraw", side: "b" }).ok && game.result.winner).toBe("a");
    expect(() => game.seat("c")).toThrow('There is no side "c". The sides are a, b.');
  });

  test("answers only its own choices, and gives faces only when asked for them", () => {
    const game = createGame(ambush([30, 30]), { dice: "manual" });
    const [a, b] = [game.seat("a"), game.seat("b")];
    for (const action of [SCOUT, { type: "attack", target: "bait" }]) a.apply(action);
    const faces = { type: "choose", dice: [4, 2, 2] };
    expect([b.view().choice, b.apply(faces).ok, a.apply(faces).ok]).toEqual([null, false, true]);
    expect(modelIn(b.view().state, "bait").quality).toBe(2);
  });

  test.each(["attack", "repair", "befriend", "interact"])("is told of a Hidden id as of any other: %s", (type) => {
    const game = createGame(ambush([12, 10]));
    game.apply(SCOUT);
    const told = (target) => JSON.stringify(game.seat("a").apply({ type, target })).replaceAll(target, "ID");
    expect(told("lurker")).toBe(told("nobody"));
  });

  test("has a fork with no secret in its save", () => {
    const game = createGame(ambush([31.25, 30]), { seed: "the real seed" });
    expect(game.seat("a").fork({ seed: 1 }).save()).not.toMatch(/lurker|31\.25|the real seed/);
    expect(game.seat("b").fork({ seed: 1 }).state.models).toHaveLength(3);
  });

  test("has a fork that plays on while an unseen model is activating", () => {
    const game = createGame(ambush([30, 30], { first: "b" }));
    game.apply({ type: "activate", model: "lurker" });
    expect(game.seat("a").fork().actions()).toEqual([SCOUT]);
  });

  test("hears of a change only if it can see it", () => {
    const game = createGame(ambush([30, 30], { first: "b" }));
    game.apply({ type: "activate", model: "lurker" });
    const heard = [];
    for (const side of ["a", "b"]) game.seat(side).subscribe(() => heard.push(side));
    game.apply({ type: "move", path: [[32, 30]] });
    expect(heard).toEqual(["b"]);
  });
});

test("a spectator sees no side's Hidden models, and no choice", () => {
  const game = createGame(ambush([30, 30]), { dice: "manual" });
  for (const action of [SCOUT, { type: "attack", target: "bait" }]) game.apply(action);
  expect(game.view()).toMatchObject({ choice: null, toAct: "a", state: { models: [{ id: "scout" }, { id: "bait" }] } });
});

describe("a Hidden enemy", () => {
  test.each([
    ["on the path", [13, 10], [12, 10]],
    ["at its end", [15.5, 10], [14.5, 10]],
  ])("%s stops a Move at base contact, which costs the Action and reveals it", (_, at, stop) => {
    const game = createGame(ambush(at));
    const seat = game.seat("a");
    const move = { type: "move", path: [[15, 10]] };
    seat.apply(SCOUT);
    expect(seat.preview(move)).toMatchObject({ ok: true, inches: 5 });
    expect(seat.apply(move).ok).toBe(true);
    const { state } = seat.view();
    expect(modelIn(state, "scout").at).toEqual(stop.map((inches) => expect.closeTo(inches)));
    expect([modelIn(state, "lurker").at, state.activation.actionsLeft]).toEqual([at, 1]);
  });

  test("is revealed by a Stampede before anyone is asked about it", () => {
    const game = createGame(ambush([13, 10], { scout: "Q4 Stampede, Size(3)" }));
    for (const action of [SCOUT, { type: "move", path: [[16, 10]] }]) game.seat("a").apply(action);
    const { choice, state } = game.view("a");
    expect([choice.rule, modelIn(state, "lurker").hidden, modelIn(state, "scout").at]).toEqual([
      "stampede",
      false,
      [16, 10],
    ]);
  });

  test.each(["enemy", "friend"])("sets off no ability that watches each %s, which would name it", (is) => {
    const effects = [{ do: "status", who: "that", id: "pinned" }];
    const rules = rulesWith({ Glare: { when: "activation-start", watches: { are: [{ is }] }, effects } });
    const { models } = ambush([30, 30], { scout: "Q3 Glare" });
    const game = createGame(
      { first: "b", models: { ...models, bait: { ...models.bait, card: "Q3 Glare" } } },
      { rules },
    );
    game.apply({ type: "activate", model: "lurker" });
    expect(modelIn(game.state, "lurker").effects).toEqual([]);
    expect(JSON.stringify(game.view("a"))).not.toContain("lurker");
  });

  test("is not listed when a real table is asked about a Stampede", () => {
    const game = createGame(ambush([13, 10], { scout: "Q4 Stampede, Size(3)", board: "table" }));
    for (const action of [SCOUT, { type: "move" }, { type: "choose", options: [] }]) game.apply(action);
    expect(game.choice.options.map(({ id }) => id)).toEqual(["bait"]);
  });

  test("has no place to show while its player decides whether it hides", () => {
    const setup = ambush([30, 30]);
    const game = createGame({
      ...setup,
      models: { ...setup.models, lurker: { side: "b", card: "Q2 Ambush", at: [30, 30] } },
    });
    expect(game.choice.rule).toBe("ambush");
    expect(JSON.stringify([game.view("a"), game.view()])).not.toContain("lurker");
  });

  test("does not bar a place of deployment: it is revealed, and the model stands beside it", () => {
    const setup = ambush([24, 3], { deployment: "choose", sides: [{ id: "a", zone: [0, 0, 48, 6] }, { id: "b" }] });
    const game = createGame({ ...setup, models: { ...setup.models, scout: { side: "a", card: "Q3" } } });
    expect(game.seat("a").apply({ type: "choose", path: [[24, 3]] }).ok).toBe(true);
    const { state } = game.view("a");
    expect([modelIn(state, "lurker").at, game.measure.distance("scout", "lurker")]).toEqual([
      [24, 3],
      expect.closeTo(0),
    ]);
  });
});

/** Everything that a seat can learn without changing the game. */
function knowledgeOf(seat, tries) {
  const fork = seat.fork({ seed: 1 });
  const mine = seat.view().state.models.find(({ side }) => side === seat.side)?.id;
  return {
    view: seat.view(),
    actions: seat.actions(),
    previews: tries.map((action) => {
      const { ok, reason, inches, tests, pool } = seat.preview(action);
      return { ok, reason, inches, tests, pool };
    }),
    path: seat.measure.path(mine, [6, 11]),
    fork: { state: fork.state, choice: fork.choice, actions: fork.actions() },
  };
}

const PAIRS = Number(process.env.COFFIN_CANYON_GAMES ?? 60);

test(`${PAIRS} pairs of games that differ only in a Hidden enemy look the same from a seat, until it is found`, {
  timeout: 0,
}, () => {
  let compared = 0;
  for (let seed = 1; seed <= PAIRS; seed++) {
    const { setup, options } = randomGame(seed);
    const { below, one, sometimes } = chance(`secrets ${seed}`);
    const point = () => [1 + below(100) / 10, 1 + below(100) / 10];
    // The lurker keeps out of its friends' zone and off the terrain, so that nothing but an enemy can meet it.
    const withLurker = (card) => ({
      ...setup,
      models: { ...setup.models, lurker: { side: "b", card, hidden: true, at: [1 + below(10), 0.5 + below(2)] } },
    });
    const games = ["Q2 Fear, Guard", "Q5 D1 Terror, Lockdown, Leader"].map((card) =>
      createGame(withLurker(card), options),
    );
    // A roll of its own counts too, since the two games then draw different dice.
    const isFound = (game) =>
      game.choice?.model === "lurker" ||
      !modelIn(game.state, "lurker").hidden ||
      game.events.some(({ secret, type }) => secret && !/activation/.test(type) && type !== "rule");
    // Its friends are played from a list that does not hang on where it is, as a careful player would.
    const isDiscreet = ({ type, path, at, model, target }) =>
      !path && !at && type !== "reveal" && target !== "lurker" && (model !== "lurker" || type === "activate");
    for (let step = 0; step < 40 && !games.some((game) => game.result || isFound(game)); step++) {
      const tries = [
        { type: "move", path: [point()] },
        { type: "choose", path: [point()] },
        { type: "attack", target: "lurker" },
      ];
      const [first, second] = games.map((game) => knowledgeOf(game.seat("a"), tries));
      expect(second, `game ${seed}, step ${step}`).toEqual(first);
      compared++;
      const [game] = games;
      const isMine = game.toAct === "a";
      const lurks = game.state.active?.model === "lurker" && !game.choice;
      const listed = isMine ? first.actions : game.actions().filter(isDiscreet);
      const action = lurks
        ? { type: "end" }
        : isMine && sometimes(3)
          ? one(tries)
          : game.choice && !isMine
            ? listed[0]
            : one(listed);
      const outcomes = games.map((each) => (isMine ? each.seat("a").apply(action) : each.apply(action)));
      if (isMine && !games.some(isFound)) expect(outcomes[1], `game ${seed}, step ${step}`).toEqual(outcomes[0]);
    }
  }
  expect(compared).toBeGreaterThan(10 * PAIRS);
});
