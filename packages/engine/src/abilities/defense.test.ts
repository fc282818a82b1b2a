import { describe } from "vitest";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const elkHas = (quality) => ({ elk: { quality } });
const elkIs = (morale) => ({ elk: { morale } });
const duel = (ox, elk, more) => ({ models: { ox: a(ox, 10), elk: b(elk, 11, 10, more) } });
const blow = (dice, quality, more) => ({ attack: "elk", dice, expect: elkHas(quality), ...more });
const START = { activate: "ox" };

describe("Armored", () => {
  scene("is 1 where the card gives no X", duel("Q3", "Q4 Armored"), START, blow([4, 4, 4], 2));
  scene("never heals", duel("Q2", "Q4 Armored(3)", { quality: 2 }), START, blow([4, 2], 2));
  scene("comes after damage bonuses", duel("Q2 Brutal Blow", "Q4 Armored(2)"), START, blow([4, 4], 3));
  scene(
    "does not stop an on-hit effect, or soften Poison",
    duel("Q2 Poison", "Q4 Armored(2)"),
    turn("ox", blow([4, 2], 4)),
    { activate: "elk" },
    { ...END, expect: elkHas(3) },
  );
  scene(
    "does not soften Impact",
    { models: { ox: a("Q2 Impact(2)", 6), elk: b("Q4 Armored(2)", 11) } },
    START,
    { move: [10, 10] },
    blow([2, 3], 2),
  );
  scene(
    "does not soften terrain",
    { models: { elk: a("Q2 Armored(2)", 10), far }, terrain: [strip("spikes", ["Hazardous"], 12, 2)] },
    { activate: "elk" },
    { move: [13, 10], dice: [2, 3], expect: elkHas(1) },
  );
});

describe("Dodge", () => {
  scene("is kept when there is no Success to cancel", duel("Q2", "Q4 Dodge"), START, blow([2, 3], 4), blow([4, 2], 4));
  scene(
    "is spent on an attack that would have missed anyway",
    duel("Q2", "Q4 D1 Dodge"),
    START,
    blow([4, 2], 4),
    blow([4, 4], 3),
  );
  scene(
    "is barred while Shaken, and kept for later",
    duel("Q2", "Q4 Dodge", { morale: "shaken" }),
    START,
    blow([4, 2], 3),
    order("calm", "elk"),
    blow([4, 2], 3),
  );
  scene(
    "works while Panicked, which is not Shaken",
    duel("Q2", "Q4 Dodge", { morale: "panicked" }),
    START,
    blow([4, 2], 4),
  );
  scene("turns a lone six into a miss", duel("Q2", "Q4 Dodge"), START, blow([6, 2], 4));
  scene("leaves the faces, so all sixes still force damage", duel("Q1", "Q4 Dodge"), START, blow([6], 3));
  scene(
    "comes back when its model activates, not with the round or another attacker",
    { models: { ox: a("Q2", 10), yak: a("Q2", 12), elk: b("Q6 Dodge", 11) } },
    turn("ox", blow([4, 2], 6), blow([4, 2], 5)),
    turn("elk"),
    turn("yak", blow([4, 2], 5)),
    START,
    blow([4, 2], 4),
  );
  scene(
    "is not spent by an attack that a Guard takes",
    { models: { ox: a("Q2", 10), elk: b("Q4 Dodge", 11), dog: b("Q4 Guard", 12) } },
    START,
    { attack: "elk", choose: ["Guard"], dice: [4, 2], expect: { dog: { quality: 3 } } },
    blow([4, 2], 4),
  );
});

describe("Shield Wall", () => {
  const line = (ox, others) => ({ models: { ox: a(ox, 10), elk: b("Q4 Shield Wall", 11), ...others } });
  scene("needs the friend to have it too", line("Q2", { doe: b("Q3", 12) }), START, blow([4, 2], 3));
  scene("needs the bases to touch", line("Q2", { doe: b("Q3 Shield Wall", 12.2) }), START, blow([4, 2], 3));
  scene("gains nothing from an enemy that has it", line("Q2 Shield Wall"), START, blow([4, 2], 3));
  scene(
    "gains nothing from a Hidden friend",
    line("Q2", { doe: b("Q3 Shield Wall", 12, 10, { hidden: true }) }),
    START,
    blow([4, 2], 3),
  );
  scene(
    "is +1 however many join it",
    line("Q2", { doe: b("Q3 Shield Wall", 12), hart: b("Q3 Shield Wall", 11, 11) }),
    START,
    blow([4, 4], 3),
  );
  scene(
    "ends when the friend falls",
    line("Q2", { doe: b("Q1 Shield Wall", 12) }),
    START,
    blow([4, 2], 4),
    { warden: { do: "damage", model: "doe", amount: 1 } },
    blow([4, 2], 3),
  );
  const volley = (ox) => ({ models: { ox: a(ox, 4), elk: b("Q4 Shield Wall", 11), doe: b("Q4 Shield Wall", 12) } });
  scene(
    "stacks with Cover against a shot",
    { ...volley("Q3 R12"), terrain: [strip("wall", ["Cover"], 10, 4)] },
    START,
    blow([4, 4, 4], 3),
  );
  scene("does not count against a Blast", volley("Q2 R12 Blast(1)"), START, {
    attack: "elk",
    dice: [4, 2, 4, 2],
    expect: { ...elkHas(3), doe: { quality: 3 } },
  });
});

describe("Hardened", () => {
  const shake = (morale) => order("shake", "elk", { expect: elkIs(morale) });
  scene(
    "comes back with the round, not with the activation",
    duel("Q2", "Q2 Hardened"),
    shake("steady"),
    turn("ox"),
    { activate: "elk" },
    shake("shaken"),
    order("calm", "elk"),
    END,
    shake("steady"),
  );
  scene(
    "covers a Critical Failure",
    duel("Q2 Hardened", "Q2"),
    START,
    { attack: "elk", dice: [1, 1], expect: { ox: { morale: "steady" } } },
    { attack: "elk", dice: [1, 1], expect: { ox: { morale: "shaken" } } },
  );
  scene(
    "does not stop a Panic",
    duel("Q2", "Q2 Hardened", { morale: "shaken" }),
    order("test-morale", "elk", { dice: [2], expect: elkIs("panicked") }),
  );
  scene(
    "is used up by a result that finds it Shaken already",
    duel("Q2", "Q2 Hardened", { morale: "shaken" }),
    shake("shaken"),
    order("calm", "elk"),
    shake("shaken"),
  );
  scene(
    "is used up by a result that Dread Aura makes stand",
    duel("Q2 Dread Aura(2)", "Q2 Hardened"),
    shake("shaken"),
    order("calm", "elk"),
    START,
    { move: [4, 10] },
    shake("shaken"),
  );
  scene(
    "and a Leader each ignore one",
    { models: { ox: a("Q2", 4), elk: b("Q2 Hardened", 11), boss: b("Q3 Leader", 13) } },
    shake("steady"),
    shake("steady"),
    shake("shaken"),
  );
});

describe("Steadfast", () => {
  scene(
    "still tests, and is Shaken by a failure",
    duel("Q2", "Q2 Steadfast"),
    order("test-morale", "elk", { dice: [2, 3], expect: elkIs("shaken") }),
  );
  scene(
    "keeps a Grunt from breaking on all 1s",
    duel("Q2", "Q2 Grunt, Steadfast"),
    order("test-morale", "elk", { dice: [1, 1], expect: { elk: { morale: "shaken", at: [11, 10] } } }),
  );
  scene(
    "leaves a Shaken result for Hardened to ignore",
    duel("Q2", "Q2 Grunt, Steadfast, Hardened"),
    order("test-morale", "elk", { dice: [1, 1], expect: elkIs("steady") }),
  );
});

describe("Grit", () => {
  scene("is kept by a blow that does not kill", duel("Q3", "Q3 Grit"), START, blow([4, 4, 2], 1), blow([4, 4, 4], 1));
  scene(
    "does not come back with the round",
    duel("Q2", "Q1 Grit"),
    turn("ox", blow([4, 2], 1)),
    turn("elk"),
    START,
    blow([4, 2], 0),
  );
  scene(
    "holds against Impact, and then the dice finish the job",
    { models: { ox: a("Q2 Impact(2)", 6), elk: b("Q2 Grit", 11) } },
    START,
    { move: [10, 10] },
    blow([4, 2], 0),
  );
  scene("does not stop Corrode after the blow", duel("Q2 Corrode", "Q2 Grit, Mechan"), START, blow([4, 4], 0));
  scene(
    "does not stop Poison",
    duel("Q2 Poison", "Q2 Grit"),
    turn("ox", blow([4, 2], 1)),
    { activate: "elk" },
    { ...END, expect: elkHas(0) },
  );
  scene(
    "does not stop terrain",
    { models: { elk: a("Q1 Grit", 10), far }, terrain: [strip("fire", ["Burning"], 8, 4)] },
    { activate: "elk", expect: elkHas(0) },
  );
  scene(
    "denies the attacker its kill",
    { models: { ox: a("Q2 Terrifying Presence", 10), elk: b("Q1 Grit", 11), doe: b("Q2", 12) } },
    START,
    blow([4, 4], 1),
  );
});
