import { describe } from "vitest";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const START = { activate: "ox" };
const SHAKEN = { morale: "shaken" };
const oxIs = (morale, at) => ({ ox: { morale, ...(at && { at }) } });
/** Side a's own edge is the west one. */
const field = (ox, more, others, terrain) => ({
  sides: [
    { id: "a", edge: "west" },
    { id: "b", edge: "east" },
  ],
  models: { ox: a(ox, 10, 10, more), far, ...others },
  terrain,
});
const fails = (pool, morale, at) => order("test-morale", "ox", { dice: Array(pool).fill(2), expect: oxIs(morale, at) });

describe("a failed test", () => {
  scene(
    "shakes, then Panics, and then does no more",
    field("Q3"),
    fails(3, "shaken"),
    fails(2, "panicked", [4, 10]),
    fails(2, "panicked", [4, 10]),
  );
  scene("never comes to a model that ignores Morale", field("Q3 Ignores Morale"), fails(0, "steady"));
  scene("is the only way to Panic", field("Q2", SHAKEN, { elk: b("Q2", 11) }), START, {
    attack: "elk",
    dice: [1],
    expect: oxIs("shaken"),
  });
  scene(
    "costs no Quality",
    field("Q3", SHAKEN),
    order("test-morale", "ox", { dice: [1, 1], expect: { ox: { quality: 3 } } }),
  );
});

describe("a passed test", () => {
  scene(
    "does not end Shaken",
    field("Q3", SHAKEN),
    order("test-morale", "ox", { dice: [6, 6], expect: oxIs("shaken") }),
  );
  scene(
    "of all sixes can Shake It Off",
    field("Q3", SHAKEN),
    order("test-morale", "ox", { dice: [6, 6], choose: ["Lucky Break/Shake It Off"], expect: oxIs("steady") }),
  );
});

describe("recovery", () => {
  scene("is not put off by a second Shaken result", field("Q3", SHAKEN), START, order("shake", "ox"), {
    ...END,
    expect: oxIs("steady"),
  });
  scene("does not come with the end of the round", field("Q3"), turn("ox"), order("shake", "ox"), turn("far"), {
    ...START,
    expect: oxIs("shaken"),
  });
  scene(
    "from a Panic in mid-activation takes the whole of the next, which is the one that loses an Action",
    field("Q3", SHAKEN),
    START,
    fails(2, "panicked"),
    { move: [5, 10] },
    { move: [6, 10] },
    { ...END, expect: oxIs("panicked") },
    turn("far"),
    START,
    { move: [7, 10] },
    { move: [8, 10], refused: "no-actions-left" },
    { ...END, expect: oxIs("steady") },
  );
  scene("is not put off by a Panic that had nowhere to go", field("Q3 Immobile", SHAKEN), START, fails(2, "shaken"), {
    ...END,
    expect: oxIs("steady"),
  });
});

describe("flight", () => {
  const flees = (title, x, others, terrain) =>
    scene(title, field("Q2", SHAKEN, others, terrain), fails(1, "panicked", [x, 10]));
  flees("is halved in Difficult ground", 7, {}, [strip("mud", ["Difficult"], 2, 10)]);
  // The cliff ends at 8, and stops the whole base, whose radius is half an inch.
  flees("stops at Impassable terrain", 8.5, {}, [strip("cliff", ["Impassable"], 6, 2)]);
  flees("stops at an enemy", 7, { elk: b("Q2", 6) });
  flees("passes through a friend", 4, { yak: a("Q2", 8) });
  flees("stops short of a friend that it would land on", 5, { yak: a("Q2", 4) });
  scene("stops at the board's edge", field("Q2 M12", SHAKEN), fails(1, "panicked", [0.5, 10]));
  scene("with no room becomes Shaken", field("Q2", SHAKEN, { elk: b("Q2", 9) }), fails(1, "shaken", [10, 10]));
  scene(
    "with no room is a Shaken result for Hardened to ignore",
    field("Q2 Grunt, Hardened, Immobile"),
    order("test-morale", "ox", { dice: [1, 1], expect: oxIs("steady") }),
  );
  scene(
    "sets off terrain",
    field("Q3", SHAKEN, {}, [strip("spikes", ["Hazardous"], 6, 2)]),
    order("test-morale", "ox", { dice: [2, 2, 3, 3], expect: { ox: { quality: 2, at: [4, 10] } } }),
  );
  scene(
    "is open to a Pinned model outside its activation",
    field("Q2", SHAKEN),
    order("pin", "ox"),
    fails(1, "panicked", [4, 10]),
  );
  scene(
    "is barred to a Pinned model in its activation",
    field("Q2", SHAKEN),
    order("pin", "ox"),
    START,
    fails(1, "shaken", [10, 10]),
  );
});

describe("Cascading Fear", () => {
  const camp = (others, cascade = true) => ({ ...field("Q1", {}, others), options: { cascade } });
  const dies = (step) => ({ warden: { do: "damage", model: "ox", amount: 1 }, ...step });
  scene("is off by default", camp({ yak: a("Q1 Grunt", 12) }, false), dies({ expect: { yak: { morale: "steady" } } }));
  scene(
    "reaches a Grunt of any Quality",
    camp({ yak: a("Q3 Grunt", 12) }),
    dies({ dice: [2, 2, 2], expect: { yak: SHAKEN } }),
  );
  scene(
    "goes by current Quality",
    camp({ yak: a("Q5", 12, 10, { quality: 2 }) }),
    dies({ dice: [2, 2], expect: { yak: SHAKEN } }),
  );
  scene(
    "reaches the other side too",
    camp({ elk: b("Q1", 12), yak: a("Q3", 20) }),
    dies({ dice: [2], expect: { elk: SHAKEN } }),
  );
  scene(
    "does not spread from a Shaken result",
    camp({ yak: a("Q1", 12) }),
    order("shake", "ox", { expect: { yak: { morale: "steady" } } }),
  );
  scene(
    "runs on from a Panic, and tests each model once",
    camp({ yak: a("Q1", 13, 10, SHAKEN), calf: a("Q1", 12, 12), colt: a("Q1", 16, 13) }),
    dies({
      dice: [2, 4, 3],
      expect: { yak: { morale: "panicked", at: [19, 10] }, calf: { morale: "steady" }, colt: SHAKEN },
    }),
  );
  scene(
    "tests the same model again in a new chain",
    camp({ yak: a("Q2", 12), calf: a("Q3", 14) }),
    dies({ dice: [4, 2] }),
    { warden: { do: "damage", model: "calf", amount: 3 }, dice: [2, 2], expect: { yak: SHAKEN } },
  );
});

describe("a scenario may call for tests", () => {
  const ground = (is, moraleTriggers) => ({
    ...field("Q3", {}, {}, [strip("ground", is, 8, 4)]),
    options: { moraleTriggers },
  });
  scene("in a fire", ground(["Burning"], ["burning"]), { ...START, dice: [2, 3], expect: oxIs("shaken") });
  scene("when a Haunt appears", ground(["Haunted"], ["haunted"]), {
    ...START,
    dice: [1, 2, 2, 3],
    expect: oxIs("shaken"),
  });
  scene("but not when the graves lie quiet", ground(["Haunted"], ["haunted"]), {
    ...START,
    dice: [3],
    expect: oxIs("steady"),
  });
});
