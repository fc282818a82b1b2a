import { describe } from "vitest";
import { duel, foe } from "../test-support/duel.ts";

const FAR = { gap: 12 };

describe("Grapple", () => {
  const grapple = "activate: ox; use: Grapple, target: elk";
  duel("needs contact", "Q2 R12 Grapple", "Q4", `${grapple}, refused: out-of-range`, { gap: 2 });
  duel(
    "needs a hit",
    "Q2 Grapple",
    "Q4 D2",
    `${grapple}, dice: [6, 6], expect: { elk: { quality: 3, pinned: false } }`,
  );
  duel(
    "is not part of a plain attack",
    "Q2 Grapple",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { pinned: false } }",
  );
  duel(
    "holds through armor",
    "Q2 Grapple",
    "Q4 Armored(2)",
    `${grapple}, dice: [4, 2], expect: { elk: { quality: 4, pinned: true } }`,
  );
  duel(
    "takes melee bonuses",
    "Q2 Grapple, Brutal Blow, First Strike",
    "Q4",
    `${grapple}, dice: [4, 2, 2], expect: { elk: { quality: 2 } }`,
  );
  duel(
    "pins an Unyielding Guard where it stands",
    "Q2 Grapple",
    "Q4",
    `${grapple}, choose: [Guard], dice: [4, 2], expect: { elk: { pinned: false }, foe: { pinned: true, at: [11, 11] } }`,
    { others: [foe("Q4 Guard, Unyielding", "11, 11")] },
  );
  duel(
    "pins for an activation even if the grappler dies",
    "Q1 Grapple",
    "Q3",
    `${grapple}, dice: [4]; end; activate: elk; attack: ox, dice: [4, 2]; move: [14, 10], refused: cannot-move`,
  );
});

describe("Mobile Cover", () => {
  const WAGON = foe("Q4 Mobile Cover", "17, 11");
  const shot = (left: number) => `activate: ox; attack: elk, dice: [4, 4], expect: { elk: { quality: ${left} } }`;
  const at = (is: string) => `terrain: [{ id: ground, is: [${is}], rect: [16, 8, 2, 2.5] }]`;
  duel("does not shelter its owner", "Q2 R12", "Q4 Mobile Cover", shot(2), { gap: 6 });
  duel("needs contact", "Q2 R12", "Q4", shot(2), { gap: 6, others: [foe("Q4 Mobile Cover", "17, 11.5")] });
  duel("does not shelter an enemy", "Q2 R12", "Q4", shot(2), {
    gap: 6,
    others: ['pal: { side: a, card: "Q4 Mobile Cover", at: [17, 11] }'],
  });
  duel("is no help in melee", "Q2", "Q4", shot(2), { others: [foe("Q4 Mobile Cover", "12, 10")] });
  duel("does not stack with Cover", "Q2 R12", "Q4", shot(3), { gap: 6, others: [WAGON], with: at("Cover") });
  duel("does not stack with itself", "Q2 R12", "Q4", shot(3), {
    gap: 6,
    others: [WAGON, 'cart: { side: b, card: "Q4 Mobile Cover", at: [17, 9] }'],
  });
  duel("is kept by an engaged model", "Q2 R12", "Q4", shot(3), {
    gap: 6,
    others: [WAGON, 'pal: { side: a, card: "Q2", at: [17, 9] }'],
  });
  duel("is lost in Burning terrain", "Q2 R12", "Q4", shot(2), { gap: 6, others: [WAGON], with: at("Burning") });
  duel("is lost by an Exposed model", "Q2 R12", 'card: "Q4", exposed: true', shot(2), { gap: 6, others: [WAGON] });
  duel("ends with its owner", "Q2 R12", "Q4", `warden: { do: damage, model: foe, amount: 4 }; ${shot(2)}`, {
    gap: 6,
    others: [WAGON],
  });
});

describe("Mobile Dynamo", () => {
  const YARD = {
    ...FAR,
    with: `terrain: [{ id: pit, is: [Impassable], rect: [6, 9, 2, 2] }]
objectives: [{ id: near, kind: dynamo, at: [12, 10] }, { id: far, kind: device, at: [10, 15] }, { id: crate, kind: cargo, at: [10, 8] }]`,
  };
  const tow = (target: string, to: string, code: string) =>
    `activate: ox; use: Mobile Dynamo, target: ${target}, to: [${to}], refused: ${code}`;
  duel("needs the Device in range", "Q2 Mobile Dynamo(3)", "Q2", tow("far", "10, 12", "out-of-range"), YARD);
  duel("leaves it in range", "Q2 Mobile Dynamo(3)", "Q2", tow("near", "16, 10", "out-of-range"), YARD);
  duel("keeps it out of Impassable terrain", "Q2 Mobile Dynamo(3)", "Q2", tow("near", "7, 10", "blocked"), YARD);
  duel("tows nothing else", "Q2 Mobile Dynamo(3)", "Q2", tow("crate", "10, 12", "bad-target"), YARD);
});

describe("Mobile Cell Block", () => {
  const captive = (at: string) => ({
    ...FAR,
    others: [`boss: { side: b, card: "Q3", status: captured, at: [${at}] }`],
  });
  duel(
    "cannot take a free model",
    "Q2 Mobile Cell Block",
    "Q2",
    "activate: ox; use: Mobile Cell Block, target: elk, refused: bad-target",
  );
  duel(
    "must touch the prisoner",
    "Q2 Mobile Cell Block",
    "Q2",
    "activate: ox; use: Mobile Cell Block, target: boss, refused: out-of-range",
    captive("7, 10"),
  );
  duel(
    "frees nobody when it is only hurt",
    "Q2 Mobile Cell Block",
    "Q2",
    "activate: ox; use: Mobile Cell Block, target: boss; warden: { do: damage, model: ox, amount: 1 }, expect: { boss: { status: captured } }",
    captive("9, 10"),
  );
});

describe("Stampede", () => {
  const NEAR = { gap: 2 };
  const BISON = "Q4 Stampede, Size(2)";
  duel(
    "is stopped by a model of its own size",
    "Q4 Stampede",
    "Q2",
    "activate: ox; move: [16, 10], refused: blocked",
    NEAR,
  );
  duel(
    "lets Cavalry ride down a model on foot",
    "Q4 Cavalry, Stampede",
    "Q2",
    "activate: ox; move: [16, 10], dice: [4, 2], expect: { elk: { morale: steady } }",
    NEAR,
  );
  duel(
    "does not let Cavalry ride down a Titan",
    "Q4 Cavalry, Stampede",
    "Q2 Titan",
    "activate: ox; move: [16, 10], refused: blocked",
    NEAR,
  );
  duel(
    "goes by size before Unit Type",
    "Q4 Titan, Stampede",
    "Q2 Size(2)",
    "activate: ox; move: [16, 10], refused: blocked",
    NEAR,
  );
  duel("may not end on a base", BISON, "Q2", "activate: ox; move: [13, 10], refused: overlap", NEAR);
  duel(
    "leaves alone a model that it only reaches",
    BISON,
    "Q2",
    "activate: ox; move: [12, 10], expect: { elk: { morale: steady, at: [13, 10] } }",
    NEAR,
  );
  duel(
    "makes an Unyielding model test instead",
    BISON,
    "Q2 Unyielding",
    "activate: ox; move: [16, 10], choose: [Stampede/Push], dice: [3, 2], expect: { elk: { morale: shaken, at: [13, 10] } }",
    NEAR,
  );
  duel(
    "frightens friends too",
    BISON,
    "Q2",
    "activate: ox; move: [16, 10], dice: [3, 2], expect: { pal: { morale: shaken } }",
    { ...FAR, others: ['pal: { side: a, card: "Q2", at: [13, 10] }'] },
  );
});
