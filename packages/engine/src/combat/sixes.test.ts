import { describe } from "vitest";
import { duel, NEXT_ROUND } from "../test-support/duel.ts";

const ruled = (ruling: string) => ({ with: `rulings: { ${ruling} }` });

describe("Natural Six", () => {
  // Against Defense 2 and Armored(3): a hit with a six, a miss with a six, and a miss of only sixes.
  for (const [reading, damages] of [
    ["all-sixes", [1, 0, 1]],
    ["hit-only", [1, 0, 0]],
    ["any-six", [1, 1, 1]],
  ] as const) {
    for (const [index, dice] of [
      [6, 4, 4],
      [6, 2],
      [6, 6],
    ].entries()) {
      duel(
        `under ${reading}, ${dice} deals ${damages[index]}`,
        `Q${dice.length} Poison`,
        "Q4 D2 Armored(3)",
        `activate: ox; attack: elk, dice: [${dice}], expect: { elk: { quality: ${4 - (damages[index] ?? 0)}, poisoned: ${index === 0} } }`,
        ruled(`natural-six: ${reading}`),
      );
    }
  }
  duel(
    "adds nothing to damage that got through",
    "Q2",
    "Q4",
    "activate: ox; attack: elk, dice: [6, 2], expect: { elk: { quality: 3 } }",
  );
  duel(
    "survives a Dodge, which leaves the faces alone",
    "Q2",
    "Q4 Dodge, Armored(1)",
    "activate: ox; attack: elk, dice: [6, 4], expect: { elk: { quality: 3 } }",
  );
  duel(
    "forces a lone six past a Dodge",
    "Q1",
    "Q4 Dodge",
    "activate: ox; attack: elk, dice: [6], expect: { elk: { quality: 3 } }",
  );
  duel(
    "leaves the Lucky Break for a later roll",
    "Q1",
    "Q4 D1",
    "activate: ox; attack: elk, dice: [6]; attack: elk, dice: [6], choose: [Lucky Break/Quick Step], to: [8, 10], expect: { elk: { quality: 3 }, ox: { at: [8, 10] } }",
  );
});

describe("Lucky Break", () => {
  const lucky = (option: string) => `attack: elk, choose: [Lucky Break/${option}]`;
  duel(
    "needs every die to be a six",
    "Q2",
    "Q6",
    `activate: ox; ${lucky("Deadeye")}, dice: [6, 5]; attack: elk, dice: [3, 2]`,
  );
  duel(
    "comes once in an activation, and again in the next",
    "Q1",
    "Q6",
    `activate: ox; ${lucky("Deadeye")}, dice: [6]
    ${lucky("Quick Step")}, dice: [6, 6], to: [8, 10], expect: { ox: { at: [10, 10] } }; ${NEXT_ROUND}
    ${lucky("Quick Step")}, dice: [6], to: [8, 10], expect: { ox: { at: [8, 10] } }`,
  );
  duel(
    "once taken, cannot be given up for damage on a miss",
    "Q1",
    "Q4 D2",
    `activate: ox; ${lucky("Deadeye")}, dice: [6]; attack: elk, dice: [6, 6], expect: { elk: { quality: 4 } }`,
  );
  duel(
    "is still offered under hit-only",
    "Q1",
    "Q4 D2",
    `activate: ox; ${lucky("Deadeye")}, dice: [6]; attack: elk, dice: [3, 2]`,
    ruled("natural-six: hit-only"),
  );
  duel(
    "loses Deadeye's die when the activation ends",
    "Q1",
    "Q6",
    `activate: ox; ${lucky("Deadeye")}, dice: [6]; ${NEXT_ROUND}; attack: elk, dice: [3]`,
  );
  duel(
    "can come from a terrain test",
    "Q1 R12",
    "Q4",
    "activate: ox; move: [13, 10], dice: [6], choose: [Lucky Break/Deadeye]; attack: elk, dice: [3, 2]",
    { gap: 8, with: "terrain: [{ id: thorns, is: [Hazardous], rect: [11, 8, 1, 4] }]" },
  );
  duel(
    "offers only Shake It Off outside the model's activation",
    "Q2",
    'card: "Q2", morale: shaken',
    `activate: ox
    warden: { do: test-morale, model: elk }, dice: [6], choose: [Lucky Break/Quick Step], to: [13, 10], expect: { elk: { at: [11, 10], morale: shaken } }
    warden: { do: test-morale, model: elk }, dice: [6], choose: [Lucky Break/Shake It Off], expect: { elk: { morale: steady } }`,
  );
  duel(
    "shakes off Poison before it bites",
    "Q2 Poison",
    "Q2",
    "activate: ox; attack: elk, dice: [4, 2]; end; activate: elk; attack: ox, dice: [6], choose: [Lucky Break/Shake It Off]; end: activation, expect: { elk: { quality: 1 } }",
  );
  duel(
    "shakes off one Condition only",
    'card: "Q2", morale: shaken',
    "Q6",
    "warden: { do: pin, model: ox }; activate: ox; attack: elk, dice: [6], choose: [Lucky Break/Shake It Off/Shaken], expect: { ox: { morale: steady, pinned: true } }",
  );
  duel(
    "does not end Panic",
    'card: "Q2", morale: panicked',
    "Q6",
    `activate: ox; ${lucky("Shake It Off")}, dice: [6], expect: { ox: { morale: panicked } }`,
  );
  duel(
    "gets it done without an Action",
    "Q1",
    "Q6",
    `activate: ox; ${lucky("Get It Done/flag")}, dice: [6], expect: { flag: { controller: a }, game: { actionsLeft: 1 } }`,
    { with: "objectives: [{ id: flag, kind: marker, at: [9, 10] }]" },
  );
});

describe("Critical-triggered abilities", () => {
  const headsman = (types: string, more = "") =>
    `card: "Q2 ${types}", details: { ${more}criticals: [{ name: Gash, damage: 1 }, { name: Cleave, damage: 2 }, { name: Nick, damage: 1 }, { name: Trip, effect: { condition: pinned } }] }`;
  const strike = (dice: string, quality: number, pinned: boolean) =>
    `activate: ox; attack: elk, choose: [Choosing Six-Based Effects/Critical], dice: [${dice}], expect: { elk: { quality: ${quality}, pinned: ${pinned} } }`;
  duel("need a six", headsman(""), "Q6", strike("5, 2", 5, false));
  duel("need a hit", headsman(""), "Q6 D1", strike("6, 2", 6, false));
  duel("give up the Natural Six", headsman(""), "Q6 Armored(3)", strike("6, 2", 6, true));
  duel("are limited to one for a Hero who has not paid", headsman("Hero"), "Q6", strike("6, 2", 3, true));
  duel(
    "are limited to two for a Hero who has",
    headsman("Hero", "heroCriticals: true, "),
    "Q6",
    strike("6, 2", 2, true),
  );
  duel(
    "are limited to one for anyone else who has",
    headsman("", "heroCriticals: true, "),
    "Q6",
    strike("6, 2", 3, true),
  );
});

describe("Critical Failure", () => {
  duel(
    "needs every die to be a one",
    "Q2",
    "Q4",
    "activate: ox; attack: elk, dice: [1, 2], expect: { ox: { morale: steady } }",
  );
  duel(
    "on an attack never causes Panic",
    'card: "Q2 Grunt", morale: shaken',
    "Q4",
    "activate: ox; attack: elk, dice: [1], expect: { ox: { morale: shaken, quality: 2 } }",
  );
  duel(
    "is not what an empty pool rolls",
    "Q1 R12",
    "Q4",
    "activate: ox; attack: elk, with: ranged, expect: { ox: { morale: steady }, elk: { quality: 4 } }",
    ruled("empty-pool: fail"),
  );
  duel(
    "can come of the one die that penalties leave",
    "Q1 R12",
    "Q4",
    "activate: ox; attack: elk, with: ranged, dice: [1], expect: { ox: { morale: shaken } }",
  );
});
