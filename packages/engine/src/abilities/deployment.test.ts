import { describe } from "vitest";
import { duel, NEXT_ROUND, pal } from "../test-support/duel.ts";

const FAR = { gap: 6 };
const hidden = (card: string) => `card: "${card}", hidden: true`;

describe("Ambush", () => {
  const SECOND = { gap: 3, others: [pal("Q2", "15, 10")] };
  const PAL_STRIKES = "activate: pal; attack: elk, dice: [3, 2]; end; activate: elk; end";
  duel(
    "gives nothing to a model that deploys in the open",
    "Q2 Ambush",
    "Q4",
    "start: game, expect: { ox: { hidden: false } }; activate: ox; attack: elk, dice: [3, 2]",
  );
  duel(
    "gives its die even after another's melee attack",
    hidden("Q2 Ambush"),
    "Q4",
    `${PAL_STRIKES}; activate: ox; move: [13, 10]; attack: elk, dice: [3, 2, 2]`,
    SECOND,
  );
  duel(
    "gives its die once",
    hidden("Q2 Ambush"),
    "Q4",
    `activate: ox; move: [13, 10]; attack: elk, dice: [3, 2, 2]; ${NEXT_ROUND}; attack: elk, dice: [3, 2]`,
    { gap: 3 },
  );
  duel(
    "gives nothing to a shot, and keeps the die for melee",
    hidden("Q2 R12 Ambush"),
    "Q4",
    `activate: ox; attack: elk, dice: [3, 2]; move: [13, 10]; ${NEXT_ROUND}; attack: elk, dice: [3, 2, 2]`,
    { gap: 3 },
  );
  duel(
    "in a later round needs the first melee attack, as First Strike does",
    hidden("Q2 Ambush"),
    "Q4",
    `activate: ox; move: [13, 10]; end; activate: elk; end; activate: pal; end; ${PAL_STRIKES}; activate: ox; attack: elk, dice: [3, 2]`,
    SECOND,
  );
  duel(
    "does not stack with First Strike",
    hidden("Q2 Ambush, First Strike"),
    "Q4",
    "activate: ox; move: [13, 10]; attack: elk, dice: [3, 2, 2]",
    { gap: 3 },
  );
  duel(
    "keeps its die when the attack is lost",
    hidden("Q2 Ambush"),
    'card: "Q3 R12 Panic Fire", morale: shaken',
    `activate: ox; move: [13, 10]
    attack: elk, choose: [Panic Fire], dice: [2, 3, 2], expect: { elk: { at: [20, 10] } }; ${NEXT_ROUND}; move: [19, 10]; attack: elk, dice: [3, 2, 2]`,
    { gap: 3 },
  );
});

describe("Hidden", () => {
  duel(
    "lasts through a Move, and ends on contact",
    hidden("Q2"),
    "Q4",
    "activate: ox; move: [13, 10], expect: { ox: { hidden: true } }; move: [16, 10], expect: { ox: { hidden: false } }",
    FAR,
  );
  duel(
    "ends when the model uses an ability",
    hidden("Q2 R12 Aim"),
    "Q4",
    "activate: ox; use: Aim, expect: { ox: { hidden: false } }",
    FAR,
  );
  duel(
    "may be given up in the enemy's activation",
    "Q2 R12",
    hidden("Q4"),
    "activate: ox; attack: elk, refused: bad-target; reveal: elk; reveal: elk, refused: true; attack: elk, dice: [3, 2]",
    FAR,
  );
  duel(
    "keeps Mobile Cover from a friend",
    "Q2 R12",
    "Q4",
    "activate: ox; attack: elk, dice: [4, 2], expect: { elk: { quality: 3 } }",
    { ...FAR, others: ['foe: { side: b, card: "Q4 Mobile Cover", hidden: true, at: [17, 11] }'] },
  );
});

describe("First Strike", () => {
  duel(
    "is lost to an enemy's earlier melee attack",
    "Q2",
    "Q2 First Strike",
    "activate: ox; attack: elk, dice: [3, 2]; end; activate: elk; attack: ox, dice: [3, 2]",
  );
  duel(
    "is neither for a shot nor lost to one",
    "Q3 R12 First Strike",
    "Q4",
    "activate: ox; attack: elk, with: ranged, dice: [3, 2]; attack: elk, dice: [3, 2, 2, 2]",
  );
  duel(
    "comes back each round",
    "Q2 First Strike",
    "Q4",
    `activate: ox; attack: elk, dice: [3, 2, 2]; ${NEXT_ROUND}; attack: elk, dice: [3, 2, 2]`,
  );
  duel(
    "applies in the round of a reveal",
    "Q2",
    hidden("Q2 First Strike"),
    "activate: ox; attack: foe, dice: [3, 2]; end; activate: elk; move: [11, 10]; attack: ox, dice: [3, 2, 2]",
    { gap: 3, others: ['foe: { side: b, card: "Q2", at: [9, 10] }'] },
  );
});

describe("Spawn", () => {
  const spawn = (terms: string) => ({
    ...FAR,
    others: [`grub: { side: b, card: "Q2 Spawn", details: { spawn: { ${terms} } } }`],
  });
  const ROUND = "activate: ox; end; activate: elk; end: activation";
  duel(
    "cannot act or be shot before its round",
    "Q2 R48",
    "Q2",
    `start: game; activate: ox; attack: grub, refused: bad-target; end; activate: grub, refused: not-in-play; activate: elk
    end: activation, expect: { grub: { status: reserve } }; ${ROUND}, expect: { grub: { at: [20, 20] } }`,
    spawn("round: 3, at: [20, 20]"),
  );
  duel(
    "waits for its own trigger, then acts in that round",
    "Q2",
    "Q2",
    `start: game; ${ROUND}; activate: ox; end
    warden: { do: trigger, name: dawn }, expect: { grub: { status: reserve } }; warden: { do: trigger, name: bell }; activate: grub`,
    spawn("trigger: bell, at: [20, 20]"),
  );
  duel(
    "with no terms enters in round 2",
    "Q2",
    "Q2",
    `start: game, expect: { grub: { status: reserve } }; ${ROUND}, expect: { grub: { status: in-play } }`,
    spawn(""),
  );
});

describe("Delayed Entry", () => {
  const LATE = {
    ...FAR,
    others: ['late: { side: a, card: "Q2 Delayed Entry", status: reserve }'],
    with: "sides: [{ id: a, edge: north }, { id: b }]",
  };
  duel("is optional", "Q2 Delayed Entry", "Q2", "start: game, expect: { ox: { status: in-play, at: [10, 10] } }", FAR);
  duel(
    "may wait, and comes on only at its own edge",
    "Q2",
    "Q2",
    `activate: ox; end; activate: elk
    end: activation, choose: [Delayed Entry], to: [10, 47.5], refused: blocked
    end: activation, expect: { late: { status: reserve } }`,
    LATE,
  );
  duel(
    "must come on when its side has nobody else",
    "Q1",
    "Q2 R12",
    "activate: ox; end; activate: elk; attack: ox, dice: [4, 2]; end: activation, expect: { late: { status: in-play } }",
    LATE,
  );
});

describe("Redeploy", () => {
  const to = (at: string) => `start: game, choose: [Redeploy], to: [${at}]`;
  duel("is optional", "Q2 Redeploy(4)", "Q2", "start: game, expect: { ox: { at: [10, 10] } }", FAR);
  duel("goes no farther than X", "Q2 Redeploy(4)", "Q2", `${to("10, 14.5")}, refused: blocked`, FAR);
  duel("without an X goes 3 inches", "Q2 Redeploy", "Q2", `${to("10, 13")}, expect: { ox: { at: [10, 13] } }`, FAR);
  duel("without an X goes no farther", "Q2 Redeploy", "Q2", `${to("10, 13.5")}, refused: blocked`, FAR);
  duel("may not touch an enemy", "Q2 Redeploy(8)", "Q2", `${to("16, 10")}, refused: blocked`, FAR);
  const CHASM = { ...FAR, with: "terrain: [{ id: chasm, is: [Impassable], rect: [8, 11, 4, 2] }]" };
  duel("may not end in Impassable terrain", "Q2 Redeploy(4)", "Q2", `${to("10, 12")}, refused: blocked`, CHASM);
  duel(
    "may cross it, even with an Immobile model",
    "Q2 Redeploy(4), Immobile",
    "Q2",
    `${to("10, 14")}, expect: { ox: { at: [10, 14] } }`,
    CHASM,
  );
});

describe("Scout", () => {
  const to = (at: string) => `start: game, choose: [Scout], to: [${at}]`;
  duel("may not touch an enemy", "Q2 Scout", "Q2", `${to("16, 10")}, refused: blocked`, FAR);
  duel("goes no farther than a Move", "Q2 M4 Scout", "Q2", `${to("10, 14.5")}, refused: too-far`, FAR);
  duel(
    "does not move an Immobile model",
    "Q2 Scout, Immobile",
    "Q2",
    `${to("10, 12")}, expect: { ox: { at: [10, 10] } }`,
    FAR,
  );
  duel(
    "does not count as moving in the first activation",
    "Q2 R12 Scout, Aim",
    "Q2",
    `${to("10, 12")}; activate: ox; use: Aim`,
    FAR,
  );
});
