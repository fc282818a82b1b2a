import { describe } from "vitest";
import { duel, foe, NEXT_ROUND } from "../test-support/duel.ts";

const FAR = { gap: 6 };

describe("Corrode", () => {
  duel(
    "leaves flesh and hide alone",
    "Q2 Corrode",
    "Q4 D1",
    "activate: ox; attack: elk, dice: [4, 4], expect: { elk: { quality: 3, defense: 1 } }",
  );
  duel(
    "does nothing at range",
    "Q2 R12 Corrode",
    "Q4 Mechan",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
    FAR,
  );
  duel(
    "does not follow damage forced through a miss",
    "Q2 Corrode",
    "Q4 D2 Mechan",
    "activate: ox; attack: elk, dice: [6, 6], expect: { elk: { quality: 3 } }",
  );
  duel(
    "follows a hit that Armored stopped whole",
    "Q2 Corrode",
    "Q4 Mechan, Armored(3)",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
  );
  duel(
    "finishes a machine that Grit has just saved",
    "Q2 Corrode",
    "Q2 Mechan, Grit",
    "activate: ox; attack: elk, dice: [4, 4], expect: { elk: { removed: true } }",
  );
  duel(
    "damages a metal machine and spares its Defense",
    "Q2 Corrode",
    "Q4 D1 Mechan, Metal",
    "activate: ox; attack: elk, dice: [4, 4], expect: { elk: { quality: 2, defense: 1 } }",
  );
  duel(
    "stops at Defense 0",
    "Q2 Corrode",
    "Q6 D1 Metal",
    "activate: ox; attack: elk, dice: [4, 4]; attack: elk, dice: [4, 4], expect: { elk: { quality: 3, defense: 0 } }",
  );
});

describe("Pinning Shot", () => {
  duel(
    "needs a hit",
    "Q2 R12 Pinning Shot",
    "Q4 D2",
    "activate: ox; attack: elk, dice: [6, 6], expect: { elk: { quality: 3, pinned: false } }",
    FAR,
  );
  duel(
    "is no longer for a second hit, and lets the target attack",
    "Q2 R12 Pinning Shot",
    "Q4 R12",
    `activate: ox; attack: elk, dice: [4, 2]; attack: elk, dice: [4, 2]; end
    activate: elk; move: [18, 10], refused: cannot-move; attack: ox, dice: [3, 2]; end; activate: ox; end; activate: elk; move: [18, 10]`,
    FAR,
  );
  duel(
    "waits for the next activation when it lands in the target's own",
    "Q3",
    "Q3 R12 Panic Fire, Pinning Shot",
    `activate: ox
    attack: elk, choose: [Panic Fire], dice: [4, 4, 2, 2, 3, 2]; move: [8, 10]; ${NEXT_ROUND}; move: [6, 10], refused: cannot-move`,
  );
});

describe("Poison", () => {
  duel(
    "needs a hit",
    "Q2 Poison",
    "Q4 D2",
    "activate: ox; attack: elk, dice: [6, 6]; end; activate: elk; end: activation, expect: { elk: { quality: 3 } }",
  );
  duel(
    "bites once for two doses",
    "Q2 Poison",
    "Q6",
    `activate: ox; attack: elk, dice: [4, 2]; attack: elk, dice: [4, 2]; end
    activate: elk, expect: { elk: { quality: 4 } }; end: activation, expect: { elk: { quality: 3 } }
    activate: ox; end; activate: elk; end: activation, expect: { elk: { quality: 3 } }`,
  );
  duel(
    "outlives the poisoner",
    "Q1 Poison",
    "Q3",
    "activate: ox; attack: elk, dice: [4]; end; activate: elk; attack: ox, dice: [4, 2]; end: activation, expect: { ox: { removed: true }, elk: { quality: 1 } }",
  );
  duel(
    "waits for the next activation when it lands in the target's own",
    "Q3",
    "Q3 R12 Panic Fire, Poison",
    `activate: ox
    attack: elk, choose: [Panic Fire], dice: [4, 4, 2, 2, 3, 2]; ${NEXT_ROUND}, expect: { ox: { quality: 2 } }; end: activation, expect: { ox: { quality: 1 } }`,
  );
});

describe("Relentless", () => {
  const STAYS = "choose: [Relentless], to: [8, 10], expect: { ox: { at: [10, 10] } }";
  duel("needs a kill", "Q2 Relentless", "Q2", `activate: ox; attack: elk, dice: [4, 2], ${STAYS}`);
  duel("needs melee", "Q2 R12 Relentless", "Q1", `activate: ox; attack: elk, dice: [4, 2], ${STAYS}`, FAR);
  duel(
    "is held by another enemy's Lockdown",
    "Q2 Relentless",
    "Q1",
    `activate: ox; attack: elk, dice: [4, 2], ${STAYS}`,
    { others: [foe("Q3 Lockdown", "10, 11")] },
  );
  duel(
    "is not held by the Lockdown that it has destroyed",
    "Q2 Relentless",
    "Q1 Lockdown",
    "activate: ox; attack: elk, dice: [4, 2], choose: [Relentless], to: [8, 10], expect: { ox: { at: [8, 10] } }",
  );
  duel(
    "follows a kill by Impact, and goes 2 inches at most",
    "Q2 Relentless, Impact(1)",
    "Q1",
    `activate: ox; move: [14, 10]
    attack: elk, choose: [Relentless], to: [16.5, 10], refused: too-far
    attack: elk, choose: [Relentless], to: [16, 10], expect: { ox: { at: [16, 10] } }`,
    { gap: 4 },
  );
});

describe("a card's immunities", () => {
  duel(
    "keep out the attacker's bonuses and on-hit effects",
    "Q2 Brutal Blow, Pierce, Poison",
    'card: "Q4 D1", details: { immunities: [Brutal Blow, Pierce, Poison] }',
    "activate: ox; attack: elk, dice: [4, 4], expect: { elk: { quality: 3, poisoned: false } }",
  );
});
