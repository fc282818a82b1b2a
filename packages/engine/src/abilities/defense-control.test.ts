import { describe } from "vitest";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const elkHas = (quality) => ({ elk: { quality } });
const duel = (ox, elk, more) => ({ models: { ox: a(ox, 10), elk: b(elk, 11, 10, more) } });
const blow = (dice, quality, more) => ({ attack: "elk", dice, expect: elkHas(quality), ...more });
const START = { activate: "ox" };

describe("Take Cover", () => {
  const DIVE = { choose: ["Take Cover"] };
  const shootout = (ox, elk = "Q6 Take Cover", terrain = [], others = {}) => ({
    models: { ox: a(ox, 10), elk: b(elk, 18), ...others },
    terrain,
  });
  const dive = (quality, x, dice = [4, 4]) => ({
    attack: "elk",
    dice,
    ...DIVE,
    expect: { elk: { quality, at: [x, 10] } },
  });
  const wagon = (is = ["Cover"]) => [strip("wagon", is, 24, 2)];
  scene("may be declined, and is then kept", shootout("Q2 R12"), START, blow([4, 4], 4), dive(3, 18));
  scene("does not answer a melee attack", duel("Q2", "Q4 Take Cover"), START, blow([4, 4], 2, DIVE));
  scene(
    "covers one attack in a round, and comes back with the next",
    shootout("Q2 R24", undefined, wagon()),
    turn("ox", dive(5, 20), dive(3, 20)),
    turn("elk"),
    START,
    dive(2, 22),
  );
  scene(
    "does not come back when its model activates",
    { ...shootout("Q2 R12", undefined, [], { yak: a("Q2 R12", 10, 12) }) },
    turn("ox", dive(5, 18)),
    turn("elk"),
    { activate: "yak" },
    dive(3, 18),
  );
  scene(
    "does not stack with the Cover that it stands in",
    shootout("Q2 R12", undefined, [strip("wall", ["Cover"], 17, 4)]),
    START,
    dive(5, 18),
  );
  scene(
    "does not head for Burning Cover",
    shootout("Q2 R12", undefined, wagon(["Cover", "Burning"])),
    START,
    dive(5, 18),
  );
  scene(
    "gives no Cover in a fire",
    shootout("Q2 R12", undefined, [strip("fire", ["Burning"], 17, 4)]),
    START,
    dive(4, 18),
  );
  scene("gives no Cover against Sonic", shootout("Q2 R12 Sonic"), START, dive(4, 18));
  scene("is shot at even if it dives out of range", shootout("Q2 R7", undefined, wagon()), START, dive(5, 20));
  scene(
    "has its Cover but no dive under Lockdown",
    shootout("Q2 R12", undefined, wagon(), { yak: a("Q2 Lockdown", 18, 11) }),
    START,
    dive(5, 18),
  );
  scene(
    "has its Cover but no dive if Immobile",
    shootout("Q2 R12", "Q6 Take Cover, Immobile", wagon()),
    START,
    dive(5, 18),
  );
  scene(
    "loses the attack if the dive kills it",
    shootout("Q2 R12", "Q1 Take Cover", [strip("cactus", ["Cover", "Hazardous"], 19, 2)]),
    START,
    { attack: "elk", ...DIVE, dice: [2], expect: { elk: { removed: true } } },
  );
});

describe("Suppress", () => {
  const shootout = { models: { ox: a("Q2 R12 Suppress", 10), elk: b("Q6 R12 Armored(2)", 18) } };
  const burst = (dice) => ({ use: "Suppress", target: "elk", dice });
  const reply = (pool) => ({ attack: "ox", dice: Array(pool).fill(2) });
  scene("does nothing on a miss", shootout, turn("ox", burst([2, 3])), { activate: "elk" }, reply(6));
  scene("is not part of a plain shot", shootout, turn("ox", blow([4, 4], 6)), { activate: "elk" }, reply(6));
  scene(
    "follows a hit that Armored stops, and does not stack",
    shootout,
    turn("ox", burst([4, 4]), burst([4, 4])),
    { activate: "elk" },
    reply(5),
    reply(6),
  );
  scene("is used up by a Move", shootout, turn("ox", burst([4, 2])), { activate: "elk" }, { move: [19, 10] }, reply(6));
  scene(
    "leaves a Morale test alone",
    shootout,
    START,
    burst([4, 2]),
    order("test-morale", "elk", { dice: [4, 2, 2, 2, 2, 2] }),
  );
  scene(
    "outlasts the round and the model that fired",
    { models: { ...shootout.models, yak: a("Q3", 10, 12) }, first: "b" },
    turn("elk"),
    turn("ox", burst([4, 2]), { warden: { do: "damage", model: "ox", amount: 2 } }),
    turn("yak"),
    { activate: "elk" },
    { attack: "yak", dice: [2, 2, 2, 2, 2] },
  );
  scene("needs a ranged weapon", duel("Q2 Suppress", "Q2"), START, {
    use: "Suppress",
    target: "elk",
    refused: "no-weapon",
  });
});

describe("Unyielding", () => {
  scene(
    "moves by its own choice",
    { models: { elk: a("Q2 Unyielding", 10), far } },
    { activate: "elk" },
    { move: [16, 10], expect: { elk: { at: [16, 10] } } },
  );
  scene(
    "still flees",
    { models: { ox: a("Q2", 40), elk: b("Q2 Unyielding", 20, 8, { morale: "shaken" }) } },
    order("test-morale", "elk", { dice: [2], expect: { elk: { at: [20, 2] } } }),
  );
  scene(
    "is still Pinned by a Grapple",
    duel("Q2 Grapple", "Q3 Unyielding"),
    turn("ox", { use: "Grapple", target: "elk", dice: [4, 2] }),
    { activate: "elk" },
    { move: [14, 10], refused: "cannot-move" },
  );
});

describe("Guard", () => {
  const guarded = (ox, elk = "Q4", dog = "Q4 Guard", x = 12) => ({
    models: { ox: a(ox, 10), elk: b(elk, 11), dog: b(dog, x) },
  });
  const leap = (dice, elk, dog, choose = ["Guard"]) => ({
    attack: "elk",
    choose,
    dice,
    expect: { elk: { quality: elk }, dog: { quality: dog } },
  });
  scene("may be declined", guarded("Q2"), START, leap([4, 2], 3, 4, []));
  scene("must touch the friend", guarded("Q2", "Q4", "Q4 Guard", 12.2), START, leap([4, 2], 3, 4));
  scene("does not take a shot", guarded("Q3 R12"), START, { ...leap([4, 2], 3, 4), with: "ranged" });
  scene(
    "does not shield an enemy",
    { models: { ox: a("Q2", 10), elk: b("Q4", 11), dog: a("Q4 Guard", 12) } },
    START,
    leap([4, 2], 3, 4),
  );
  scene(
    "has no limit, and uses its own defences",
    guarded("Q2", "Q4 D3", "Q4 Guard, Dodge"),
    START,
    leap([4, 4], 4, 3),
    leap([4, 4], 4, 1),
  );
  scene(
    "takes the Impact too",
    { models: { ox: a("Q2 Impact(1)", 6), elk: b("Q4", 11), dog: b("Q4 Guard", 12) } },
    START,
    { move: [10, 10] },
    leap([4, 2], 4, 2),
  );
  scene("takes the on-hit effect too", guarded("Q2 Poison"), START, {
    attack: "elk",
    choose: ["Guard"],
    dice: [4, 2],
    expect: { elk: { poisoned: false }, dog: { poisoned: true } },
  });
  scene(
    "leaves the friend nothing to Panic Fire at",
    guarded("Q2", "Q4 R12 Panic Fire"),
    START,
    leap([4, 2], 4, 3, ["Guard", "Panic Fire"]),
  );
  scene("is not itself guarded in turn", guarded("Q2", "Q4 Guard"), START, leap([4, 2], 4, 3));
  scene(
    "lets either of two take the blow",
    { models: { ...guarded("Q2").models, pup: b("Q4 Guard", 11, 11) } },
    START,
    { attack: "elk", choose: ["Guard/pup"], dice: [4, 2], expect: { dog: { quality: 4 }, pup: { quality: 3 } } },
  );
});

describe("Lockdown", () => {
  const held = (ox, more) => duel(ox, "Q2 Lockdown", more);
  const walks = { move: [5, 10], expect: { ox: { at: [5, 10] } } };
  scene("stops Disengage", held("Q2 Disengage"), START, { use: "Disengage", refused: "cannot-move" });
  scene("stops Fast", held("Q2 Fast"), START, { move: [5, 10], refused: "cannot-move" });
  scene(
    "stops free movement",
    { models: { ox: a("Q2 Relentless", 10), elk: b("Q2 Lockdown", 11), doe: b("Q1", 9) } },
    START,
    { attack: "doe", dice: [4, 2], choose: ["Relentless"], to: [8, 10], expect: { ox: { at: [10, 10] } } },
  );
  scene(
    "stops flight",
    held("Q2 Grunt"),
    order("test-morale", "ox", { dice: [1, 1], expect: { ox: { morale: "shaken", at: [10, 10] } } }),
  );
  scene("does not hold a friend", { models: { ox: a("Q2", 10), yak: a("Q2 Lockdown", 11), far } }, START, walks);
  scene("does not reach past contact", { models: { ox: a("Q2", 10), elk: b("Q2 Lockdown", 11.5) } }, START, walks);
  scene("ends with its model", duel("Q2", "Q1 Lockdown"), START, blow([4, 2], 0), walks);
  scene("does not hold its own model", duel("Q2 Lockdown", "Q2"), START, walks);
  scene("comes back when its model is steady again", held("Q2", { morale: "shaken" }), turn("ox"), turn("elk"), START, {
    move: [5, 10],
    refused: "cannot-move",
  });
  scene(
    "ends with a push, until its model activates",
    { models: { bull: a("Q3 Stampede, Size(3)", 11, 6), ox: a("Q2", 11, 14), elk: b("Q2 Lockdown", 11), far } },
    turn("bull", { move: [11, 12], choose: ["Stampede/Push"] }),
    turn("far"),
    START,
    { move: [9, 10], via: [[9, 13]], expect: { elk: { at: [10, 10] } } },
    walks,
    END,
    turn("elk", { move: [6, 10] }),
    START,
    { move: [2, 10], refused: "cannot-move" },
  );
});
