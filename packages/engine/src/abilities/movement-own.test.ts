import { describe } from "vitest";
import { duel, foe, NEXT_ROUND } from "../test-support/duel.ts";

const FAR = { gap: 12 };
const PARTING = "rulings: { leaving-contact: parting-blow }";
const ground = (piece: string) => ({ ...FAR, with: `terrain: [{ id: ground, rect: [11, 8, 6, 4], ${piece} }]` });

describe("Climber", () => {
  duel(
    "is needed to keep a Move's inches after a hard climb",
    "Q2",
    "Q2",
    "activate: ox; move: [12, 10]; continue: [13, 10], refused: cannot-move",
    ground("is: [], height: 2, climb: action"),
  );
  duel(
    "still measures the height",
    "Q2 Climber",
    "Q2",
    "activate: ox; move: [14.5, 10], refused: too-far",
    ground("is: [], height: 2"),
  );
  duel(
    "cannot enter Impassable terrain",
    "Q2 Climber",
    "Q2",
    "activate: ox; move: [12, 10], refused: blocked",
    ground("is: [Impassable], height: 1"),
  );
  duel(
    "cannot scale what is Impassable vertically",
    "Q2 Climber",
    "Q2",
    "activate: ox; move: [12, 10], refused: blocked",
    ground("is: [], height: 1, climb: impossible"),
  );
});

describe("Berserk", () => {
  const STILL = "expect: { ox: { at: [10, 10] }, game: { actionsLeft: 2 } }";
  const WALL = "terrain: [{ id: wall, is: [Solid], rect: [12, 9, 1, 2] }]";
  duel(
    "spends a whole Move on a distant enemy",
    "Q2 Berserk",
    "Q2",
    "activate: ox, expect: { ox: { at: [16, 10] }, game: { actionsLeft: 1 } }",
    FAR,
  );
  duel(
    "may be ruled to move for free",
    "Q2 Berserk",
    "Q2",
    "activate: ox, expect: { ox: { at: [16, 10] }, game: { actionsLeft: 2 } }",
    { ...FAR, with: "rulings: { berserk: free-move }" },
  );
  duel(
    "charges, and is not charged for a Move that names where it got to",
    "Q2 Berserk, Impact(1)",
    "Q4",
    "activate: ox; move: [14, 10]; attack: elk, dice: [4, 2, 2], expect: { elk: { quality: 2 } }",
    { gap: 4 },
  );
  duel("stays in a fight", "Q2 Berserk", "Q2", `activate: ox, ${STILL}`);
  duel("stays put while Pinned", "Q2 Berserk", "Q2", `warden: { do: pin, model: ox }; activate: ox, ${STILL}`, FAR);
  duel("does not see a Hidden enemy", "Q2 Berserk", 'card: "Q2", hidden: true', `activate: ox, ${STILL}`, FAR);
  duel(
    "passes over a nearer enemy that it cannot see",
    "Q2 Berserk",
    "Q2",
    "activate: ox, expect: { ox: { at: [10, 16] } }",
    { gap: 4, with: WALL, others: [foe("Q2", "10, 20")] },
  );
  duel("adds nothing to a shot", "Q2 R12 Berserk", "Q2", "activate: ox; attack: elk, dice: [3, 2]", FAR);
  const FLAG = "objectives: [{ id: flag, kind: marker, at: [9, 10] }]";
  duel("cannot Interact", "Q2 Berserk", "Q2", "activate: ox; interact: flag, refused: true", { with: FLAG });
  duel(
    "ends with no enemy in sight",
    "Q2 Berserk",
    "Q2",
    `activate: ox, ${STILL}; interact: flag, expect: { flag: { controller: a } }`,
    { ...FAR, with: `${FLAG}\n${WALL}` },
  );
});

describe("Disengage", () => {
  duel(
    "is one Action, whose Move may be given next",
    "Q2 R12 Disengage",
    "Q2",
    "activate: ox; use: Disengage; move: [3, 10], refused: too-far; move: [4, 10], expect: { game: { actionsLeft: 1 } }",
    { with: PARTING },
  );
  duel(
    "may follow a Move into contact",
    "Q2 Disengage",
    "Q2",
    "activate: ox; move: [13, 10]; use: Disengage; move: [8, 10], expect: { ox: { quality: 2, at: [8, 10] } }",
    { gap: 3, with: PARTING },
  );
  duel(
    "does not cover the next Move",
    "Q2 Disengage",
    "Q2",
    "activate: ox; use: Disengage, to: [6, 10]; move: [6, 14], dice: [4, 2], expect: { ox: { quality: 1 } }",
    { with: PARTING, others: [foe("Q2", "5, 10")] },
  );
  duel("is stopped by Lockdown", "Q2 Disengage", "Q2 Lockdown", "activate: ox; use: Disengage, refused: cannot-move");
  duel(
    "is stopped by a Pin",
    "Q2 Disengage",
    "Q2",
    "warden: { do: pin, model: ox }; activate: ox; use: Disengage, refused: cannot-move",
  );
});

describe("Fast", () => {
  duel(
    "is kept by a Move that does not need it, and comes back each activation",
    "Q2 Fast",
    "Q2",
    `activate: ox; move: [10, 16]; move: [10, 24]; ${NEXT_ROUND}; move: [10, 32]`,
    FAR,
  );
  duel(
    "is halved with the rest in Difficult terrain",
    "Q2 Fast",
    "Q2",
    "activate: ox; move: [14.5, 10], refused: too-far; move: [14, 10]",
    { ...FAR, with: "terrain: [{ id: mud, is: [Difficult], rect: [8, 8, 10, 4] }]" },
  );
  duel(
    "slips away or goes farther, never both",
    "Q2 Fast",
    "Q2",
    "activate: ox; move: [10, 16], choose: [Fast]; move: [10, 24], refused: too-far",
    { with: PARTING },
  );
  duel(
    "takes the parting blow when it goes farther",
    "Q2 Fast",
    "Q2",
    "activate: ox; move: [2, 10], choose: [Fast], dice: [4, 2], expect: { ox: { quality: 1 } }",
    { with: PARTING },
  );
  duel(
    "does not slip Lockdown",
    "Q2 Fast",
    "Q2 Lockdown",
    "activate: ox; move: [6, 10], choose: [Fast], refused: cannot-move",
  );
});

describe("Runner", () => {
  duel(
    "is lost by an attack, even a miss",
    "Q2 R12 Runner",
    "Q2",
    `activate: ox; attack: elk, dice: [3, 2]; move: [10, 16]; move: [10, 20], refused: no-actions-left
    end: activation, choose: [Runner], to: [10, 20], expect: { ox: { at: [10, 16] } }`,
    FAR,
  );
  duel(
    "gives one Move, however it is asked for",
    "Q2 Runner",
    "Q2",
    `activate: ox; move: [10, 16]; move: [10, 22]; move: [10, 28]; move: [10, 30], refused: no-actions-left
    end: activation, choose: [Runner], to: [10, 30], expect: { ox: { at: [10, 28] } }`,
    FAR,
  );
  duel(
    "may take Fast's inches",
    "Q2 Runner, Fast",
    "Q2",
    "activate: ox; move: [10, 16]; move: [10, 22]; move: [10, 30]",
    FAR,
  );
  duel(
    "is held by Lockdown",
    "Q2 Runner",
    "Q2 Lockdown",
    "activate: ox; end: activation, choose: [Runner], to: [6, 10], expect: { ox: { at: [10, 10] } }",
  );
  duel(
    "is held by a Pin",
    "Q2 Runner",
    "Q2",
    "warden: { do: pin, model: ox }; activate: ox; end: activation, choose: [Runner], to: [6, 10], expect: { ox: { at: [10, 10] } }",
    FAR,
  );
});

describe("Immobile", () => {
  duel(
    "takes no Quick Step",
    "Q1 Immobile",
    "Q4",
    "activate: ox; attack: elk, dice: [6], choose: [Lucky Break/Quick Step], to: [8, 10], expect: { ox: { at: [10, 10] } }",
  );
  duel(
    "is Shaken where another would flee",
    'card: "Q3 Immobile", morale: shaken',
    "Q2",
    "warden: { do: test-morale, model: ox }, dice: [3, 2], expect: { ox: { morale: shaken, at: [10, 10] } }",
    FAR,
  );
  duel(
    "can be pushed by an ability",
    "Q4 Stampede, Size(2)",
    'card: "Q2 Immobile", at: [13, 10.5]',
    "activate: ox; move: [16, 10], choose: [Stampede/Push], expect: { elk: { at: [13, 11.5] } }",
  );
});
