import { describe } from "vitest";
import { rulesWith } from "../test-support/descriptions.ts";
import { a, b, END, far, order, scene, strip, turn } from "../test-support/scenes.ts";

const GO = { activate: "ox" };
const USE = { use: "Knack" };
const hit = (dice, quality, more = {}) => ({ attack: "elk", dice, expect: { elk: { quality } }, ...more });
const on = (when, ...effects) => ({ when, effects });
const lasting = (effect, lasts, more = {}) => ({
  do: "grant",
  gives: [{ when: "always", effects: [effect] }],
  lasts,
  ...more,
});
const HARDER = { do: "modify", stat: "damage", amount: 1 };
const duel = { ox: a("Q1 Knack", 10), elk: b("Q6", 11) };
const defended = { ox: a("Q3", 10), elk: b("Q6 Knack", 11) };

function shows(title, told, models, ...steps) {
  const { terrain, ...placed } = models;
  scene(title, { rules: rulesWith({ Knack: told }), models: placed, terrain }, ...steps);
}

describe("a lasting effect", () => {
  shows(
    "for the next attack is not had by the one that earns it",
    on("hits", lasting(HARDER, { next: "attack" })),
    duel,
    turn("ox", hit([4], 5), hit([2], 5)),
    turn("elk"),
    GO,
    hit([4], 4),
    hit([4], 2),
  );
  shows(
    "for the next ranged attack waits through a melee one",
    on("action", lasting(HARDER, { next: "ranged" })),
    { ...duel, ox: a("Q2 R12 Knack", 10) },
    turn("ox", USE, hit([4, 2], 5)),
    turn("elk"),
    GO,
    hit([4], 3, { with: "ranged" }),
  );
  shows(
    "for this attack ends with it",
    { ...on("attacks", lasting(HARDER, { until: "attack" })), limit: { times: 1, per: "game" } },
    duel,
    GO,
    hit([4], 4),
    hit([4], 3),
  );
  shows(
    "lasts to the end of the next activation",
    on("action", lasting(HARDER, { until: "next-activation" })),
    duel,
    turn("ox", USE),
    turn("elk"),
    turn("ox", hit([4], 4)),
    turn("elk"),
    GO,
    hit([4], 3),
  );
  shows(
    "ends as the next activation starts",
    on("action", lasting(HARDER, { until: "next-activation-start" })),
    duel,
    turn("ox", USE, hit([4], 4)),
    turn("elk"),
    GO,
    hit([4], 3),
  );
  shows(
    "holds only during the next activation",
    on("action", lasting(HARDER, { until: "during-next-activation" })),
    duel,
    turn("ox", USE, hit([4], 5)),
    turn("elk"),
    GO,
    hit([4], 3),
  );
  shows(
    "outlasts one round's end, and not two",
    on("action", lasting(HARDER, { until: "next-round" })),
    duel,
    turn("ox", USE),
    turn("elk"),
    turn("ox", hit([4], 4)),
    turn("elk"),
    GO,
    hit([4], 3),
  );
  shows("does not stack", on("action", lasting(HARDER, {})), duel, turn("ox", USE, USE), turn("elk"), GO, hit([4], 4));
  shows(
    "stacks where it says so",
    on("action", lasting(HARDER, {}, { stacks: true })),
    duel,
    turn("ox", USE, USE),
    turn("elk"),
    GO,
    hit([4], 3),
  );
  shows(
    "of Quality is gained up to the cap, and given back",
    on("action", lasting({ do: "modify", stat: "quality", amount: 3 }, { until: "round" })),
    { ox: a("Q5 Knack", 10), far },
    turn("ox", { ...USE, expect: { ox: { quality: 6 } } }),
    { activate: "far" },
    { ...END, expect: { ox: { quality: 5 } } },
  );
  shows(
    "can be an aura",
    on(
      "action",
      lasting({ do: "dice", rolls: "attack", amount: -1, who: { are: [{ is: "enemy" }] } }, { until: "round" }),
    ),
    { elk: a("Q6 Knack", 10), ox: b("Q2", 11) },
    turn("elk", USE),
    turn("ox", hit([4], 5)),
    turn("elk"),
    GO,
    hit([4, 4], 3),
  );
  shows(
    "named Suppressed does what Suppress says",
    on("hits", { do: "status", id: "suppressed", who: "target" }),
    duel,
    turn("ox", hit([4], 5)),
    { activate: "elk" },
    { attack: "ox", dice: [2, 2, 2, 2] },
    { attack: "ox", dice: [2, 2, 2, 2, 2] },
  );
});

describe("damage", () => {
  shows(
    "is saved point by point",
    on("would-take-damage", { do: "prevent", amount: 1, save: { dice: 1, atLeast: 5 } }),
    defended,
    GO,
    hit([4, 4, 4, 5, 4, 6], 5),
  );
  shows(
    "is prevented after the Natural Six, and before Grit",
    on("would-take-damage", { do: "prevent", amount: 1 }),
    { ox: a("Q2", 10), elk: b("Q1 Knack, Grit, Armored(1)", 11) },
    GO,
    hit([6, 2], 1),
    hit([6, 2], 1),
  );
  shows(
    "that is thrown back is not thrown back again",
    on("takes-damage", { do: "damage", amount: 1, who: "attacker" }),
    { ox: a("Q3 Knack", 10), elk: b("Q6 Knack", 11) },
    GO,
    { attack: "elk", dice: [4, 2, 2], expect: { ox: { quality: 2 }, elk: { quality: 4 } } },
  );
  shows(
    "is rolled for each model of a group",
    on("action", { do: "damage", amount: { of: "d3", times: 1 }, who: { are: [{ is: "enemy" }] } }),
    { ...duel, yak: b("Q6", 20) },
    GO,
    { ...USE, dice: [1, 3], expect: { elk: { quality: 5 }, yak: { quality: 3 } } },
  );
  shows(
    "that kills still rewards the hit",
    on("hits", { do: "restore", amount: 2 }),
    { ox: a("Q2 Knack", 10, 10, { quality: 1 }), elk: b("Q1", 11), far },
    GO,
    { attack: "elk", dice: [4], expect: { ox: { quality: 2 } } },
  );
});

describe("a further attack", () => {
  shows(
    "does not set itself off",
    on("hits", { do: "attack", kind: "melee", who: "target" }),
    duel,
    GO,
    hit([4, 4], 4),
  );
  shows(
    "answers a miss",
    {
      ...on("after-attacked", { do: "attack", kind: "melee", who: "attacker" }),
      if: [{ if: "attack", is: "hit", not: true }],
    },
    { ox: a("Q2", 10), elk: b("Q1 Knack", 11) },
    GO,
    { attack: "elk", dice: [2, 3, 4], expect: { ox: { quality: 1 } } },
  );
});

describe("a choice", () => {
  shows(
    "of a model is made even where none is named",
    {
      ...on("activation-start", { do: "damage", amount: 1, who: "chosen" }),
      choose: { model: { are: [{ is: "enemy" }] } },
    },
    duel,
    { ...GO, expect: { elk: { quality: 5 } } },
  );
  shows(
    "between effects takes the one picked",
    on("hits", {
      do: "either",
      options: [[{ do: "damage", amount: 1, who: "target" }], [{ do: "push", inches: 2, who: "target" }]],
    }),
    duel,
    GO,
    { attack: "elk", dice: [4], choose: ["Knack/option 2"], expect: { elk: { quality: 5, at: [13, 10] } } },
  );
});

describe("Morale", () => {
  const test = { do: "test", of: "morale", who: "target", failed: [{ do: "damage", amount: 1, who: "that" }] };
  const frail = { ...duel, elk: b("Q3", 11) };
  shows("has the result that is named", on("hits", test), frail, GO, {
    attack: "elk",
    dice: [4, 2, 3],
    expect: { elk: { quality: 1, morale: "steady" } },
  });
  shows("has the usual result too, if it says so", on("hits", { ...test, usual: true }), frail, GO, {
    attack: "elk",
    dice: [4, 2, 3],
    expect: { elk: { quality: 1, morale: "shaken" } },
  });
  shows(
    "can be brought back from a Panic",
    on("action", { do: "cure", ids: ["panicked"] }),
    { ox: a("Q2 Knack", 10, 10, { morale: "panicked" }), far },
    GO,
    { ...USE, expect: { ox: { morale: "steady" } } },
  );
  shows(
    "that is passed can be rewarded",
    on("passes-morale", { do: "restore", amount: 1 }),
    { ox: a("Q2 Knack", 10, 10, { quality: 1 }), far },
    order("test-morale", "ox", { dice: [4], expect: { ox: { quality: 2 } } }),
  );
});

describe("a Terrain Trait", () => {
  const rules = rulesWith({
    "Ground Glass": [
      on("enters", { do: "damage", amount: 1 }),
      { when: "always", effects: [{ do: "dice", rolls: "attack", amount: 1 }] },
    ],
  });
  const field = (card) => ({
    rules,
    models: { ox: a(card, 10), elk: b("Q6", 16) },
    terrain: [strip("shards", ["Ground Glass"], 12, 2)],
  });
  scene(
    "acts on a model that enters it, and holds while it stands there",
    field("Q3 R12"),
    GO,
    { move: [13, 10], expect: { ox: { quality: 2 } } },
    hit([4, 4, 4], 3),
  );
  scene(
    "holds no longer once the model has left",
    field("Q3"),
    GO,
    { move: [15, 10], expect: { ox: { quality: 2 } } },
    hit([4, 4], 4),
  );
});
