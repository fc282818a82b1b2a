import { describe } from "vitest";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const START = { activate: "ox" };
/** The barn begins 3.5 inches from the model's base. */
const yard = (ox, is, more, others = { far }) => ({
  models: { ox: a(ox, 10), ...others },
  terrain: [strip("barn", is, 14, 4, more)],
});
const barnIs = (...is) => ({ barn: { is } });
const onBarn = (use, step) => ({ use, target: "barn", ...step });

describe.each(["Create Hazard", "Ignite", "Smoke Screen", "Collapse", "Purify", "Purge Thyr"])("%s", (name) => {
  scene(
    "does not reach beyond X",
    yard(`Q2 ${name}(3)`, ["Unstable"]),
    START,
    onBarn(name, { refused: "out-of-range" }),
  );
  scene(
    "is measured from the base's edge, and costs an Action",
    { ...yard(`Q2 ${name}(3)`, ["Unstable"]) },
    START,
    { move: [10.5, 10] },
    onBarn(name, { expect: { game: { actionsLeft: 0 } } }),
  );
});

describe("Create Hazard", () => {
  const trapper = (hazard) => ({
    models: { ox: a("Q2 Create Hazard(6)", 10, 10, { details: { hazard } }), elk: b("Q2", 20) },
  });
  const lay = { use: "Create Hazard", to: [15, 10] };
  scene(
    "covers the card's radius round a point",
    trapper({ radius: 1 }),
    turn("ox", lay),
    { activate: "elk" },
    { move: [16.2, 10] },
    { move: [15.8, 10], dice: [2, 3], expect: { elk: { quality: 1 } } },
  );
  scene(
    "lasts as long as the card says",
    trapper({ rounds: 1 }),
    turn("ox", lay),
    turn("elk"),
    turn("ox"),
    { activate: "elk" },
    { move: [15, 10], expect: { elk: { quality: 2 } } },
  );
  scene(
    "stays where the card gives no duration",
    yard("Q2 Create Hazard(6)", []),
    turn("ox", onBarn("Create Hazard")),
    turn("far"),
    turn("ox"),
    turn("far"),
    { ...START, expect: barnIs("Hazardous") },
  );
  scene(
    "does not hurt a model that stands there",
    yard("Q2 Create Hazard(6)", [], {}, { elk: b("Q2", 15) }),
    turn("ox", onBarn("Create Hazard")),
    { activate: "elk" },
    { ...END, expect: { elk: { quality: 2 } } },
  );
});

describe("Ignite", () => {
  scene(
    "cannot light what the scenario says will not burn",
    yard("Q2 Ignite(6)", [], { flammable: false }),
    START,
    onBarn("Ignite", { refused: "bad-target" }),
  );
  scene("cannot light a model", yard("Q2 Ignite(6)", [], {}, { elk: b("Q2", 12) }), START, {
    use: "Ignite",
    target: "elk",
    refused: "bad-target",
  });
  scene(
    "hurts nobody at once",
    yard("Q2 Ignite(6)", [], {}, { elk: b("Q2", 15) }),
    START,
    onBarn("Ignite", { expect: { elk: { quality: 2 } } }),
  );
});

describe("Smoke Screen", () => {
  const twoRounds = [END, turn("far"), turn("ox"), turn("far")].flat();
  scene(
    "does not block sight",
    yard("Q2 R12 Smoke Screen(6)", [], {}, { elk: b("Q2", 20) }),
    START,
    onBarn("Smoke Screen"),
    { attack: "elk", dice: [4, 2], expect: { elk: { quality: 1 } } },
  );
  scene(
    "does not clear ground that was Choking before",
    yard("Q2 Smoke Screen(6)", ["Choking"]),
    START,
    onBarn("Smoke Screen"),
    twoRounds,
    { ...START, expect: barnIs("Choking") },
  );
  scene(
    "lasts longer when it is laid again",
    yard("Q2 Smoke Screen(6)", []),
    turn("ox", onBarn("Smoke Screen")),
    turn("far"),
    turn("ox", onBarn("Smoke Screen")),
    turn("far"),
    { ...START, expect: barnIs("Choking") },
    END,
    turn("far"),
    { ...START, expect: barnIs() },
  );
  scene(
    "may be laid round a model, and outlasts its maker",
    { models: { ox: a("Q1 Smoke Screen(6)", 10), yak: a("Q3", 15, 20), elk: b("Q3 R12", 15) } },
    turn("ox", { use: "Smoke Screen", target: "elk" }),
    { activate: "elk" },
    { attack: "ox", dice: [4, 2], expect: { ox: { removed: true } } },
    { attack: "yak", dice: [2, 2] },
  );
});

describe("Collapse", () => {
  scene(
    "needs Unstable terrain",
    yard("Q2 Collapse(6)", ["Cover"]),
    START,
    onBarn("Collapse", { refused: "bad-target" }),
  );
  scene(
    "works on a piece only once",
    yard("Q2 Collapse(6)", ["Unstable", "Cover"]),
    START,
    onBarn("Collapse", { expect: barnIs("Cover", "Difficult") }),
    onBarn("Collapse", { refused: "bad-target" }),
  );
  scene(
    "hurts friends, ignores Armored and spares those outside",
    yard("Q2 Collapse(6)", ["Unstable"], {}, { yak: a("Q2 Armored(2)", 15), elk: b("Q2", 18.2) }),
    START,
    onBarn("Collapse", { expect: { yak: { quality: 1 }, elk: { quality: 2 } } }),
  );
});

describe("Taint Ground", () => {
  const shambles = (elk) => yard("Q2 Taint Ground(4)", [], {}, { elk: b(elk, 11), far });
  scene("needs a kill", shambles("Q2"), START, { attack: "elk", dice: [4, 2], expect: barnIs() });
  scene(
    "is not set off by another's kill",
    yard("Q2", [], {}, { yak: a("Q2 Taint Ground(4)", 12), elk: b("Q1", 11), far }),
    START,
    { attack: "elk", dice: [4, 2], expect: barnIs() },
  );
  scene(
    "makes no Grunt test where it stands",
    yard("Q2 Taint Ground(4)", [], {}, { elk: b("Q1", 11), doe: b("Q2 Grunt", 15) }),
    START,
    { attack: "elk", dice: [4, 2], expect: barnIs("Tainted") },
    END,
    { activate: "doe", expect: { doe: { morale: "steady" } } },
  );
  scene(
    "marks open ground out to X",
    { models: { ox: a("Q2 Taint Ground(2)", 10), elk: b("Q1", 9), doe: b("Q2 Grunt", 16) } },
    turn("ox", { attack: "elk", dice: [4, 2] }),
    { activate: "doe" },
    { move: [12.7, 10] },
    { move: [12.3, 10], dice: [2, 3], expect: { doe: { morale: "shaken" } } },
  );
});

describe("Haunted Wake", () => {
  const widow = (is, others) => yard("Q2 M10 Haunted Wake", is, {}, others);
  scene("leaves alone what it passes by", widow([]), START, { move: [13.5, 10], expect: barnIs() });
  scene(
    "raises no Haunt for its own passing, but does for a follower",
    widow([], { elk: b("Q2", 16, 14) }),
    turn("ox", { move: [19, 10] }),
    { activate: "elk" },
    { move: [16, 11], dice: [1], expect: { game: { haunts: 1 } } },
  );
  scene("does not lift an older haunting", widow(["Haunted"]), turn("ox", { move: [19, 10], dice: [5] }), turn("far"), {
    ...START,
    expect: barnIs("Haunted"),
  });
});

describe("Purify", () => {
  const parson = (...is) => yard("Q2 Purify(6)", is);
  scene(
    "needs a trait, which Difficult and Cover are not",
    parson("Difficult", "Cover"),
    START,
    onBarn("Purify", { refused: "bad-target" }),
  );
  scene(
    "lifts only the trait picked",
    parson("Hazardous", "Burning"),
    START,
    onBarn("Purify", { choose: ["Purify/Burning"], expect: barnIs("Hazardous") }),
  );
  scene(
    "leaves ground that was both just Tainted",
    parson("Haunted", "Tainted"),
    START,
    onBarn("Purify", { choose: ["Purify/Haunted"], expect: barnIs("Tainted") }),
  );
});

describe("Sacrilege", () => {
  const shrine = (x, elk, others) => ({
    models: { ox: a("Q2 Sacrilege", x), elk, ...others },
    terrain: [strip("shrine", ["Sacred"], 14, 4)],
  });
  const testsOn = (pool) => order("test-morale", "elk", { dice: Array(pool).fill(4) });
  scene("needs its own model in the Sacred terrain", shrine(10, b("Q3", 15)), testsOn(3));
  scene("reaches any distance, and Fearless is no help", shrine(15, b("Q3 Fearless", 40)), testsOn(2));
  scene("spares friends", shrine(15, a("Q3", 17), { far }), testsOn(3));
  scene("does not stack with itself", shrine(15, b("Q3", 20), { yak: a("Q2 Sacrilege", 17) }), testsOn(2));
});

describe("Terrain Adaptation", () => {
  const adapted = (trait, is, card = "Q2") => yard(`${card} Terrain Adaptation(${trait})`, is);
  const enter = (dice, ox) => ({ move: [15, 10], dice, expect: { ox } });
  scene(
    "does not stop Hazardous damage, only its Shaken",
    adapted("Hazardous", ["Hazardous"]),
    START,
    enter([1, 1], { quality: 1, morale: "steady" }),
  );
  scene("does not stop a collapse", adapted("Unstable", ["Unstable"]), START, enter([1, 1], { quality: 1 }));
  scene("does not stop burns", adapted("Burning", ["Burning"]), START, enter([], { quality: 2 }), {
    ...END,
    expect: { ox: { quality: 1 } },
  });
  scene("does not stop Haunts", adapted("Haunted", ["Haunted"]), START, {
    move: [15, 10],
    dice: [1],
    expect: { game: { haunts: 1 } },
  });
  scene(
    "spares a Grunt its test",
    adapted("Tainted", ["Tainted"], "Q2 Grunt,"),
    START,
    enter([], { morale: "steady" }),
  );
  scene(
    "covers one trait only",
    adapted("Choking", ["Tainted"], "Q2 Grunt,"),
    START,
    enter([2, 3], { morale: "shaken" }),
  );
  scene(
    "keeps Cover in a fire",
    yard("Q2 R12", ["Cover", "Burning"], {}, { elk: b("Q3 Terrain Adaptation(Burning)", 15) }),
    START,
    { attack: "elk", dice: [4, 4], expect: { elk: { quality: 2 } } },
  );
  scene(
    "is named at deployment where the card does not say",
    yard("Q2 Grunt, Terrain Adaptation", ["Tainted"]),
    { start: "game", choose: ["Terrain Adaptation/Tainted"] },
    START,
    enter([], { morale: "steady" }),
  );
});

describe("Unstable Footing", () => {
  const sand = (ox, elk = "Q2 Unstable Footing", more) => ({ models: { ox: a(ox, 10, 10, more), elk: b(elk, 14) } });
  const stop = (dice, morale, move = [13, 10]) => ({ move, dice, expect: { ox: { morale } } });
  scene("does nothing after a pass", sand("Q2"), START, stop([4, 1], "steady"));
  scene("needs the move to end there", sand("Q2"), START, { ...stop([], "steady", [13, 13]), via: [[13, 10]] });
  scene(
    "spares friends",
    { models: { ox: a("Q2", 10), yak: a("Q2 Unstable Footing", 14), far } },
    START,
    stop([], "steady"),
  );
  scene("does not act when its own model moves", sand("Q2 Unstable Footing", "Q2"), START, {
    move: [13, 10],
    expect: { elk: { morale: "steady" } },
  });
  scene(
    "is no Morale test: Fear takes no die, and nobody Panics",
    sand("Q3 Grunt", "Q2 Unstable Footing, Fear(6)", { morale: "shaken" }),
    START,
    stop([1, 1], "shaken"),
  );
  scene("is no terrain test for a Titan to re-roll", sand("Q2 Titan"), START, stop([2, 3], "shaken"));
  scene("follows Terror", sand("Q3", "Q2 Unstable Footing, Terror"), START, stop([2, 2, 2, 4, 2], "shaken"));
});
