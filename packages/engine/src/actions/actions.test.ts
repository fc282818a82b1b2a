import { describe } from "vitest";
import { duel } from "../test-support/duel.ts";

const FAR = { gap: 12 };
const PARTING = { with: "rulings: { leaving-contact: parting-blow }" };
const pal = (fields: string) => `pal: { side: a, ${fields} }`;

describe("turns", () => {
  duel(
    "skip a side with nobody left, and the same side opens the next round",
    "Q2",
    "Q2",
    `activate: ox; end; activate: elk; end; activate: foe
    end: activation, expect: { game: { round: 2, turn: a } }`,
    { ...FAR, others: ['foe: { side: b, card: "Q2", at: [30, 30] }'] },
  );
  duel(
    "wait for the activation to end",
    "Q2",
    "Q2",
    "activate: ox; move: [10, 12]; move: [10, 14]; activate: elk, refused: activation-in-progress",
    FAR,
  );
  duel(
    "go round three sides from the first",
    "Q2",
    "Q2",
    "activate: elk; end; activate: ox, refused: not-your-turn; activate: wolf; end; activate: ox; end: activation, expect: { game: { round: 2, turn: b } }",
    { ...FAR, with: "first: b", others: ['wolf: { side: c, card: "Q2", at: [30, 30] }'] },
  );
  duel(
    "start with the first side listed where there are no Monsters",
    "Q2",
    "Q2",
    "start: game, expect: { game: { turn: a } }",
    FAR,
  );
  duel(
    "re-roll a tie between Monsters",
    "Q2 Monster",
    "Q2 Monster",
    "start: game, dice: [3, 3, 1, 2], expect: { game: { turn: b } }",
    FAR,
  );
  duel(
    "let the winning Monsters go second",
    "Q2 Monster",
    "Q2 Monster",
    "start: game, dice: [1, 2], choose: [The First Activation/a], expect: { game: { turn: a } }",
    FAR,
  );
});

describe("a Move", () => {
  duel(
    "goes no farther than Movement",
    "Q2 M5",
    "Q2",
    "activate: ox; move: [13, 14.1], refused: too-far; move: [13, 14]",
    FAR,
  );
  duel(
    "counts every leg of its path",
    "Q2",
    "Q2",
    "activate: ox; move: [13.5, 13], via: [[10, 13]], refused: too-far; move: [13, 13], via: [[10, 13]]",
    FAR,
  );
  duel(
    "keeps the base on the board",
    "Q2 M12",
    "Q2",
    "activate: ox; move: [0.4, 10], refused: off-board; move: [0.5, 10]",
    FAR,
  );
  duel(
    "cannot be continued before it is begun, or in a later activation",
    "Q2",
    "Q2",
    "activate: ox; continue: [11, 10], refused: cannot-move; move: [11, 10]; end; activate: elk; end; activate: ox; continue: [12, 10], refused: cannot-move",
    FAR,
  );
  duel(
    "tests Unstable ground at the end of each part",
    "Q2",
    "Q2",
    "activate: ox; move: [12, 10], dice: [4, 2]; continue: [13, 10], dice: [3, 2], expect: { ox: { quality: 1 } }",
    { ...FAR, with: "terrain: [{ id: planks, is: [Unstable], rect: [11, 8, 4, 4] }]" },
  );
  duel(
    "is no Charge when it gets there in two short parts",
    "Q2 Impact(1)",
    "Q4",
    "activate: ox; move: [12, 10]; continue: [14, 10]; attack: elk, dice: [3, 2], expect: { elk: { quality: 4 } }",
    { gap: 4 },
  );
});

describe("a parting blow", () => {
  duel(
    "is a free melee attack",
    "Q3",
    "Q2 Brutal Blow",
    "activate: ox; move: [6, 10], dice: [4, 2], expect: { ox: { quality: 1, at: [6, 10] } }; end; activate: elk, expect: { game: { actionsLeft: 2 } }",
    PARTING,
  );
  duel(
    "can drop the model where it stood",
    "Q1",
    "Q2",
    "activate: ox; move: [6, 10], dice: [4, 2], expect: { ox: { removed: true, at: [10, 10] } }",
    PARTING,
  );
  duel(
    "is not given for a Move that stays in contact",
    "Q2",
    "Q2",
    "activate: ox; move: [11, 11], via: [[10, 11]], expect: { ox: { quality: 2 } }",
    PARTING,
  );
});

describe("Repair", () => {
  const yard = (mule: string, parts = 2) => ({
    ...FAR,
    with: `sides: [{ id: a, spareParts: ${parts} }, { id: b }]`,
    others: [pal(mule)],
  });
  const refused = (code: string) => `activate: ox; repair: pal, refused: ${code}`;
  duel(
    "needs Spare Parts",
    "Q2",
    "Q2",
    refused("requirement-unmet"),
    yard('card: "Q3 Mechan", quality: 1, at: [9, 10]', 0),
  );
  duel("needs a machine", "Q2", "Q2", refused("bad-target"), yard('card: "Q3", quality: 1, at: [9, 10]'));
  duel("needs contact", "Q2", "Q2", refused("out-of-range"), yard('card: "Q3 Mechan", quality: 1, at: [8, 10]'));
  duel(
    "costs an Action, and stops at the card's Quality",
    "Q2",
    "Q2",
    "activate: ox; repair: pal, expect: { pal: { quality: 3 }, game: { actionsLeft: 1 } }; repair: pal, refused: bad-target",
    yard('card: "Q3 Mechan", quality: 2, at: [9, 10]'),
  );
  duel(
    "is not for the enemy",
    "Q2",
    'card: "Q3 Mechan", quality: 1',
    "activate: ox; repair: elk, refused: bad-target",
    { with: "sides: [{ id: a, spareParts: 1 }, { id: b }]" },
  );
  duel(
    "undoes one Corrode at a time",
    "Q3 Corrode",
    "Q6 D2 Metal",
    `activate: ox; attack: elk, dice: [4, 4, 4]; attack: elk, dice: [4, 4, 2], expect: { elk: { defense: 0 } }; end
    activate: elk; repair: elk, expect: { elk: { defense: 1, quality: 4 } }`,
    { with: "sides: [{ id: a }, { id: b, spareParts: 1 }]" },
  );
});

describe("Befriend", () => {
  const wild = (at: string) => ({ ...FAR, others: [`hare: { side: neutral, card: "Q1", at: [${at}] }`] });
  duel("is not for the enemy", "Q2", "Q2", "activate: ox; befriend: elk, refused: bad-target");
  duel("needs contact", "Q2", "Q2", "activate: ox; befriend: hare, refused: out-of-range", wild("8, 10"));
  duel(
    "can be a Critical Failure",
    "Q2",
    "Q2",
    "activate: ox; befriend: hare, dice: [1, 1, 2], expect: { ox: { morale: shaken }, hare: { side: neutral } }",
    wild("9, 10"),
  );
  duel(
    "wins a model that acts in the same round",
    "Q2",
    "Q2",
    "activate: ox; befriend: hare, dice: [4, 1, 2]; end; activate: elk; end: activation, expect: { game: { round: 1, turn: a } }; activate: hare",
    wild("9, 10"),
  );
});
