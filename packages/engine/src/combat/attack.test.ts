import { describe, expect, test } from "vitest";
import { duel, told } from "../test-support/duel.ts";

const piece = (is: string, rect: string, more = "") => ({
  gap: 8,
  with: `terrain: [{ id: piece, is: [${is}], rect: [${rect}]${more} }]`,
});
const shot = (left: number) => `activate: ox; attack: elk, dice: [4, 4], expect: { elk: { quality: ${left} } }`;
const AROUND_ELK = "18, 8, 2, 4";
const BETWEEN = "14, 8, 1, 4";

describe("targets", () => {
  duel("are never friends", "Q2", "Q2", "activate: ox; attack: pal, refused: bad-target", {
    others: ['pal: { side: a, card: "Q2", at: [9, 10] }'],
  });
  duel("of a shot need a weapon", "Q2", "Q2", "activate: ox; attack: elk, with: ranged, refused: no-weapon");
  duel("may be shot past other models", "Q2 R12", "Q4", shot(2), {
    gap: 8,
    others: ['foe: { side: b, card: "Q2", at: [15, 10] }'],
  });
  duel("may be shot across a chasm", "Q2 R12", "Q4", shot(2), piece("Impassable", BETWEEN));
  duel("may be shot through smoke", "Q2 R12", "Q4", shot(2), piece("Choking", BETWEEN));
  duel("in melee need no sight", "Q2", "Q4", shot(2), {
    with: "terrain: [{ id: wall, is: [Solid], rect: [10.4, 8, 0.2, 4] }]",
  });
  duel(
    "behind a wall are not seen from a height",
    "Q2 R12",
    "Q4",
    "activate: ox; attack: elk, refused: no-line-of-sight",
    {
      gap: 8,
      with: `terrain: [{ id: tower, is: [], rect: [9, 9, 2, 2], height: 5 }, { id: wall, is: [Solid], rect: [${BETWEEN}], height: 1 }]`,
    },
  );
});

describe("Cover", () => {
  duel("comes from a piece between", "Q2 R12", "Q4", shot(3), piece("Cover", BETWEEN));
  duel("does not come from a piece behind", "Q2 R12", "Q4", shot(2), piece("Cover", "20, 8, 2, 4"));
  duel("does not come from the shooter's own piece", "Q2 R12", "Q4", shot(2), piece("Cover", "9, 8, 3, 4"));
  duel(
    "is kept in Hazardous and Choking terrain",
    "Q2 R12",
    "Q4",
    shot(3),
    piece("Cover, Hazardous, Choking", AROUND_ELK),
  );
  duel("is lost in Burning terrain", "Q2 R12", "Q4", shot(2), piece("Cover, Burning", AROUND_ELK));
  duel("is lost by an engaged model", "Q2 R12", "Q4", shot(2), {
    ...piece("Cover", AROUND_ELK),
    others: ['pal: { side: a, card: "Q2", at: [19, 11] }'],
  });
  duel("is kept beside a friend", "Q2 R12", "Q4", shot(3), {
    ...piece("Cover", AROUND_ELK),
    others: ['foe: { side: b, card: "Q2", at: [19, 11] }'],
  });
  duel("is no help in melee", "Q2", "Q4", shot(2), { ...piece("Cover", "10.5, 8, 2, 4"), gap: 0 });
});

describe("Melee Pressure", () => {
  duel("costs one die, whoever the target and however many the enemies", "Q3 R12", "Q4", shot(2), {
    gap: 8,
    others: ['foe: { side: b, card: "Q2", at: [10, 11] }', 'wolf: { side: b, card: "Q2", at: [10, 9] }'],
  });
  duel("ends with the enemy", "Q2 R12", "Q4", "activate: ox; attack: foe, dice: [4, 2]; attack: elk, dice: [4, 2]", {
    gap: 8,
    others: ['foe: { side: b, card: "Q1", at: [10, 11] }'],
  });
});

describe("a card's thresholds", () => {
  const broken =
    'card: "Q5", details: { thresholds: [{ name: Broken, at: 2, effect: { morale: shaken } }], leaves: Tainted }';
  duel(
    "act when reached and not before",
    "Q2",
    broken,
    `activate: ox
    attack: elk, dice: [4, 4], expect: { elk: { morale: steady } }; attack: elk, dice: [4, 2], expect: { elk: { morale: shaken } }`,
  );
  duel(
    "leave their mark on a death",
    "Q5",
    broken,
    "activate: ox; attack: elk, dice: [4, 4, 4, 4, 4], expect: { elk: { removed: true }, piece: { is: [Cover, Tainted] } }",
    { ...piece("Cover", "10.5, 8, 2, 4"), gap: 0 },
  );
});

describe("explanations say what was withheld, and why", () => {
  const WAGON = 'foe: { side: b, card: "Q4 Mobile Cover", at: [19, 11] }';
  const roll = (dice: string, more = "") => `activate: ox; attack: elk, dice: [${dice}]${more}`;
  const HEADSMAN = 'card: "Q2", details: { criticals: [{ name: Gash, damage: 1 }, { name: Cleave, damage: 2 }] }';

  test.each([
    [
      "Mobile Cover does not stack with Cover",
      "Q2 R12",
      "Q4",
      roll("4, 4"),
      { ...piece("Cover", AROUND_ELK), others: [WAGON] },
    ],
    ["Sonic ignores Cover", "Q2 R12 Sonic", "Q4", roll("4, 4"), piece("Cover", AROUND_ELK)],
    ["Burning terrain gives no Cover", "Q2 R12", "Q4", roll("4, 4"), piece("Cover, Burning", AROUND_ELK)],
    ["the attack comes from the same terrain piece", "Q2 R12", "Q4", roll("4, 4"), piece("Cover", "8, 8, 14, 4")],
    ["Cover never applies in melee", "Q2", "Q4", roll("4, 4"), { ...piece("Cover", "10.5, 8, 2, 4"), gap: 0 }],
    ["Brutal Blow needs a melee hit", "Q2 R12 Brutal Blow", "Q4", roll("4, 4"), { gap: 8 }],
    ["Backstab needs a friend that is engaged with elk", "Q2 Backstab", "Q4", roll("4, 4"), {}],
    ["Press the Advantage needs an excess Success", "Q3 Press the Advantage", "Q4", roll("4, 2, 2"), {}],
    ["Press the Advantage needs a Quality above 2", "Q2 Press the Advantage", "Q4", roll("4, 4"), {}],
    ["Furious waits for the next melee attack", 'card: "Q3 R12 Furious", quality: 2', "Q4", roll("4, 4"), { gap: 8 }],
    ["Berserk needs a melee attack", "Q2 R12 Berserk", "Q4", roll("4, 4"), { gap: 8 }],
    ["Natural Six rescues a miss only when every die is a 6", "Q2", "Q4 D1", roll("6, 2"), {}],
    [
      "a roll resolves only one effect of its sixes",
      "Q2",
      "Q4 D2",
      roll("6, 6", ", choose: [Lucky Break/Deadeye]"),
      {},
    ],
    [
      "Gash is over the Critical Limit",
      HEADSMAN,
      "Q4",
      roll("6, 2", ", choose: [Choosing Six-Based Effects/Critical]"),
      {},
    ],
    [
      "elk ignores Pierce, by its card",
      "Q2 Pierce",
      'card: "Q4 D1", details: { immunities: [Pierce] }',
      roll("4, 4"),
      {},
    ],
  ])("%s", (reason, ox, elk, steps, scene) => {
    expect(told(ox, elk, steps, scene)).toContain(`not applied: ${reason}`);
  });

  test("and withhold nothing from a plain attack", () => {
    expect(told("Q2", "Q4", roll("6, 4"))).not.toContain("not applied");
  });

  test("and never give damage to a miss in words", () => {
    expect(told("Q2", "Q4 D4", roll("6, 6"))).toContain(
      "ox's Natural Six gets through to elk, despite 2 Successes against Defense 4: 1 damage.",
    );
    expect(told("Q2", "Q4 D4", roll("6, 5"))).toContain("ox misses elk, 2 Successes against Defense 4.\n");
  });

  test("and list the damage point by point", () => {
    const lines = told("Q2 Brutal Blow", "Q4 Armored(4)", roll("6, 4")).match(/(?<=damage: ).*/g);
    expect(lines).toEqual([
      "+2 Successes beyond Defense",
      "+1 Brutal Blow",
      "−4 Armored",
      "+1 since damage is never below 0 (ruling “The order of an attack”)",
      "+1 Natural Six (ruling “When a six forces damage through”)",
    ]);
  });
});
