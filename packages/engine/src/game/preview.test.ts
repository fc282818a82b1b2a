import { describe, expect, test } from "vitest";
import { attackOdds } from "../odds/attack-odds.ts";
import { moraleOdds } from "../odds/model-odds.ts";
import { rulesWith } from "../test-support/descriptions.ts";
import { createGame } from "./game.ts";

function game(raider, ranger, { at = [11, 10], models = {}, ...more } = {}, options = {}) {
  const made = createGame(
    {
      first: "a",
      models: { raider: { side: "a", card: raider, at: [10, 10] }, ranger: { side: "b", card: ranger, at }, ...models },
      ...more,
    },
    options,
  );
  made.apply({ type: "activate", model: "raider" });
  return made;
}

const ATTACK = { type: "attack", target: "ranger" };
const FAR = { at: [30, 30] };
const spread = (odds) => Object.fromEntries(odds.damage.map(({ value, probability }) => [value, probability.exact]));

describe("a preview", () => {
  test("of an attack gives its dice and its exact odds", () => {
    const preview = game("Q3", "Q4 D1").preview(ATTACK);
    expect(preview).toMatchObject({ ok: true, actions: 1, inches: 0, tests: [], pool: [{ amount: 3 }] });
    // Three dice at one half each: two Successes in 3 of 8, and three in 1 of 8.
    expect(spread(preview.odds)).toEqual({ 0: "1/2", 1: "3/8", 2: "1/8" });
    // All three dice show 1.
    expect(preview.outcomes.find(({ model }) => model === "raider").shaken.exact).toBe("1/216");
  });

  test("of a Move gives its inches, its tests and its risk", () => {
    const terrain = [{ id: "thorns", is: ["hazardous"], rect: [11, 9, 2, 2] }];
    const preview = game("Q2", "Q3", { ...FAR, terrain }).preview({ type: "move", path: [[14, 10]] });
    expect(preview).toMatchObject({ ok: true, actions: 1, inches: 4, inchesLeft: 2, odds: null });
    expect(preview.tests).toMatchObject([{ rule: "hazardous", model: "raider", dice: 2 }]);
    expect(spread(preview.outcomes[0])).toEqual({ 0: "3/4", 1: "1/4" });
  });

  test("of a Move too far says by how much", () => {
    expect(game("Q2", "Q3", FAR).preview({ type: "move", path: [[18.5, 10]] })).toMatchObject({
      ok: false,
      reason: { code: "too-far", message: expect.stringContaining("2.5 inches") },
    });
  });

  test("gives the odds of each answer to a choice", () => {
    const waiting = game("Q2", "Q3", { models: { hound: { side: "b", card: "Q4 D1 Guard", at: [11, 11] } } });
    waiting.apply(ATTACK);
    const [declined, taken] = waiting.actions().map((answer) => waiting.preview(answer).odds);
    expect([declined.model, spread(declined)]).toEqual(["ranger", { 0: "1/4", 1: "1/2", 2: "1/4" }]);
    expect([taken.model, spread(taken)]).toEqual(["hound", { 0: "3/4", 1: "1/4" }]);

    const onRanger = (answer) => spread(attackOdds("raider", "ranger", { game: waiting, answer }));
    expect([onRanger(), onRanger({ option: "use" })]).toEqual([spread(declined), { 0: "1/1" }]);
    // Three dice, of which any Success passes.
    expect(moraleOdds("ranger", { game: waiting }).passed.exact).toBe("7/8");
  });

  test("counts the dice that have been rolled as they lie", () => {
    const waiting = game("Q2", "Q6");
    waiting.apply({ ...ATTACK, dice: [6, 6] });
    expect(spread(waiting.preview({ type: "choose", option: "natural-six" }).odds)).toEqual({ 2: "1/1" });
  });

  test("at a real table takes the shot to be on, and says what else it assumes", () => {
    const { odds } = game("Q1 R12", "Q3", { board: "table" }, { dice: "manual" }).preview(ATTACK);
    expect(spread(odds)).toEqual({ 0: "1/2", 1: "1/2" });
    expect(odds.assumed).toContain("Does ranger have Cover from raider? No.");
  });

  test("changes nothing, draws no die, and is the same for every seed", () => {
    const dice = { roll: () => expect.fail("A die was drawn.") };
    const previews = [{ seed: 1 }, { seed: 2 }, { dice }].map((options) => {
      const each = game("Q3", "Q2 Grunt", {}, options);
      const saved = each.save();
      const preview = JSON.stringify(each.preview(ATTACK));
      expect(each.save()).toBe(saved);
      return preview;
    });
    expect(new Set(previews).size).toBe(1);
  });
});

test("a game measures distance, sight, reach and a way round a wall", () => {
  const terrain = [{ id: "wall", is: ["impassable", "solid"], rect: [12, 8, 1, 4] }];
  const { measure } = game("Q3 M12", "Q3", { at: [15, 10], terrain });
  expect([measure.distance("raider", "ranger"), measure.reach("raider").inches]).toEqual([4, 12]);
  expect([measure.sight("raider", "ranger").sight, measure.sight("raider", "ranger", [15, 20]).sight]).toEqual([
    "blocked",
    "clear",
  ]);
  expect(measure.path("raider", "ranger")).toMatchObject({ arrives: true });
});

test("a model that may not approach another is offered no Move toward it", () => {
  const gives = [{ when: "always", effects: [{ do: "cannot", what: "approach" }] }];
  const effects = [{ do: "grant", who: "that", gives, lasts: { until: "activation" } }];
  const rules = rulesWith({ Awe: { when: "activation-start", watches: { are: [{ is: "enemy" }] }, effects } });
  const models = { ox: { side: "a", card: "Q3", at: [10, 10] }, elk: { side: "b", card: "Q3 Awe", at: [20, 10] } };
  const game = createGame({ first: "a", models }, { rules });
  game.apply({ type: "activate", model: "ox" });
  const moves = game.actions().filter(({ type }) => type === "move");
  expect(moves.length).toBeGreaterThan(0);
  expect(moves.filter((move) => !game.preview(move).ok)).toEqual([]);
  expect(game.measure.path("ox", "elk").move).toBeNull();
});
