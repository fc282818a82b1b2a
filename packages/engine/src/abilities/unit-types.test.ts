import { describe } from "vitest";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const START = { activate: "ox" };
const tests = (dice, morale, step) => order("test-morale", "ox", { dice, expect: { ox: { morale } }, ...step });
const alone = (ox, terrain, others) => ({ models: { ox: a(ox, 10), far, ...others }, terrain });
const oxHas = (quality) => ({ ox: { quality } });

describe("a Grunt", () => {
  scene("is only Shaken by a plain failure", alone("Q2 Grunt"), tests([1, 2], "shaken"));
  scene("is the only one to Panic on all 1s", alone("Q2"), tests([1, 1], "shaken"));
  scene(
    "does not Panic on all 1s in any other roll",
    alone("Q2 Grunt", [strip("spikes", ["Hazardous"], 12, 2)]),
    START,
    { move: [13, 10], dice: [1, 1], expect: { ox: { morale: "shaken", at: [13, 10] } } },
  );
});

describe.each(["Brute", "Mystic", "Shooter", "Cavalry", "Specialist", "Hero"])("the soft effects of a %s", (type) => {
  scene(
    "change no roll",
    alone(`Q3 R12 ${type}`, [strip("ruin", ["Cover", "Hazardous", "Tainted"], 12, 2)], { elk: b("Q3", 20) }),
    START,
    { move: [13, 10], dice: [2, 2, 3], expect: oxHas(2) },
    { attack: "elk", dice: [4, 2], expect: { elk: { quality: 2 } } },
    tests([2, 3], "shaken"),
  );
});

describe("a Leader", () => {
  const led = (ox, boss = a("Q1 Leader", 14), others) => alone(ox, [], { boss, ...others });
  scene("gives no re-roll after a pass", led("Q2"), tests([4, 1], "steady"));
  scene("does not help itself", alone("Q2 Leader"), tests([2, 3], "shaken"));
  scene("does not help beyond 6 inches", led("Q2", a("Q1 Leader", 17.1)), tests([2, 3], "shaken"));
  scene("does not help an enemy", led("Q2", b("Q1 Leader", 14)), tests([2, 3], "shaken"));
  scene(
    "keeps the ignored result when the re-roll passes",
    led("Q2"),
    tests([2, 3, 4], "steady"),
    tests([2, 3, 2], "steady"),
  );
  scene(
    "helps no more for being one of two",
    led("Q2", undefined, { chief: a("Q1 Leader", 7) }),
    tests([2, 3, 2], "steady"),
    tests([2, 3, 2], "shaken"),
  );
  scene(
    "helps each friend once",
    led("Q2", undefined, { yak: a("Q1", 12) }),
    order("shake", "ox"),
    order("shake", "yak", { expect: { ox: { morale: "steady" }, yak: { morale: "steady" } } }),
  );
  scene(
    "helps again in the next round, not the next activation",
    led("Q2"),
    order("shake", "ox"),
    turn("ox"),
    order("shake", "ox", { expect: { ox: { morale: "shaken" } } }),
    order("calm", "ox"),
    turn("far"),
    turn("boss"),
    order("shake", "ox", { expect: { ox: { morale: "steady" } } }),
  );
  scene("can re-roll a Grunt out of its Critical Failure", led("Q2 Grunt"), tests([1, 1, 2], "steady"));
  scene("cannot ignore a Panic", led("Q2 Grunt"), tests([1, 1, 1], "panicked"));
  scene("gives no re-roll to other tests", { ...led("Q2"), terrain: [strip("spikes", ["Hazardous"], 11, 2)] }, START, {
    move: [12, 10],
    dice: [2, 3],
    expect: oxHas(1),
  });
  const falls = (step) => ({ warden: { do: "damage", model: "boss", amount: 1 }, ...step });
  scene("calls for no test when it falls, and helps no more", led("Q2"), falls(), tests([2, 3], "shaken"));
  scene(
    "calls for a test when it falls, if the scenario says so",
    { ...led("Q2"), options: { moraleTriggers: ["leader-lost"] } },
    falls({ dice: [2, 3], expect: { ox: { morale: "shaken" } } }),
  );
});

describe("a Hero", () => {
  const HERO = { choose: ["Hero"] };
  const hurt = (quality, step = HERO) => ({
    warden: { do: "damage", model: "ox", amount: 2 },
    ...step,
    expect: oxHas(quality),
  });
  const nextRound = [...turn("ox"), ...turn("far")];
  scene(
    "ignores damage once in the game, when it chooses",
    alone("Q6 Hero(Ignore Damage)"),
    hurt(4, {}),
    hurt(4),
    nextRound,
    hurt(2),
  );
  scene(
    "passes Morale once in the game",
    alone("Q2 Hero(Pass Morale)"),
    tests([], "steady", HERO),
    nextRound,
    tests([2, 3], "shaken", HERO),
  );
  scene(
    "re-rolls one die once in a round",
    alone("Q2 Hero(Re-roll)"),
    tests([2, 3, 4], "steady", HERO),
    tests([4, 2], "steady", HERO),
    nextRound,
    tests([2, 3, 4], "steady", HERO),
  );
  scene("has only the benefit on its card", alone("Q6 Hero(Re-roll)"), hurt(4));
  scene("has none where the card lists none", alone("Q4 Hero"), hurt(2), tests([2, 3], "shaken", HERO));
  scene("keeps Grit when it ignores a killing blow", alone("Q2 Hero(Ignore Damage), Grit"), hurt(2), hurt(1));
});

describe("a Titan", () => {
  const trestle = alone("Q2 Titan", [strip("trestle", ["Unstable"], 12, 8)]);
  scene(
    "keeps its re-roll after a pass",
    trestle,
    START,
    { move: [13, 10], dice: [4, 2] },
    { move: [14, 10], dice: [2, 2, 4, 2], expect: oxHas(2) },
  );
  scene(
    "re-rolls before a collapse, and again next round",
    trestle,
    turn("ox", { move: [13, 10], dice: [1, 1, 4, 2], expect: { trestle: { is: ["Unstable"] } } }),
    turn("far"),
    START,
    { move: [14, 10], dice: [2, 2, 4, 2], expect: oxHas(2) },
  );
  scene("must take the second roll", trestle, START, {
    move: [13, 10],
    dice: [2, 3, 1, 1],
    expect: { trestle: { is: ["Difficult"] } },
  });
  scene("does not re-roll Morale", alone("Q2 Titan"), tests([2, 3], "shaken"));
  scene(
    "neither re-rolls an attack on a model nor tests after it",
    alone("Q2 Titan", [], { elk: b("Q2", 11) }),
    START,
    { attack: "elk", dice: [2, 3], expect: oxHas(2) },
  );
});

describe("against a building", () => {
  const town = (ox, is, more) => alone(ox, [strip("bank", is, 10.5, 4, more)]);
  scene(
    "a Titan that passes is unharmed, and levels it",
    town("Q2 Titan", ["Solid", "Impassable"], { quality: 2 }),
    START,
    { attack: "bank", dice: [4, 4, 4, 2], expect: { ...oxHas(2), bank: { is: ["Unstable"] } } },
    { move: [16, 10], expect: { ox: { at: [16, 10] } } },
  );
  scene(
    "a Titan's Critical Failure collapses what was Unstable, and does not shake it",
    town("Q2 Titan", ["Unstable"], { quality: 6 }),
    START,
    {
      attack: "bank",
      dice: [2, 2, 2, 2, 1, 1],
      expect: { ox: { quality: 1, morale: "steady" }, bank: { is: ["Difficult"] } },
    },
  );
  scene("no other model tests", town("Q2", [], { quality: 3, defense: 1 }), START, {
    attack: "bank",
    dice: [4, 4],
    expect: { bank: { quality: 2 } },
  });
  scene("no other model attacks a piece with no Quality", town("Q2", []), START, {
    attack: "bank",
    refused: "bad-target",
  });
  scene("the scenario says what is left", town("Q2", ["Solid"], { quality: 1, ruins: ["Hazardous"] }), START, {
    attack: "bank",
    dice: [4, 2],
    expect: { bank: { is: ["Hazardous"] } },
  });
  for (const use of ["Collapse", "Ignite"]) {
    scene(
      `a Titan tests for ${use}`,
      town(`Q2 Titan, ${use}(6)`, ["Unstable"]),
      START,
      { use, target: "bank", dice: [2, 2, 2, 3], expect: oxHas(1) },
      END,
    );
  }
});
