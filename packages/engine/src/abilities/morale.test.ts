import { describe } from "vitest";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const elkIs = (morale) => ({ elk: { morale } });
/** The two models, this many inches apart from base to base. */
const apart = (ox, elk, inches, more, others) => ({
  models: { ox: a(ox, 10), elk: b(elk, 11 + inches, 10, more), ...others },
});
const testsOn = (pool) => order("test-morale", "elk", { dice: [4, ...Array(pool - 1).fill(2)] });
const START = { activate: "ox" };
const SHAKEN = { morale: "shaken" };

describe("Fear", () => {
  scene("reaches exactly X", apart("Q2 Fear(2)", "Q4", 2), testsOn(3));
  scene("reaches no farther", apart("Q2 Fear(2)", "Q4", 2.1), testsOn(4));
  scene("reaches 6 inches with no X", apart("Q2 Fear", "Q4", 6), testsOn(3));
  scene("spares friends", { models: { elk: a("Q4", 10), yak: a("Q2 Fear(6)", 12), far } }, testsOn(4));
  scene("does not stack with Fear", apart("Q2 Fear(2)", "Q4", 1, {}, { yak: a("Q2 Fear(6)", 15) }), testsOn(3));
  scene("stacks with Dread Aura and being Shaken", apart("Q2 Fear(2), Dread Aura(2)", "Q5", 1, SHAKEN), testsOn(2));
  scene(
    "leaves other rolls alone",
    { ...apart("Q2 Fear(6)", "Q3", 0), first: "b" },
    { activate: "elk" },
    { attack: "ox", dice: [2, 2, 2] },
  );
  scene(
    "ends with its model",
    apart("Q1 Fear(6)", "Q4", 1, {}, { yak: a("Q2", 30) }),
    { warden: { do: "damage", model: "ox", amount: 1 } },
    testsOn(4),
  );
  scene("leaves one die by default", apart("Q2 Fear(2)", "Q1", 1), testsOn(1));
  scene(
    "fails a test with no dice under empty-pool: fail",
    { ...apart("Q2 Fear(2)", "Q1 Grunt", 1), rulings: { "empty-pool": "fail" } },
    order("test-morale", "elk", { expect: elkIs("shaken") }),
  );
});

describe("Terror", () => {
  const closeIn = (dice, morale) => ({ move: [13, 10], dice, expect: elkIs(morale) });
  scene("needs contact", apart("Q2 Terror", "Q2", 3), START, { move: [12.8, 10], expect: elkIs("steady") });
  scene("spares friends", { models: { ox: a("Q2 Terror", 10), elk: a("Q2", 14), far } }, START, closeIn([], "steady"));
  scene("does nothing to a model that passes", apart("Q2 Terror", "Q2", 3), START, closeIn([4, 1], "steady"));
  scene("never Panics a Shaken model", apart("Q2 Terror", "Q2", 3, SHAKEN), START, closeIn([2], "shaken"));
  scene("never Panics a Grunt", apart("Q2 Terror", "Q2 Grunt", 3), START, closeIn([1, 1], "shaken"));
  scene("is not tested again by staying in contact", apart("Q2 Terror", "Q2", 0), turn("ox"), turn("elk"), {
    ...START,
    expect: elkIs("steady"),
  });
  scene(
    "is tested again on a new engagement in the next round",
    apart("Q2 Terror", "Q2", 3),
    turn("ox", closeIn([4, 1], "steady"), { move: [10, 10] }),
    turn("elk"),
    START,
    closeIn([2, 1], "shaken"),
  );
  scene("tests each enemy", apart("Q2 Terror", "Q2", 3, {}, { doe: b("Q1", 13, 11) }), START, {
    move: [13, 10],
    dice: [4, 2, 3],
    expect: { ...elkIs("steady"), doe: SHAKEN },
  });
  scene(
    "tests an enemy once for two Terrors",
    { models: { elk: a("Q2", 10), ox: b("Q2 Terror", 14), yak: b("Q2 Terror", 13, 11) } },
    { activate: "elk" },
    closeIn([4, 2], "steady"),
  );
  scene("tests both where both have it", apart("Q2 Terror", "Q2 Terror", 3), START, {
    move: [13, 10],
    dice: [2, 2, 2, 2],
    expect: { ox: SHAKEN, elk: SHAKEN },
  });
});

describe("Dread Aura", () => {
  scene(
    "does nothing beyond X",
    apart("Q2 Dread Aura(2)", "Q3 Hardened", 2.1),
    order("test-morale", "elk", { dice: [2, 2, 2], expect: elkIs("steady") }),
  );
  scene(
    "does not stack with itself",
    apart("Q2 Dread Aura(2)", "Q4", 1, {}, { yak: a("Q2 Dread Aura(6)", 15) }),
    testsOn(3),
  );
  scene(
    "stops a Leader's help with Shaken, but not its re-roll",
    apart("Q2 Dread Aura(2)", "Q3", 1, {}, { boss: b("Q3 Leader", 16) }),
    order("test-morale", "elk", { dice: [2, 2, 3], expect: elkIs("shaken") }),
  );
  scene(
    "does not stop Rally",
    { ...apart("Q2 Dread Aura(2)", "Q3", 1, SHAKEN, { boss: b("Q3 Rally(6)", 16) }), first: "b" },
    { activate: "boss" },
    { use: "Rally", target: "elk", expect: elkIs("steady") },
  );
});

describe("Intimidate", () => {
  const glare = (step) => ({ use: "Intimidate", target: "elk", ...step });
  scene(
    "needs sight",
    { ...apart("Q2 Intimidate(6)", "Q2", 4), terrain: [strip("wall", ["Solid"], 12, 1)] },
    START,
    glare({ refused: "no-line-of-sight" }),
  );
  scene(
    "reaches 6 inches with no X",
    apart("Q2 Intimidate", "Q1", 6),
    START,
    glare({ dice: [2], expect: elkIs("shaken") }),
  );
  scene(
    "cannot pick a friend",
    { models: { ox: a("Q2 Intimidate(6)", 10), elk: a("Q2", 12), far } },
    START,
    glare({ refused: "bad-target" }),
  );
  scene(
    "cannot pick a Hidden model",
    apart("Q2 Intimidate(6)", "Q2", 2, { hidden: true }),
    START,
    glare({ refused: "bad-target" }),
  );
  scene(
    "never Panics, and costs an Action each time",
    apart("Q2 Intimidate(6)", "Q2 Grunt", 2),
    START,
    glare({ dice: [1, 1], expect: elkIs("shaken") }),
    glare({ dice: [1], expect: elkIs("shaken") }),
    glare({ refused: "no-actions-left" }),
  );
  scene("does nothing to a Titan", apart("Q2 Intimidate(6)", "Q2 Titan", 2), START, glare({ expect: elkIs("steady") }));
});

describe("Rally", () => {
  const squad = (more, x = 13) => ({ models: { ox: a("Q2 Rally(4)", 10), elk: a("Q2", x, 10, more), far } });
  const rally = (step) => ({ use: "Rally", target: "elk", ...step });
  scene("cannot reach a Panicked model", squad({ morale: "panicked" }), START, rally({ refused: "bad-target" }));
  scene("cannot reach beyond X", squad(SHAKEN, 15.1), START, rally({ refused: "out-of-range" }));
  scene("cannot pick an enemy", apart("Q2 Rally(4)", "Q2", 1, SHAKEN), START, rally({ refused: "bad-target" }));
  scene(
    "gives one die to one test, however often it is used",
    squad(),
    START,
    rally(),
    rally(),
    testsOn(3),
    testsOn(2),
  );
  scene(
    "keeps its die through other rolls and rounds",
    { ...squad(), terrain: [strip("spikes", ["Hazardous"], 14, 2)] },
    turn("ox", rally()),
    turn("far"),
    turn("elk", { move: [15, 10], dice: [4, 2] }),
    testsOn(3),
  );
  scene(
    "may steady its own model",
    { models: { elk: a("Q2 Rally(4)", 10, 10, SHAKEN), far } },
    { activate: "elk" },
    rally({ expect: elkIs("steady") }),
  );
});

describe("Terrifying Presence", () => {
  const TP = "Q2 R12 Terrifying Presence";
  scene("needs a kill", apart(TP, "Q2", 0, {}, { doe: b("Q2", 12) }), START, {
    attack: "elk",
    dice: [4, 2],
    expect: { doe: { morale: "steady" } },
  });
  scene("spares friends", apart(TP, "Q1", 0, {}, { yak: a("Q2", 9), far }), START, {
    attack: "elk",
    dice: [4, 2],
    expect: { yak: { morale: "steady" } },
  });
  scene("is not set off by a friend's kill", apart("Q2", "Q1", 0, {}, { yak: a(TP, 9), doe: b("Q2", 12) }), START, {
    attack: "elk",
    dice: [4, 2],
    expect: { doe: { morale: "steady" } },
  });
  scene("is measured from the killer", apart(TP, "Q1", 8, {}, { doe: b("Q2", 20), hart: b("Q1", 7) }), START, {
    attack: "elk",
    dice: [4, 2, 3],
    expect: { doe: { morale: "steady" }, hart: SHAKEN },
  });
  scene(
    "does nothing once its model is gone, though its Poison kills",
    apart("Q1 Poison, Terrifying Presence", "Q2", 0, {}, { doe: b("Q2", 12), yak: a("Q2", 30) }),
    turn("ox", { attack: "elk", dice: [4] }),
    { activate: "elk" },
    { attack: "ox", dice: [4] },
    { ...END, expect: { elk: { removed: true }, doe: { morale: "steady" } } },
  );
});

describe("Unnerving", () => {
  scene("needs contact", apart("Q3 R12", "Q4 Unnerving", 1), START, { attack: "elk", dice: [2, 2, 2] });
  scene("spares friends", apart("Q3", "Q4", 0, {}, { yak: a("Q2 Unnerving", 9) }), START, {
    attack: "elk",
    dice: [2, 2, 2],
  });
  scene("does not stack with itself", apart("Q3", "Q4 Unnerving", 0, {}, { doe: b("Q2 Unnerving", 9) }), START, {
    attack: "elk",
    dice: [2, 2],
  });
  scene(
    "falls on a shot at another, on top of Melee Pressure",
    apart("Q4 R12", "Q4 Unnerving", 0, {}, { doe: b("Q2", 4) }),
    START,
    { attack: "doe", dice: [2, 2] },
  );
  scene("leaves Morale alone", apart("Q2 Unnerving", "Q3", 0), testsOn(3));
});

describe("Panic Wave", () => {
  const WAVE = { choose: ["Panic Wave"] };
  const crowd = (inches, doe, more) => apart("Q2 Panic Wave(4)", "Q1", inches, more, { doe, far });
  const fall = (step) => ({ warden: { do: "damage", model: "elk", amount: 1 }, ...WAVE, ...step });
  const doeIs = (morale) => ({ doe: { morale } });
  scene("may be declined", crowd(1, b("Q2", 7)), fall({ choose: [], expect: doeIs("steady") }));
  scene("needs the fallen within X", crowd(4.1, b("Q2", 7)), fall({ expect: doeIs("steady") }));
  scene("needs the second enemy within X", crowd(1, b("Q2", 15.1)), fall({ expect: doeIs("steady") }));
  scene(
    "is not set off by a friend",
    { models: { ox: a("Q2 Panic Wave(4)", 10), elk: a("Q1", 12), doe: b("Q2", 7) } },
    fall({ expect: doeIs("steady") }),
  );
  scene(
    "is not set off by a Shaken result",
    crowd(1, b("Q2", 7)),
    order("test-morale", "elk", { dice: [2], ...WAVE, expect: doeIs("steady") }),
  );
  scene(
    "answers a Panic before the model has run out of reach",
    crowd(3, b("Q2", 7), SHAKEN),
    order("test-morale", "elk", { dice: [2, 2, 3], ...WAVE, expect: { ...elkIs("panicked"), ...doeIs("shaken") } }),
  );
  scene(
    "tests the one enemy picked",
    { models: { ...crowd(1, b("Q2", 7)).models, hart: b("Q1", 10, 13) } },
    fall({ choose: ["Panic Wave/hart"], dice: [3], expect: { ...doeIs("steady"), hart: SHAKEN } }),
  );
  scene(
    "answers once for each model that has it, and a Panic runs from the second",
    { models: { ...crowd(1, b("Q2", 10, 13)).models, yak: a("Q2 Panic Wave(4)", 13, 13) } },
    fall({ dice: [2, 3, 2], expect: { doe: { morale: "panicked", at: [4, 13] } } }),
  );
});

describe("Fearless", () => {
  scene(
    "ignores both halves of Dread Aura",
    apart("Q2 Dread Aura(4)", "Q3 Fearless, Hardened", 1),
    order("test-morale", "elk", { dice: [2, 2, 2], expect: elkIs("steady") }),
  );
  scene(
    "still tests in Tainted ground",
    { models: { elk: a("Q2 Grunt, Fearless", 10), far }, terrain: [strip("pit", ["Tainted"], 12, 4)] },
    { activate: "elk" },
    { move: [13, 10], dice: [2, 3], expect: elkIs("shaken") },
  );
  scene(
    "still tests for Terrifying Presence",
    apart("Q2 Terrifying Presence", "Q2 Fearless", 2, {}, { doe: b("Q1", 9) }),
    START,
    { attack: "doe", dice: [4, 2, 2, 3], expect: elkIs("shaken") },
  );
});

describe("Cowardice", () => {
  const jeer = (inches, elk = "Q4 R12") => ({ ...apart("Q2 Cowardice(4)", elk, inches), first: "b" });
  const fails = (pool) => order("test-morale", "elk", { dice: Array(pool).fill(2) });
  const shoots = (pool) => ({ attack: "ox", dice: Array(pool).fill(2) });
  const REPLY = { activate: "elk" };
  scene("does nothing after a pass", jeer(2), testsOn(4), REPLY, shoots(4));
  scene("does nothing beyond X", jeer(4.1), fails(4), REPLY, shoots(3));
  scene("needs a test, not just a Shaken result", jeer(2), order("shake", "elk"), REPLY, shoots(3));
  scene(
    "bites though Hardened ignores the result, and does not stack",
    jeer(2, "Q4 R12 Hardened, Steadfast"),
    fails(4),
    fails(4),
    REPLY,
    shoots(2),
    shoots(3),
  );
  scene(
    "falls on the attack that follows a failed Terror test",
    { models: { elk: a("Q4", 10), ox: b("Q3 Terror, Cowardice(4)", 14) } },
    REPLY,
    { move: [13, 10], dice: [2, 2, 2, 2] },
    shoots(2),
  );
});
