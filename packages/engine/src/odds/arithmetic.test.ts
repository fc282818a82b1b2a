import { describe, expect, test } from "vitest";
import { defineAbility } from "../abilities/custom.ts";
import { parseCard } from "../cards/notation.ts";
import { createGame } from "../game/game.ts";
import { createRules } from "../rules/rules.ts";
import { attackOdds } from "./attack-odds.ts";
import { falloutOdds, moraleOdds, terrainOdds } from "./model-odds.ts";
import { withNumbers } from "./test-support/edited-rules.ts";
import { lossesOf, playOut } from "./test-support/enumerate.ts";

const losses = (...call: Parameters<typeof attackOdds>) => lossesOf(attackOdds(...call));
const COINS = { 0: "1/8", 1: "3/8", 2: "3/8", 3: "1/8" };
const LESS_ONE = { 0: "1/2", 1: "3/8", 2: "1/8" };

describe("one attack, by hand", () => {
  test("each die is a coin toss, and the loss stops at what the target has", () => {
    expect(losses("Q3", "Q6")).toEqual(COINS);
    expect(attackOdds("Q3", "Q6").mean).toEqual({ exact: "3/2", approx: 1.5 });
    expect(losses("Q3", "Q2")).toEqual({ 0: "1/8", 1: "3/8", 2: "1/2" });
    expect(attackOdds("Q3", "Q2").removed.exact).toBe("1/2");
  });

  test("Natural Six gets 1 damage through Armored: a 6 shows in 11 rolls of 36", () => {
    expect(losses("Q2", "Q3 Armored(2)")).toEqual({ 0: "25/36", 1: "11/36" });
  });

  test.each([
    ["all-sixes", { 0: "35/36", 1: "1/36" }],
    ["any-six", { 0: "25/36", 1: "11/36" }],
    ["hit-only", { 0: "1/1" }],
  ])("two dice against Defense 4 under the ruling %s", (option, expected) => {
    expect(losses("Q2", "Q3 D4", { rules: createRules({ rulings: { "natural-six": option } }) })).toEqual(expected);
  });

  test("Cover helps against a shot, from a card with no range too, and never in melee", () => {
    expect(losses("Q3", "Q6", { ranged: true })).toEqual(COINS);
    expect(losses("Q3", "Q6", { ranged: true, cover: true })).toEqual(LESS_ONE);
    expect(losses("Q3", "Q6", { cover: true })).toEqual(COINS);
  });

  test.each(["First Strike", "Impact(2)", "Poison", "Ambush", "Backstab", "Furious", "Press the Advantage", "Aim"])(
    "%s adds nothing under the stated assumptions",
    (ability) => expect(losses(`Q3 ${ability}`, "Q6")).toEqual(COINS),
  );

  test("Terror's test is past, and Unnerving takes a die in melee only", () => {
    expect(losses("Q3", "Q6 Terror")).toEqual(COINS);
    expect(losses("Q4", "Q6 Unnerving")).toEqual(COINS);
    expect(losses("Q3", "Q6 Unnerving", { ranged: true })).toEqual(COINS);
  });

  test("a shooter is never caught in its own Blast", () => {
    expect(losses("Q3 R2 Blast(1000)", "Q6", { ranged: true, attacks: 2 })).toEqual(
      losses("Q3", "Q6", { ranged: true, attacks: 2 }),
    );
  });

  test("Corrode's follow-up counts, and Grit does not stop it", () => {
    expect(losses("Q1 Corrode", "Q3 Mechan")).toEqual({ 0: "1/2", 2: "1/2" });
    expect(attackOdds("Q1 Corrode", "Q1 Grit, Mechan").removed.exact).toBe("1/2");
  });

  test("what is declined or left out is named", () => {
    const card = { ...parseCard("Q3 R12 Deadeye"), reminders: [{ name: "Trick Shot" }] };
    const odds = attackOdds(card, "Q6 Take Cover", { ranged: true });
    expect(lossesOf(odds)).toEqual(COINS);
    expect(odds.leftOut).toEqual(["Trick Shot"]);
    expect(odds.assumed.join(" ")).toMatch(/Take Cover is optional.*Deadeye is optional/);
  });

  test("a discard sees the faces: the better of two dice is lost", () => {
    const clumsy = defineAbility({ name: "Clumsy", text: "Discard the highest die.", discard: () => "highest" });
    expect(losses("Q2 Clumsy", "Q3", { rules: createRules({ abilities: [clumsy] }) })).toEqual({ 0: "3/4", 1: "1/4" });
  });
});

describe("a run of attacks, by hand", () => {
  test("Grit is spent once: two hits of two remove a Q1", () => {
    expect(attackOdds("Q1", "Q1 Grit", { attacks: 2 }).removed.exact).toBe("1/4");
  });

  test("Dodge is not ready again", () => {
    const rules = createRules({ rulings: { "natural-six": "hit-only" } });
    expect(losses("Q1", "Q6 Dodge", { attacks: 3, rules })).toEqual(LESS_ONE);
  });

  test("a Critical Failure costs the next attack a die", () => {
    // Two misses: double 1 (1/36) and then one die (1/2), or another miss (8/36) and then two dice (1/4).
    expect(losses("Q2", "Q6", { attacks: 2 })[0]).toBe("5/72");
  });

  test("a hundred attacks stay exact", () => {
    const { damage } = attackOdds("Q1", "Q1", { attacks: 100 });
    expect(damage[0]?.probability).toEqual({ exact: `1/${2n ** 100n}`, approx: 2 ** -100 });
  });
});

describe("tests and Fallout, by hand", () => {
  test("a Grunt fails on two misses, and Panics on double 1", () => {
    const { passed, shaken, panicked } = moraleOdds("Q2 Grunt");
    expect([passed.exact, shaken.exact, panicked.exact]).toEqual(["3/4", "2/9", "1/36"]);
  });

  test("a Leader's re-roll halves the failures, and Fear takes a die", () => {
    const game = createGame({
      models: {
        hand: { side: "a", card: "Q3", at: [10, 10] },
        boss: { side: "a", card: "Q3 Leader", at: [12, 10] },
        ghoul: { side: "b", card: "Q3 Fear(6)", at: [10, 13] },
      },
    });
    expect(moraleOdds("hand", { game }).passed.exact).toBe("7/8");
  });

  test("a Titan fails a terrain test only by failing twice, and double 1 brings Unstable ground down", () => {
    expect(lossesOf(terrainOdds("Q2 Titan", "hazardous"))).toEqual({ 0: "15/16", 1: "1/16" });
    const odds = terrainOdds("Q2", "unstable");
    expect([lossesOf(odds), odds.collapsed.exact]).toEqual([{ 0: "3/4", 1: "1/4" }, "1/36"]);
  });

  test("the first and last rows of the Fallout table each come up once in 36", () => {
    const { results, provisional } = falloutOdds("Q3");
    expect([results[0]?.probability.exact, results.at(-1)?.probability.exact, provisional]).toEqual([
      "1/36",
      "1/36",
      true,
    ]);
    expect(results.reduce((sum, { probability }) => sum + probability.approx, 0)).toBeCloseTo(1, 12);
  });
});

describe("in a game", () => {
  const models = {
    gun: { side: "a", card: "Q4 R12", quality: 3, at: [10, 10] },
    mark: { side: "b", card: "Q6", at: [18, 10] },
    far: { side: "b", card: "Q6", at: [40, 40] },
  } as const;

  test("wounds and Cover are taken from the position, which stays as it was", () => {
    const game = createGame({ models, terrain: [{ id: "rocks", is: ["cover"], rect: [17, 9, 2, 2] }] });
    const save = game.save();
    expect(losses("gun", "mark", { game })).toEqual(LESS_ONE);
    expect(game.save()).toBe(save);
  });

  test("a real table is told of Cover, and the answer is reported", () => {
    const game = createGame({ models, board: "table" });
    expect(losses("gun", "mark", { game, cover: true })).toEqual(LESS_ONE);
    expect(attackOdds("gun", "mark", { game }).assumed).toEqual(["Does mark have Cover from gun? No."]);
    expect(losses("gun", "mark", { game, ranged: false, attacks: 1 })).toEqual(COINS);
  });

  test("an attack that the game would refuse is refused, and one that waits for its dice has its odds", () => {
    const game = createGame({ models }, { dice: "manual" });
    expect(() => attackOdds("gun", "far", { game })).toThrow("far is out of range.");
    expect(() => attackOdds("gun", "marc", { game })).toThrow(/no model "marc".*mark/);
    playOut(game, [{ type: "activate", model: "gun" }]);
    const before = losses("gun", "mark", { game });
    game.apply({ type: "attack", target: "mark" });
    expect([game.choice?.kind, losses("gun", "mark", { game })]).toEqual(["dice", before]);
  });
});

describe("limits", () => {
  test.each([0, -1, 1.5, 101, 1e9, Number.NaN])("%s attacks are refused", (attacks) => {
    expect(() => attackOdds("Q3", "Q3", { attacks })).toThrow("from 1 to 100");
  });

  test("so is a pool of thousands", () => {
    const rules = withNumbers({ "rule/berserk": { dice: 5000 } });
    expect(() => attackOdds("Q3 Berserk", "Q3", { rules })).toThrow("5003d6 is too large");
  });

  test("so is a Blast in a crowd", () => {
    const crowd = Array.from({ length: 9 }, (_, n) => [`m${n}`, { side: "b", card: "Q3", at: [20, 10 + n] }]);
    const game = createGame({
      models: { gun: { side: "a", card: "Q6 R24 Blast(9)", at: [1, 10] }, ...Object.fromEntries(crowd) },
    });
    expect(() => attackOdds("gun", "m0", { game })).toThrow("too many for exact odds");
  });
});
