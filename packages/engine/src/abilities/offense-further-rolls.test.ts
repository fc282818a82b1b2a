import { describe } from "vitest";
import { duel, foe, pal } from "../test-support/duel.ts";

const FAR = { gap: 6 };

describe("Panic Fire", () => {
  const ELK = "Q3 R12 Panic Fire";
  const answered = "attack: elk, choose: [Panic Fire]";
  duel("is optional", "Q2", ELK, "activate: ox; attack: elk, dice: [3, 2]");
  duel("does not answer a shot", "Q2 R12", ELK, `activate: ox; ${answered}, dice: [3, 2]`, FAR);
  duel("needs a ranged weapon", "Q2", "Q3 Panic Fire", `activate: ox; ${answered}, dice: [3, 2]`);
  duel(
    "comes back with the round, not with its owner's activation",
    "Q2",
    ELK,
    `activate: ox
    ${answered}, dice: [2, 4, 2, 2, 3, 2]; end; activate: elk; end; activate: pal; ${answered}, dice: [3, 2]; end
    activate: ox; ${answered}, dice: [2, 4, 2, 2, 3, 2]`,
    { others: [pal("Q2", "12, 10")] },
  );
  duel(
    "leaves a Shaken shooter unable to Dodge",
    "Q2",
    `${ELK}, Dodge`,
    `activate: ox; ${answered}, dice: [2, 3, 2, 2, 4, 2], expect: { elk: { morale: shaken, quality: 2 } }`,
  );
  duel(
    "loses the attack when the shooter flees, and keeps the attacker's bonus",
    'card: "Q3 Furious", quality: 2',
    `card: "${ELK}", morale: shaken`,
    `activate: ox
    ${answered}, dice: [2, 3, 2], expect: { elk: { morale: panicked, at: [17, 10], quality: 3 }, game: { actionsLeft: 1 } }
    attack: foe, dice: [3, 2, 2]`,
    { others: [foe("Q2", "9, 10")] },
  );
  duel(
    "is not the friend's once a Guard has stepped in",
    "Q2",
    ELK,
    "activate: ox; attack: elk, choose: [Guard, Panic Fire], dice: [4, 2], expect: { foe: { quality: 2 } }",
    { others: [foe("Q3 Guard", "12, 10")] },
  );
  duel(
    "is the Guard's, who is not engaged and so loses one die only",
    "Q3",
    "Q3",
    "activate: ox; attack: elk, choose: [Guard, Panic Fire], dice: [4, 2, 4, 2, 2, 4, 2], expect: { ox: { quality: 2 }, foe: { quality: 2 } }",
    { others: [foe(`${ELK}, Guard`, "12, 10")] },
  );
  duel(
    "arms a Vengeful attacker for the blow in hand",
    "Q3 Vengeful",
    ELK,
    `activate: ox; ${answered}, dice: [4, 4, 2, 2, 4, 4, 2], expect: { ox: { quality: 2 }, elk: { quality: 1 } }`,
  );
});

describe("Blast", () => {
  duel(
    "catches a shooter who stands too close",
    "Q2 R12 Blast(3)",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 4, 4, 2], expect: { elk: { quality: 2 }, ox: { quality: 1 } }",
    { gap: 3 },
  );
  duel("is not in a shooter's fists", "Q2 R12 Blast(3)", "Q4", "activate: ox; attack: elk, dice: [4, 2]", {
    others: [foe("Q4", "12, 10")],
  });
  duel(
    "spares the model that makes it in melee",
    "Q2 Blast(3)",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 2, 4, 4], expect: { ox: { quality: 2 }, foe: { quality: 2 } }",
    { others: [foe("Q4", "12, 10")] },
  );
  duel(
    "gives each model its own Cover, and Aim to every roll",
    "Q2 R12 Blast(3), Aim",
    "Q4",
    "activate: ox; use: Aim; attack: elk, dice: [4, 4, 2, 4, 4, 2], expect: { elk: { quality: 2 }, foe: { quality: 3 } }",
    { ...FAR, others: [foe("Q4", "17, 13")], with: "terrain: [{ id: brush, is: [Cover], rect: [16, 12, 2, 2] }]" },
  );
  duel(
    "gets round Shield Wall but not Dodge",
    "Q2 R12 Blast(1)",
    "Q4 Shield Wall",
    "activate: ox; attack: elk, dice: [4, 2, 4, 4], expect: { elk: { quality: 3 }, foe: { quality: 3 } }",
    { ...FAR, others: [foe("Q4 Shield Wall, Dodge", "17, 11")] },
  );
  duel(
    "goes on after its target dies, and flushes out the Hidden",
    "Q2 R12 Blast(3)",
    "Q1",
    "activate: ox; attack: elk, dice: [4, 2, 4, 2], expect: { foe: { quality: 3, hidden: false } }",
    { ...FAR, others: ['foe: { side: b, card: "Q4", hidden: true, at: [17, 12] }'] },
  );
  duel(
    "uses a Lucky Break's die on its very next roll",
    "Q1 R12 Blast(3)",
    "Q4",
    "activate: ox; attack: elk, choose: [Lucky Break/Deadeye], dice: [6, 4, 4], expect: { foe: { quality: 2 } }",
    { ...FAR, others: [foe("Q4", "17, 12")] },
  );
  duel("skips a bystander that is immune", "Q2 R12 Blast(3)", "Q4", "activate: ox; attack: elk, dice: [4, 2]", {
    ...FAR,
    others: ['foe: { side: b, card: "Q4", details: { immunities: [Blast] }, at: [17, 12] }'],
  });
});
