import { describe, expect, test } from "vitest";
import { compiled } from "../rules/bind.ts";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const START = { activate: "ox" };
/** The ground runs from x = 12 to x = 14. */
const ahead = (ox, is, others, more) => ({
  models: { ox: a(ox, 10), far, ...others },
  terrain: [strip("ground", is, 12, 2, more)],
});
/** The ground runs from x = 8 to x = 12. */
const under = (ox, is, others, more) => ({
  models: { ox: a(ox, 10), far, ...others },
  terrain: [strip("ground", is, 8, 4, more)],
});
const to = (x, dice = [], ox = { at: [x, 10] }) => ({ move: [x, 10], dice, expect: { ox } });
const tooFar = (x) => ({ move: [x, 10], refused: "too-far" });
const haunts = (count) => ({ game: { haunts: count } });

describe("Difficult terrain", () => {
  scene(
    "halves only what is left on entering, rounded down",
    { ...ahead("Q2 M7", []), terrain: [strip("mud", ["Difficult"], 12, 8)] },
    START,
    tooFar(14.1),
    to(14),
  );
  scene("gives full pace back on leaving", ahead("Q2 M8", ["Difficult"]), START, tooFar(16.1), to(16));
  scene(
    "does not stack",
    { ...under("Q2", []), terrain: [strip("mud", ["Difficult"], 8, 8), strip("rubble", ["Difficult"], 8, 8)] },
    START,
    tooFar(13.1),
    to(13),
  );
  scene("stops Movement 1 dead", under("Q2 M1", ["Difficult"]), START, tooFar(10.5));
});

describe("Impassable terrain", () => {
  scene("cannot be entered, even by a Climber", ahead("Q2 Climber", ["Impassable"]), START, {
    move: [13, 10],
    refused: "blocked",
  });
  scene("does not block sight unless Solid", ahead("Q2 R12", ["Impassable"], { elk: b("Q2", 16) }), START, {
    attack: "elk",
    dice: [4, 2],
    expect: { elk: { quality: 1 } },
  });
});

describe("Hazardous", () => {
  const spikes = ahead("Q2", ["Hazardous"]);
  scene("does nothing after a pass", spikes, START, to(15, [4, 1], { quality: 2 }));
  scene("needs the centre of the base", spikes, START, to(11.8));
  scene("is not tested by standing in it", under("Q2", ["Hazardous"]), START, {
    ...END,
    expect: { ox: { quality: 2 } },
  });
  scene("is tested by moving through from inside", under("Q2", ["Hazardous"]), START, to(15, [2, 3], { quality: 1 }));
  scene(
    "is tested once for two pieces",
    { ...spikes, terrain: [...spikes.terrain, strip("acid", ["Hazardous"], 16, 2)] },
    START,
    to(15, [4, 1]),
    to(20),
  );
  scene(
    "is tested again in the next activation",
    spikes,
    turn("ox", to(15, [4, 1])),
    turn("far"),
    START,
    to(10, [2, 3], { quality: 1 }),
  );
  scene("can earn a Lucky Break", spikes, START, {
    move: [15, 10],
    dice: [6, 6],
    choose: ["Lucky Break/Quick Step"],
    to: [18, 10],
    expect: { ox: { at: [18, 10] } },
  });
});

describe("Unstable", () => {
  const ruin = (more, others) => ahead("Q2", ["Unstable"], others, more);
  scene("is not tested by passing through", ruin(), START, to(15));
  scene("is not tested by standing in it", under("Q2", ["Unstable"]), START, {
    ...END,
    expect: { ox: { quality: 2 } },
  });
  scene(
    "is tested for each part of a split Move",
    ruin({}, { elk: b("Q3", 13, 11) }),
    START,
    to(13, [4, 2]),
    { attack: "elk", dice: [2, 3] },
    { continue: [13.5, 9], dice: [2, 3], expect: { ox: { quality: 1 } } },
  );
  scene("is not tested once it has collapsed", ruin(), START, to(13, [1, 1], { quality: 1 }), to(13.5));
  scene(
    "becomes Impassable if the scenario says so, and its victim may crawl out",
    ruin({ ruins: ["Impassable"] }),
    START,
    { move: [13, 10], dice: [1, 1], expect: { ground: { is: ["Impassable"] } } },
    to(16),
  );
  scene("adds nothing for a drop under 3 inches", under("Q3", ["Unstable"], {}, { height: 2.9 }), {
    warden: { do: "collapse", terrain: "ground" },
    expect: { ox: { quality: 2 } },
  });
  scene("adds 1 damage for a drop of 3 inches", under("Q3", ["Unstable"], {}, { height: 3 }), {
    warden: { do: "collapse", terrain: "ground" },
    expect: { ox: { quality: 1 } },
  });
});

describe("Choking", () => {
  const fumes = (place, choking) => ({ ...place("Q3 R12", ["Choking"], { elk: b("Q3", 20) }), rulings: { choking } });
  const shoots = (pool) => ({ attack: "elk", dice: Array(pool).fill(2) });
  scene("ends on walking out", fumes(under, "while-inside"), START, to(13), shoots(3));
  scene("starts on walking in", fumes(ahead, "while-inside"), START, to(13), shoots(2));
  scene("under whole-activation, follows a model out", fumes(under, "whole-activation"), START, to(13), shoots(2));
  scene("under whole-activation, spares one that walks in", fumes(ahead, "whole-activation"), START, to(13), shoots(3));
  scene("spares a shot that only passes through", fumes(ahead, "while-inside"), START, shoots(3));
  scene("spares a Morale test", under("Q3", ["Choking"]), START, order("test-morale", "ox", { dice: [4, 2, 2] }));
  scene("spares a terrain test", ahead("Q3", ["Choking", "Hazardous"]), START, to(13, [4, 2, 2]));
});

describe("Burning", () => {
  const ends = (quality) => ({ ...END, expect: { ox: { quality } } });
  scene("does not hurt a model that runs through", ahead("Q3", ["Burning"]), START, to(15), ends(3));
  scene(
    "hurts one that stops in it only as its activation ends",
    ahead("Q3", ["Burning"]),
    START,
    to(13, [], { quality: 3 }),
    ends(2),
  );
  scene(
    "hurts once for two fires",
    { ...under("Q3", []), terrain: [strip("hay", ["Burning"], 8, 4), strip("barn", ["Burning"], 9, 4)] },
    { ...START, expect: { ox: { quality: 2 } } },
  );
  scene(
    "can kill before the model acts, and play goes on",
    under("Q1", ["Burning"]),
    { ...START, expect: { ox: { removed: true } } },
    { move: [15, 10], refused: true },
    END,
    turn("far"),
  );
  const row = (more) => ({
    ...ahead("Q3", []),
    terrain: [
      strip("hay", ["Burning"], 20, 2, more),
      strip("barn", [], 23, 2, more),
      strip("shed", [], 26, 2),
      strip("well", [], 18, 1, { flammable: false }),
    ],
  });
  const round = (expect) => [...turn("ox"), { activate: "far" }, { ...END, expect }];
  scene("neither spreads nor dies by itself", row(), round({ hay: { is: ["Burning"] }, barn: { is: [] } }));
  scene(
    "spreads a step each round and burns out, if the scenario says so",
    row({ spreads: 1, burnsTo: ["Hazardous"] }),
    round({ hay: { is: ["Hazardous"] }, barn: { is: ["Burning"] }, shed: { is: [] }, well: { is: [] } }),
    round({ barn: { is: ["Hazardous"] }, shed: { is: ["Burning"] } }),
  );
});

describe("Tainted", () => {
  scene(
    "tests a Grunt that only passes through, on each entry",
    ahead("Q2 Grunt", ["Tainted"]),
    START,
    to(15, [4, 2]),
    to(11, [2, 2], { morale: "shaken" }),
  );
  scene("does not test one that is inside already", under("Q2 Grunt", ["Tainted"]), START, to(11), to(15));
  const rounds = (options) => [
    { ...ahead("Q2", ["Tainted"]), options },
    turn("ox"),
    turn("far"),
    { ...START, expect: { ground: { is: ["Tainted"] } } },
    END,
    turn("far"),
  ];
  scene("stays Tainted by default", ...rounds({}), { ...START, expect: { ground: { is: ["Tainted"] } } });
  scene("turns Haunted after the scenario's rounds", ...rounds({ taintToHaunt: { rounds: 2 } }), {
    ...START,
    expect: { ground: { is: ["Haunted"] } },
  });
});

describe("Haunted", () => {
  test("rolls one six-sided die", () => expect(compiled().numbers.haunted).toMatchObject({ dice: 1, sides: 6 }));
  scene("rolls for passing through", ahead("Q2", ["Haunted"]), START, { move: [15, 10], dice: [2], expect: haunts(1) });
  scene(
    "does not roll for moving about inside, or leaving",
    under("Q2", ["Haunted"]),
    { ...START, dice: [3] },
    to(11),
    to(15),
  );
  scene("is no Quality roll, so a 1 shakes nobody", under("Q1", ["Haunted"]), {
    ...START,
    dice: [1],
    expect: { ox: { morale: "steady" } },
  });
  scene("still rolls for a Grunt that has bolted out again", ahead("Q2 Grunt", ["Tainted", "Haunted"]), START, {
    move: [12.5, 10],
    dice: [1, 1, 2],
    expect: { ...haunts(1), ox: { at: [6.5, 10] } },
  });
});

describe("a Haunt", () => {
  const raise = (x) => ({ warden: { do: "haunt", at: [x, 10] } });
  const roundEnds = (step) => [...turn("ox"), { activate: "far" }, { ...END, ...step }];
  const open = ahead("Q3", []);
  scene(
    "goes 6 inches, and does not attack from afar",
    open,
    raise(20),
    roundEnds({ expect: { "haunt-1": { at: [14, 10] }, ox: { quality: 3 } } }),
  );
  scene("attacks if it just gets there", open, raise(17), roundEnds({ dice: [4], expect: { ox: { quality: 2 } } }));
  scene(
    "pays no heed to a nearer Haunt",
    open,
    raise(25),
    raise(27),
    roundEnds({ expect: { "haunt-1": { at: [19, 10] }, "haunt-2": { at: [21, 10] } } }),
  );
  scene("stirs no more Haunts", ahead("Q3", ["Haunted"]), raise(19), roundEnds({ expect: haunts(1) }));
  scene(
    "cannot be activated, and falls to one Success",
    open,
    raise(11),
    { activate: "haunt-1", refused: true },
    START,
    { attack: "haunt-1", dice: [4, 2, 2], expect: haunts(0) },
  );
});

describe("Sacred", () => {
  const swings = (pool) => ({ attack: "elk", dice: Array(pool).fill(2) });
  scene(
    "gives nothing to a monster without the bond",
    under("Q2 Monster", ["Sacred"], { elk: b("Q2", 11) }),
    START,
    swings(2),
  );
  scene("gives nothing outside", ahead("Q2 Sacred Bond", ["Sacred"], { elk: b("Q2", 11) }), START, swings(2));
  scene(
    "adds to any Quality roll",
    under("Q2 Sacred Bond", ["Sacred"]),
    order("test-morale", "ox", { dice: [2, 2, 4] }),
  );
});

describe("several traits on one piece", () => {
  const ALL = ["Haunted", "Tainted", "Unstable", "Hazardous"];
  scene(
    "come in the rulebook's order, each with the Quality left",
    ahead("Q4 Grunt", ALL),
    START,
    to(13, [2, 2, 2, 2, 2, 2, 2, 2, 2, 5], { quality: 2, morale: "shaken" }),
  );
  scene("stop when the model is dead", ahead("Q1 Grunt", ALL), START, to(13, [2], { removed: true }));
});
