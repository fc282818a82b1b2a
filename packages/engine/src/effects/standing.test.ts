import { describe } from "vitest";
import { rulesWith } from "../test-support/descriptions.ts";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const always = (effect, ...conditions) => ({ when: "always", effects: [effect].flat(), if: conditions });
const self = (fact) => ({ if: "model", who: "self", fact });
const near = (side, inches = 3) => ({ are: [{ is: side }, { is: "within", inches }] });
const RANGED = { if: "attack", is: "ranged" };
const GO = { activate: "ox" };
const hit = (dice, quality, more = {}) => ({ attack: "elk", dice, expect: { elk: { quality } }, ...more });

function shows(title, told, models, ...steps) {
  const { terrain, ...placed } = models;
  scene(title, { rules: rulesWith({ Knack: told }), models: placed, terrain }, ...steps);
}

describe("a modifier", () => {
  const harder = { do: "modify", stat: "damage", amount: 1 };
  const duel = { ox: a("Q1 Knack", 10), elk: b("Q6", 11) };
  shows(
    "is used up after two uses",
    { ...always(harder), limit: { times: 2, per: "game" } },
    { ...duel, elk: b("Q6", 11) },
    turn("ox", hit([4], 4), hit([4], 2)),
    turn("elk"),
    GO,
    hit([4], 1),
  );
  shows(
    "that may be taken is kept when declined",
    { ...always(harder), may: true, limit: { times: 1, per: "game" } },
    duel,
    GO,
    hit([4], 5),
    hit([4], 3, { choose: ["Knack"] }),
  );
  shows(
    "shares one use with the rest of its clause",
    { ...always([{ do: "dice", rolls: "attack", amount: 1 }, harder]), limit: { times: 1, per: "round" } },
    duel,
    GO,
    hit([4, 2], 4),
    hit([4], 3),
  );
  shows("rolls its D3", always({ ...harder, amount: { of: "d3", times: 1 } }), duel, GO, hit([4, 3], 2));
  shows(
    "does not count the attack under way as one made",
    always(harder, self({ is: "attacked" })),
    duel,
    GO,
    hit([4], 5),
    hit([4], 3),
  );
  shows(
    "remembers that a defender moved this round",
    always({ do: "modify", stat: "defense", amount: 1 }, self({ is: "moved" })),
    { elk: a("Q6 Knack", 10), ox: b("Q1 R12", 18) },
    turn("elk", { move: [11, 10] }),
    turn("ox", hit([4], 6)),
    turn("elk"),
    GO,
    hit([4], 5),
  );
  shows(
    "takes a die from whoever attacks",
    always({ do: "dice", rolls: "attack", amount: -1, who: "attacker" }),
    { ox: a("Q3", 10), elk: b("Q6 Knack", 11) },
    GO,
    hit([4, 4], 4),
  );
  shows(
    "from two friends counts once, at the higher X",
    always({ ...harder, amount: { of: "x", times: 1 }, who: near("friend") }),
    { ox: a("Q1", 10), yak: a("Q1 Knack(1)", 8), gnu: a("Q1 Knack(2)", 7), elk: b("Q6", 11) },
    GO,
    hit([4], 3),
  );
  shows(
    "lengthens a Move",
    always({ do: "modify", stat: "movement", amount: 2 }),
    { ox: a("Q1 Knack", 10), far },
    GO,
    { move: [18.5, 10], refused: true },
    { move: [18, 10] },
  );
  shows(
    "lengthens a gun",
    always({ do: "modify", stat: "range", amount: 6 }),
    { ox: a("Q1 R6 Knack", 10), elk: b("Q6", 23) },
    GO,
    hit([4], 5),
  );
});

describe("ignoring", () => {
  shows(
    "an ability gets past it",
    always({ do: "immune", to: "armored" }, RANGED),
    { ox: a("Q2 R12 Knack", 10), elk: b("Q6 Armored(1)", 13) },
    GO,
    hit([4, 4], 4),
    { move: [12, 10] },
    END,
    turn("elk"),
    GO,
    hit([4, 4], 3),
  );
  shows(
    "Difficult ground keeps the whole Move",
    always({ do: "ignore", what: "difficult" }),
    { ox: a("Q1 Knack", 10), far, terrain: [strip("mud", ["Difficult"], 5, 20)] },
    GO,
    { move: [16, 10] },
  );
  shows(
    "a status keeps it off",
    always({ do: "immune", to: "pinned" }),
    { ox: a("Q1 Pinning Shot", 10), elk: b("Q6 Knack", 11) },
    turn("ox", hit([4], 5)),
    { activate: "elk" },
    { move: [14, 10] },
  );
  shows(
    "a trait can be lent",
    always({ do: "immune", to: "burning", who: near("friend") }),
    { ox: a("Q2", 10), yak: a("Q2 Knack", 7), far, terrain: [strip("fire", ["Burning"], 9, 2)] },
    { ...GO, expect: { ox: { quality: 2 } } },
  );
});

describe("having another ability", () => {
  shows(
    "holds only for the attacks named",
    always({ do: "has", ability: "pierce" }, RANGED),
    { ox: a("Q1 R12 Knack", 10), elk: b("Q6 D1", 13) },
    GO,
    hit([4], 5),
    { move: [12, 10] },
    END,
    turn("elk"),
    GO,
    hit([4], 5),
  );
  shows(
    "does not double one on the card",
    always({ do: "has", ability: "brutal-blow", who: near("friend") }),
    { ox: a("Q1 Brutal Blow", 10), yak: a("Q1 Knack", 8), elk: b("Q6", 11) },
    GO,
    hit([4], 4),
  );
  shows(
    "lends an Action only within reach",
    always({ do: "has", ability: "intimidate", who: near("friend") }),
    { ox: a("Q1", 10), yak: a("Q1 Knack", 5), elk: b("Q1", 13) },
    GO,
    { use: "Intimidate", target: "elk", refused: true },
    { move: [8, 10] },
    { use: "Intimidate", target: "elk", dice: [2], expect: { elk: { morale: "shaken" } } },
  );
});

describe("a prohibition", () => {
  shows(
    "shields from far shots",
    always(
      { do: "cannot", what: "be-targeted" },
      { if: "model", who: "attacker", fact: { is: "within", inches: 6, not: true } },
    ),
    { ox: a("Q1 R12", 10), elk: b("Q6 Knack", 19) },
    GO,
    { attack: "elk", refused: true },
    { move: [13, 10] },
    hit([4], 5),
  );
  shows(
    "stops the shots of enemies nearby",
    always({ do: "cannot", what: "ranged", who: near("enemy") }),
    { ox: a("Q1 R12", 10), elk: b("Q6 Knack", 13) },
    GO,
    { attack: "elk", refused: true },
    { move: [8, 10] },
    hit([4], 5),
  );
});

describe("a test", () => {
  const alone = { ox: a("Q2 Knack", 10), far };
  shows(
    "is passed with no dice",
    always({ do: "pass", rolls: "morale" }),
    alone,
    order("test-morale", "ox", { expect: { ox: { morale: "steady" } } }),
  );
  shows(
    "is failed with no dice",
    always({ do: "fail", rolls: "morale" }),
    alone,
    order("test-morale", "ox", { expect: { ox: { morale: "shaken" } } }),
  );
  shows(
    "is rolled again only when failed",
    always({ do: "reroll", rolls: "morale", dice: "failed" }),
    alone,
    order("test-morale", "ox", { dice: [4, 2] }),
    order("test-morale", "ox", { dice: [2, 3, 2, 5], expect: { ox: { morale: "steady" } } }),
  );
});
