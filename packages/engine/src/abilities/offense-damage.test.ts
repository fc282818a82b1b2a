import { describe } from "vitest";
import { duel, foe, NEXT_ROUND, pal } from "../test-support/duel.ts";

const FAR = { gap: 6 };

describe("Backstab", () => {
  duel(
    "needs a friend other than the attacker",
    "Q2 Backstab",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
  );
  duel(
    "is not helped by a third side",
    "Q2 Backstab",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
    { others: ['wolf: { side: c, card: "Q2", at: [12, 10] }'] },
  );
  duel(
    "works at range, on a hit only",
    "Q2 R12 Backstab",
    "Q4",
    `activate: ox
    attack: elk, dice: [3, 2], expect: { elk: { quality: 4 } }
    attack: elk, dice: [4, 2], expect: { elk: { quality: 2 } }`,
    { ...FAR, others: [pal("Q2", "18, 10")] },
  );
  duel(
    "is judged on the Guard who takes the blow",
    "Q2 Backstab",
    "Q4",
    "activate: ox; attack: elk, choose: [Guard], dice: [4, 2], expect: { foe: { quality: 3 } }",
    { others: [pal("Q2", "11, 9"), foe("Q4 Guard", "11, 11")] },
  );
});

describe("Brutal Blow", () => {
  duel(
    "adds nothing to a shot",
    "Q2 R12 Brutal Blow",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
    FAR,
  );
  duel(
    "adds nothing to a miss, or to damage forced through one",
    "Q2 Brutal Blow",
    "Q4 D2",
    `activate: ox
    attack: elk, dice: [4, 4], expect: { elk: { quality: 4 } }
    attack: elk, dice: [6, 6], expect: { elk: { quality: 3 } }`,
  );
  duel(
    "comes before Armored",
    "Q2 Brutal Blow",
    "Q4 Armored(2)",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 4 } }",
  );
});

describe("Impact", () => {
  const RUN = { gap: 4 };
  duel(
    "needs a Move",
    "Q2 Impact(2)",
    "Q4",
    "activate: ox; attack: elk, dice: [3, 2], expect: { elk: { quality: 4 } }",
  );
  duel(
    "waits for the attack, and lapses with the activation",
    "Q2 Impact(2)",
    "Q4",
    `activate: ox; move: [14, 10], expect: { elk: { quality: 4 } }; ${NEXT_ROUND}; attack: elk, dice: [3, 2], expect: { elk: { quality: 4 } }`,
    RUN,
  );
  duel(
    "rolls no dice if it removes the target",
    "Q2 Impact(2)",
    "Q2",
    "activate: ox; move: [14, 10]; attack: elk, expect: { elk: { removed: true } }",
    RUN,
  );
  duel(
    "is not a shot's",
    "Q2 R6 Impact(2)",
    "Q4",
    "activate: ox; move: [14, 10]; attack: elk, with: ranged, dice: [3], expect: { elk: { quality: 4 } }",
    RUN,
  );
  duel(
    "falls on the Guard",
    "Q2 Impact(2)",
    "Q4",
    "activate: ox; move: [14, 10]; attack: elk, choose: [Guard], dice: [3, 2], expect: { elk: { quality: 4 }, foe: { quality: 2 } }",
    { ...RUN, others: [foe("Q4 Guard", "16, 10")] },
  );
  duel(
    "spends Grit, so that the dice can kill",
    "Q2 Impact(2)",
    "Q2 Grit",
    "activate: ox; move: [14, 10]; attack: elk, dice: [4, 2], expect: { elk: { removed: true } }",
    RUN,
  );
  duel(
    "is no hit for Poison or Brutal Blow",
    "Q2 Impact(1), Poison, Brutal Blow",
    "Q4",
    "activate: ox; move: [14, 10]; attack: elk, dice: [3, 2], expect: { elk: { quality: 3, poisoned: false } }",
    RUN,
  );
  duel(
    "never lands if Panic Fire kills the charger",
    "Q1 Impact(2)",
    "Q3 R6 Panic Fire",
    "activate: ox; move: [14, 10]; attack: elk, choose: [Panic Fire], dice: [4, 4, 2, 2], expect: { ox: { removed: true }, elk: { quality: 3 } }",
    RUN,
  );
});

describe("Press the Advantage", () => {
  const OX = "Q3 Press the Advantage";
  const press = "attack: elk, choose: [Press the Advantage]";
  duel(
    "costs nothing when declined",
    OX,
    "Q6",
    "activate: ox; attack: elk, dice: [4, 4, 2]; attack: elk, dice: [4, 2, 2], expect: { elk: { quality: 3 } }",
  );
  duel(
    "goes by current Quality",
    'card: "Q4 Press the Advantage", quality: 2',
    "Q6",
    `activate: ox; ${press}, dice: [4, 4], expect: { elk: { quality: 4 } }`,
  );
  duel(
    "counts Successes after Dodge",
    OX,
    "Q6 Dodge",
    `activate: ox; ${press}, dice: [4, 4, 2], expect: { elk: { quality: 5 } }`,
  );
  duel(
    "works once in an activation, and again in the next",
    "Q4 Press the Advantage",
    "Q6 Armored(2)",
    `activate: ox
    ${press}, dice: [4, 4, 2, 2], expect: { elk: { quality: 5 } }
    ${press}, dice: [4, 4, 2], expect: { elk: { quality: 5 } }; ${NEXT_ROUND}
    ${press}, dice: [4, 4, 2, 2], expect: { elk: { quality: 4 } }`,
  );
  duel(
    "carries its penalty into the next activation",
    OX,
    "Q6",
    `activate: ox; ${press}, dice: [4, 4, 2]; ${NEXT_ROUND}; attack: elk, dice: [3, 2]; attack: elk, dice: [3, 2, 2]`,
  );
  duel(
    "has its penalty used up by a Move",
    "Q3 R12 Press the Advantage",
    "Q6",
    `activate: ox; ${press}, dice: [4, 4, 2]; move: [9, 10]; ${NEXT_ROUND}; attack: elk, dice: [3, 2, 2]`,
    FAR,
  );
  duel(
    "gives no move out of Lockdown",
    OX,
    "Q6 Lockdown",
    "activate: ox; attack: elk, choose: [Press the Advantage/Move], to: [8, 10], dice: [4, 4, 2], expect: { ox: { at: [10, 10] } }",
  );
});

describe("Pierce", () => {
  duel(
    "adds nothing against Defense 0",
    "Q2 Pierce",
    "Q4",
    "activate: ox; attack: elk, dice: [3, 2], expect: { elk: { quality: 4 } }; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
  );
  duel(
    "does not stack with itself",
    "Q2 Pierce, Pierce",
    "Q4 D2",
    "activate: ox; attack: elk, dice: [4, 4], expect: { elk: { quality: 3 } }",
  );
  duel(
    "does nothing to Armored",
    "Q2 Pierce",
    "Q4 Armored(1)",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 4 } }",
  );
  duel(
    "cuts through Cover",
    "Q2 R12 Pierce",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
    { ...FAR, with: "terrain: [{ id: brush, is: [Cover], rect: [16, 8, 2, 4] }]" },
  );
});

describe("Sonic", () => {
  duel(
    "does nothing to Defense",
    "Q2 R12 Sonic",
    "Q4 D1",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 4 } }",
    FAR,
  );
  duel(
    "gets past Take Cover and Mobile Cover",
    "Q2 R12 Sonic",
    "Q4 Take Cover",
    "activate: ox; attack: elk, choose: [Take Cover], dice: [4, 2], expect: { elk: { quality: 3 } }",
    { ...FAR, others: [foe("Q4 Mobile Cover", "17, 11")] },
  );
  duel(
    "deafens where the scenario says so",
    "Q2 R12 Sonic",
    "Q4 R12",
    "activate: ox; attack: elk, dice: [4, 2]; end; activate: elk; attack: ox, dice: [3, 2]; attack: ox, dice: [3, 2, 2]",
    { ...FAR, with: "options: { sonic: { name: Deafened, dice: -1 } }" },
  );
});
