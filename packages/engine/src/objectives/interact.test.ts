import { describe, expect, test } from "vitest";
import { createGame } from "../game/game.ts";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const START = { activate: "ox" };
const thing = (id, kind, more) => ({ id, kind, at: [11, 10], ...more });
const shard = { id: "shard", kind: "crystal", heldBy: "ox" };
const table = (ox, objectives, others, more) => ({ models: { ox: a(ox, 10, 10, more), far, ...others }, objectives });
const heldBy = (controller) => ({ pump: { controller } });
const work = (step) => ({ interact: "pump", ...step });

describe("Interact", () => {
  const pump = (more) => [thing("pump", "marker", more)];
  scene(
    "costs an Action",
    table("Q2", pump()),
    START,
    { move: [10, 9] },
    { move: [10, 10] },
    work({ refused: "no-actions-left" }),
  );
  scene(
    "is open to a Panicked model, which is not Shaken",
    table("Q2", pump(), {}, { morale: "panicked" }),
    START,
    work({ expect: heldBy("a") }),
  );
  scene(
    "may need a Unit Type",
    table("Q2", pump({ needsType: "specialist" })),
    START,
    work({ refused: "requirement-unmet" }),
  );
  scene(
    "is open to the Unit Type that it needs",
    table("Q2 Specialist", pump({ needsType: "specialist" })),
    START,
    work({ expect: heldBy("a") }),
  );
  scene(
    "may need a roll, and a failure changes no control",
    table("Q2", pump({ successes: 2, controller: "b" })),
    START,
    work({ dice: [4, 2], expect: heldBy("b") }),
    work({ dice: [4, 5], expect: heldBy("a") }),
  );
  scene(
    "rolls a die short in Choking ground",
    { ...table("Q3", pump({ successes: 1 })), terrain: [strip("fumes", ["Choking"], 8, 4)] },
    START,
    work({ dice: [4, 2], expect: heldBy("a") }),
  );
  scene(
    "may spend a crystal",
    table("Q2", [...pump({ needsCrystal: true }), shard]),
    START,
    work({ expect: { shard: { status: "destroyed" } } }),
    work({ refused: "requirement-unmet" }),
  );
  scene("may come free from a Lucky Break", table("Q1", pump(), { elk: b("Q2", 9) }), START, {
    attack: "elk",
    dice: [6],
    choose: ["Lucky Break/Get It Done", "Lucky Break/Get It Done/pump"],
    expect: { ...heldBy("a"), game: { actionsLeft: 1 } },
  });
  scene(
    "cannot reach a destroyed objective",
    table("Q2", pump()),
    { warden: { do: "destroy", objective: "pump" } },
    START,
    work({ refused: "bad-target" }),
  );
  scene("gives control that outlives the model", table("Q1", pump()), START, work(), {
    warden: { do: "damage", model: "ox", amount: 1 },
    expect: heldBy("a"),
  });
});

describe("a contest", () => {
  const pump = [thing("pump", "marker")];
  const contested = (is) => ({ pump: { contested: is } });
  const rival = table("Q2", pump, { elk: b("Q1", 12) });
  scene("needs two sides", table("Q2", pump, { yak: a("Q2", 12) }), { ...START, expect: contested(false) });
  scene(
    "ends when one walks off",
    rival,
    { ...START, expect: contested(true) },
    { move: [8, 10], expect: contested(false) },
  );
  scene("ends when one dies", rival, { warden: { do: "damage", model: "elk", amount: 1 }, expect: contested(false) });
  scene("ends when one is Captured", rival, order("capture", "elk", { expect: contested(false) }));
  scene(
    "starts when cargo is put down between enemies",
    table("Q2", [{ id: "pump", kind: "cargo", heldBy: "ox" }], { elk: b("Q1", 11) }),
    { ...START, expect: contested(false) },
    work({ expect: contested(true) }),
  );
});

describe("carrying", () => {
  const crate = (more) => ({ id: "crate", kind: "cargo", heldBy: "ox", ...more });
  scene("is not for markers", table("Q2", [thing("pump", "marker")]), START, work(), {
    move: [5, 10],
    expect: { pump: { heldBy: null, at: [11, 10] } },
  });
  scene(
    "cannot be snatched",
    { ...table("Q2", [crate()], { elk: b("Q2", 11) }), first: "b" },
    { activate: "elk" },
    { interact: "crate", refused: "bad-target" },
  );
  scene(
    "may slow and hamper the carrier",
    table("Q3", [crate({ carrierMove: -2, carrierDice: -1 })], { elk: b("Q2", 15) }),
    START,
    { move: [5, 10], refused: "too-far" },
    { move: [14, 10] },
    { attack: "elk", dice: [2, 3] },
  );
  scene(
    "goes on through a Panic",
    { ...table("Q2", [crate()], {}, { morale: "shaken" }), sides: [{ id: "a", edge: "west" }, { id: "b" }] },
    order("test-morale", "ox", { dice: [2], expect: { crate: { heldBy: "ox", at: [4, 10] } } }),
  );
  scene(
    "ends in a drop that leaves control as it was, until another picks it up",
    table("Q1", [thing("crate", "cargo")], { elk: b("Q2", 9) }),
    turn("ox", { interact: "crate" }),
    { activate: "elk" },
    { attack: "ox", dice: [4, 2], expect: { crate: { heldBy: null, controller: "a" } } },
    { interact: "crate", expect: { crate: { heldBy: "elk", controller: "b" } } },
  );
  scene("counts cargo apart from crystals", table("Q2", [shard, thing("crate", "cargo")]), START, {
    interact: "crate",
    expect: { crate: { heldBy: "ox" } },
  });
  scene(
    "puts a crystal on a device, and takes it off again",
    table("Q2", [shard, thing("pump", "device")]),
    START,
    { deposit: "pump", expect: { shard: { heldBy: "pump" } } },
    { interact: "shard", expect: { shard: { heldBy: "ox" } } },
  );
  scene("needs a crystal to deposit", table("Q2", [thing("pump", "device")]), START, {
    deposit: "pump",
    refused: "requirement-unmet",
  });
});

describe("a captive", () => {
  const posse = (elk, captureAt) => ({
    ...table("Q2", [{ ...shard, heldBy: "elk" }], { elk: b(elk, 11) }),
    options: { captureAt },
  });
  scene("is not taken unless the scenario says so", posse("Q1"), START, { interact: "elk", refused: "bad-target" });
  scene("is not taken while too strong", posse("Q2", 1), START, { interact: "elk", refused: "bad-target" });
  scene(
    "drops its load, cannot be attacked and does not activate",
    posse("Q1", 1),
    START,
    { interact: "elk", expect: { elk: { status: "captured" }, shard: { heldBy: null } } },
    { attack: "elk", refused: "bad-target" },
    END,
    { activate: "elk", refused: "not-in-play" },
  );
  scene("is not freed by an enemy", posse("Q1"), order("capture", "elk"), START, {
    interact: "elk",
    refused: "bad-target",
  });
  const jail = table("Q2 Mobile Cell Block", [], { elk: b("Q1", 11, 10, { status: "captured" }), doe: b("Q2", 9) });
  const load = { use: "Mobile Cell Block", target: "elk" };
  scene(
    "is not freed from a transport",
    jail,
    turn("ox", load),
    { activate: "doe" },
    { interact: "elk", refused: "bad-target" },
  );
  scene(
    "goes free when its transport is Captured",
    jail,
    START,
    load,
    order("capture", "ox", { expect: { elk: { status: "in-play" } } }),
  );
});

describe("extraction", () => {
  const edge = (objectives, extraction, others) => ({
    sides: [
      { id: "a", edge: "west" },
      { id: "b", edge: "east" },
    ],
    models: { ox: a("Q2", 4), far, ...others },
    objectives,
    options: { extraction },
  });
  scene("needs the scenario's leave", edge([shard], false), START, { extract: true, refused: "requirement-unmet" });
  scene("needs something to carry", edge([], true), START, { extract: true, refused: "requirement-unmet" });
  scene("is barred by Lockdown", edge([shard], true, { elk: b("Q2 Lockdown", 5) }), START, {
    extract: true,
    refused: true,
  });
  scene(
    "scores, and the carrier does not come back",
    { ...edge([shard], true, { yak: a("Q2", 20) }), victory: { scoring: [{ for: "extracted", points: 2 }] } },
    turn("ox", { extract: true, expect: { a: { points: 2 } } }),
    turn("far"),
    turn("yak"),
    { ...START, refused: "not-in-play" },
  );
  scene(
    "fails if the way out kills the carrier",
    { ...edge([shard], true), models: { ox: a("Q1", 4), far }, terrain: [strip("spikes", ["Hazardous"], 1, 2)] },
    START,
    { extract: true, dice: [2], expect: { ox: { removed: true }, shard: { status: "in-play", heldBy: null } } },
  );
});

test("a free Interact says which choice would put down what the model carries", () => {
  const game = createGame({
    first: "a",
    models: { ox: { side: "a", card: "Q1", at: [10, 10] }, elk: { side: "b", card: "Q6", at: [9, 10] } },
    objectives: [thing("pump", "marker"), shard],
  });
  game.apply({ type: "activate", model: "ox" });
  game.apply({ type: "attack", target: "elk", dice: [6] });
  while (!game.choice.options.some(({ id }) => id === "pump")) {
    const { options } = game.choice;
    game.apply({ type: "choose", option: (options.find(({ id }) => id === "get-it-done") ?? options.at(-1)).id });
  }
  expect(game.choice.options.slice(1).map(({ label }) => label)).toEqual(["Interact with pump", "Put down shard"]);
});
