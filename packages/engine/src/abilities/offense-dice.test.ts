import { describe } from "vitest";
import { duel, foe, NEXT_ROUND, pal } from "../test-support/duel.ts";

const FAR = { gap: 6 };

describe("Aim", () => {
  duel(
    "is refused after a Move",
    "Q2 R12 Aim",
    "Q4",
    "activate: ox; move: [9, 10]; use: Aim, refused: requirement-unmet",
    FAR,
  );
  duel("does nothing for a melee attack", "Q2 R12 Aim", "Q4", "activate: ox; use: Aim; attack: elk, dice: [4, 2]");
  duel(
    "lapses with the activation",
    "Q2 R12 Aim",
    "Q4",
    `activate: ox; use: Aim; ${NEXT_ROUND}; attack: elk, dice: [4, 2]; move: [9, 10]`,
    FAR,
  );
  duel(
    "costs an Action",
    "Q2 R12 Aim",
    "Q4",
    "activate: ox; use: Aim; attack: elk, dice: [3, 2, 2]; attack: elk, refused: no-actions-left",
    FAR,
  );
  duel(
    "forbids Runner's Move too",
    "Q2 R12 Aim, Runner",
    "Q4",
    "activate: ox; use: Aim; end: activation, choose: [Runner], to: [8, 10], expect: { ox: { at: [10, 10] } }",
    FAR,
  );
  duel("is refused to a model without it", "Q2 R12", "Q4", "activate: ox; use: Aim, refused: no-such-ability", FAR);
});

describe("Blood in the Air", () => {
  duel(
    "gives one die for two deaths, and for one attack",
    "Q2 Blood in the Air",
    "Q6",
    `activate: ox
    warden: { do: damage, model: pal, amount: 1 }; warden: { do: damage, model: foe, amount: 1 }
    attack: elk, dice: [4, 2, 2]; attack: elk, dice: [4, 2]`,
    { others: [pal("Q1", "7, 10"), foe("Q1", "10, 13")] },
  );
  duel(
    "is armed again by the kill that spends it",
    "Q2 R12 Blood in the Air",
    "Q1",
    `activate: ox
    warden: { do: damage, model: pal, amount: 1 }; attack: elk, dice: [4, 2, 2]; attack: foe, dice: [4, 2, 2]`,
    { others: [pal("Q1", "7, 10"), foe("Q4", "10, 18")] },
  );
  duel(
    "ignores a wound, and a death that Grit prevents",
    "Q2 Blood in the Air",
    "Q2 Grit",
    "activate: ox; attack: elk, dice: [4, 4], expect: { elk: { quality: 1 } }; attack: elk, dice: [3, 2]",
  );
  duel(
    "does not stir a Hidden model",
    'card: "Q2 R12 Blood in the Air", hidden: true',
    "Q4",
    "warden: { do: damage, model: pal, amount: 1 }; activate: ox; attack: elk, dice: [4, 2]",
    { ...FAR, others: [pal("Q1", "7, 10")] },
  );
});

describe("Deadeye", () => {
  duel("is not for melee", "Q2 R12 Deadeye", "Q4", "activate: ox; attack: elk, choose: [Deadeye], dice: [3, 2]");
  duel(
    "is kept when declined or when no die failed",
    "Q2 R12 Deadeye",
    "Q6",
    `activate: ox
    attack: elk, dice: [3, 2]; attack: elk, choose: [Deadeye], dice: [4, 4]; ${NEXT_ROUND}
    attack: elk, choose: [Deadeye], dice: [4, 2, 5], expect: { elk: { quality: 2 } }`,
    FAR,
  );
  duel(
    "does not come back in a later round",
    "Q2 R12 Deadeye",
    "Q6",
    `activate: ox; attack: elk, choose: [Deadeye], dice: [3, 2, 3, 2]; ${NEXT_ROUND}; attack: elk, choose: [Deadeye], dice: [3, 2]`,
    FAR,
  );
  duel(
    "undoes a Critical Failure",
    "Q2 R12 Deadeye",
    "Q4",
    "activate: ox; attack: elk, choose: [Deadeye], dice: [1, 1, 1, 2], expect: { ox: { morale: steady } }",
    FAR,
  );
  duel(
    "can roll into a Critical Failure",
    "Q2 R12 Deadeye",
    "Q4",
    "activate: ox; attack: elk, choose: [Deadeye], dice: [3, 2, 1, 1], expect: { ox: { morale: shaken } }",
    FAR,
  );
  duel(
    "can roll into all sixes",
    "Q2 R12 Deadeye",
    "Q4 D3",
    "activate: ox; attack: elk, choose: [Deadeye], dice: [6, 2, 6], expect: { elk: { quality: 3 } }",
    FAR,
  );
  duel(
    "is not the Lucky Break of that name",
    "Q2 R12 Deadeye",
    "Q4",
    "activate: ox; attack: elk, choose: [Lucky Break/Deadeye], dice: [4, 2]",
    FAR,
  );
  duel(
    "re-rolls one roll of a Blast",
    "Q2 R12 Deadeye, Blast(2)",
    "Q4",
    "activate: ox; attack: elk, choose: [Deadeye], dice: [4, 2, 5, 4, 2], expect: { elk: { quality: 2 }, foe: { quality: 3 } }",
    { ...FAR, others: [foe("Q4", "17, 12")] },
  );
});

describe("Furious", () => {
  const hurt = "warden: { do: damage, model: ox, amount: 1 }";
  duel("does nothing for an unhurt model", "Q2 Furious", "Q4", "activate: ox; attack: elk, dice: [3, 2]");
  duel(
    "gives one die for two losses, and comes back with a third",
    "Q4 Furious",
    "Q4",
    `${hurt}; ${hurt}; activate: ox; attack: elk, dice: [3, 2, 2]; ${hurt}; attack: elk, dice: [3, 2]`,
  );
  duel(
    "waits through a shot",
    "Q4 R12 Furious",
    "Q4",
    `${hurt}; activate: ox; attack: elk, with: ranged, dice: [3, 2]; attack: elk, dice: [3, 2, 2, 2]`,
  );
  duel(
    "is armed in a model that starts hurt",
    'card: "Q4 Furious", quality: 2',
    "Q4",
    "activate: ox; attack: elk, dice: [3, 2, 2]; attack: elk, dice: [3, 2]",
  );
  duel(
    "is not armed by a hit that Armored stopped",
    "Q2",
    "Q2 Furious, Armored(1)",
    "activate: ox; attack: elk, dice: [4, 2]; end; activate: elk; attack: ox, dice: [3, 2]",
  );
});

describe("Vengeful", () => {
  duel(
    "gives one die for a loss of two",
    "Q2",
    "Q4 Vengeful",
    "activate: ox; attack: elk, dice: [4, 4]; end; activate: elk; attack: ox, dice: [3, 2, 2]",
  );
  duel(
    "is not armed by Impact",
    "Q2 Impact(1)",
    "Q3 Vengeful",
    "activate: ox; move: [14, 10]; attack: elk, dice: [3, 2]; end; activate: elk; attack: ox, dice: [3, 2]",
    { gap: 4 },
  );
  duel(
    "is armed by a hit and not by the Corrode that follows",
    "Q2 Corrode",
    "Q4 Mechan, Vengeful",
    "activate: ox; attack: elk, dice: [4, 2]; end; activate: elk; attack: ox, dice: [3, 2, 2]",
  );
  duel(
    "is not armed by a friend's Blast",
    "Q2 R12 Blast(1)",
    "Q4",
    "activate: ox; attack: elk, dice: [3, 2, 4, 2]; end; activate: elk; end; activate: pal; attack: elk, dice: [3, 2]",
    { ...FAR, others: [pal("Q3 Vengeful", "18, 10")] },
  );
  duel(
    "is not armed when Grit leaves nothing lost",
    "Q2",
    "Q1 Vengeful, Grit",
    "activate: ox; attack: elk, dice: [4, 2]; end; activate: elk; attack: ox, dice: [3]",
  );
  duel(
    "adds to Furious",
    "Q2",
    "Q3 Vengeful, Furious",
    "activate: ox; attack: elk, dice: [4, 2]; end; activate: elk; attack: ox, dice: [3, 2, 2, 2]",
  );
});
