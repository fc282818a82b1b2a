import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { runExample } from "../examples/run-example.ts";
import { createRules } from "../rules/rules.ts";
import { a, b, END, scene, strip, turn } from "../test-support/scenes.ts";

// From the boiler: the stoker ends 6 inches away, near is 3, mid is 4, the shed is 2 and the barn is 3.
const works = {
  models: { stoker: a("Q4 Thyrburn", 10), near: b("Q3 D2 Armored(2)", 11, 14), mid: b("Q2", 11, 5) },
  terrain: [strip("shed", [], 13.5, 0.5), strip("barn", [], 14.5, 2)],
  objectives: [
    { id: "boiler", kind: "device", at: [11, 10] },
    { id: "shard", kind: "crystal", heldBy: "stoker" },
  ],
};
const burn = (...more) => [
  ...turn("stoker", { use: "Thyrburn", target: "boiler" }, { move: [4, 10] }, ...more),
  ...turn("near"),
  { activate: "mid" },
];
const UNTOUCHED = {
  stoker: { quality: 4, morale: "steady" },
  near: { quality: 3, morale: "steady" },
  mid: { quality: 2, morale: "steady" },
  shed: { is: [] },
  barn: { is: [] },
  boiler: { status: "in-play" },
};
const fallout = (dice, changes) => ({ ...END, dice, expect: { ...UNTOUCHED, ...changes } });
const both = (...is) => ({ shed: { is }, barn: { is } });
const WRECKED = { boiler: { status: "destroyed" }, shard: { status: "in-play", heldBy: null } };
const EMPTIED = { shard: { status: "destroyed" } };
const SHAKEN = { morale: "shaken" };

describe("the provisional table", () => {
  const fumes = { ...EMPTIED, shed: { is: ["Choking"] } };
  const seepage = { ...EMPTIED, shed: { is: ["Tainted"] } };
  for (const [dice, changes] of [
    [[1, 1], { ...WRECKED, near: { quality: 1 }, ...both("Burning", "Tainted"), stoker: { quality: 2 } }],
    [[1, 2], { ...WRECKED, near: { quality: 2 }, ...both("Hazardous"), stoker: { quality: 3 } }],
    [[1, 3], { ...EMPTIED, shed: { is: ["Burning"] }, stoker: { quality: 3 } }],
    [[1, 4], fumes],
    [[1, 5], fumes],
    [[1, 6], EMPTIED],
    [[2, 6, 2, 2, 2, 2], { ...seepage, stoker: SHAKEN }],
    [[3, 6, 4, 2, 2, 2], seepage],
    [[4, 6, 4, 2, 2, 3, 3], { ...EMPTIED, mid: SHAKEN, stoker: SHAKEN }],
    [[5, 6], { ...WRECKED, near: SHAKEN, ...both("Unstable"), stoker: { quality: 3 } }],
    [
      [6, 6, 4, 2, 3],
      {
        ...WRECKED,
        near: { quality: 2 },
        mid: { quality: 1, ...SHAKEN },
        ...both("Haunted"),
        stoker: { quality: 2, ...SHAKEN },
      },
    ],
  ]) {
    scene(`on ${dice[0] + dice[1]}`, works, burn(), fallout(dice, changes));
  }
});

describe("Fallout", () => {
  scene(
    "comes though the device is destroyed",
    works,
    burn({ warden: { do: "destroy", objective: "boiler" } }),
    fallout([1, 2], { ...WRECKED, near: { quality: 2 }, ...both("Hazardous"), stoker: { quality: 3 } }),
  );
  scene(
    "comes though the controlling model is dead",
    works,
    burn({ warden: { do: "damage", model: "stoker", amount: 4 } }),
    fallout([1, 3], { shed: { is: ["Burning"] }, stoker: { removed: true } }),
  );
  scene(
    "comes only once",
    works,
    burn(),
    fallout([3, 4]),
    turn("stoker"),
    turn("near"),
    { activate: "mid" },
    fallout([]),
  );
  scene(
    "does not come for a device that was never fed",
    works,
    { warden: { do: "destroy", objective: "boiler" } },
    turn("stoker"),
    turn("near"),
    { activate: "mid" },
    fallout([], { boiler: { status: "destroyed" } }),
  );
  scene(
    "tests those who see it, if the scenario says so",
    { ...works, options: { moraleTriggers: ["fallout"] } },
    burn(),
    fallout([3, 4, 4, 2, 2, 2, 4, 2, 2, 2, 2], { mid: SHAKEN }),
  );
});

describe("a table that replaces it", () => {
  const HEADER = "| 2d6 | Result | Device | Nearby models | Terrain | Controlling model |";
  const withTable = (header, ...rows) => {
    const table = [header, header.replace(/[^|]+/g, "---"), ...rows].join("\n");
    const text = `# Thyr\n\n## Thyrburn Fallout\n\nRoll 2d6 when the round ends.\n\n${table}\n`;
    return createRules({ books: [parseBook({ file: "fallout.md", text })] });
  };
  const eventsUnder = (rules) =>
    runExample({ title: "Fallout", ...works, steps: [...burn(), { ...END, dice: [3, 4] }] }, { rules }).steps.at(-1)
      .events;

  const rules = withTable(
    HEADER,
    "| 6 or less | Calm | — | none | — | No effect |",
    '| 7+ | Boom | Destroyed | 1 damage and Shaken within 4 inches | Sacred, Choking within 2" | 3 damage. |',
  );
  scene(
    "plays with no change of code",
    { ...works, rules },
    burn(),
    fallout([3, 4], {
      ...WRECKED,
      near: { quality: 2, ...SHAKEN },
      mid: { quality: 1, ...SHAKEN },
      shed: { is: ["Sacred", "Choking"] },
      stoker: { quality: 1 },
    }),
  );
  scene("leaves nothing of the old one", { ...works, rules }, burn(), fallout([1, 1]));
  scene(
    "may have other columns, in any order",
    { ...works, rules: withTable("| Roll | Controlling model | Device |", "| 2–12 | 2 damage | Destroyed |") },
    burn(),
    fallout([3, 4], { ...WRECKED, stoker: { quality: 2 } }),
  );

  test("is no longer marked provisional", () => {
    const marks = (events) =>
      events.filter(({ type }) => type === "fallout").map(({ provisional, ruling }) => [provisional, ruling]);
    expect(marks(eventsUnder(undefined))).toEqual([[true, "fallout-table"]]);
    expect(marks(eventsUnder(rules))).toEqual([[false, undefined]]);
  });

  test.each(["2 damage if it is Shaken", "1 damage and goes blind", "1d3 damage", "1 damage within 3 inches"])(
    "shows %s to the players, and plays no part of it",
    (words) => {
      const events = eventsUnder(withTable(HEADER, `| 2–12 | Odd | — | — | — | ${words} |`));
      expect(events.filter(({ type }) => type === "reminder").map(({ text }) => text)).toEqual([
        expect.stringContaining(words),
      ]);
      expect(events.filter(({ type }) => type === "quality")).toEqual([]);
    },
  );

  test.each([
    [["2–6", "8–12"], "0 rows for a total of 7"],
    [["2–7", "7–12"], "2 rows for a total of 7"],
    [["any"], 'whose total is "any"'],
  ])("is refused with rows %j", (totals, message) => {
    expect(() => withTable("| 2d6 | Result |", ...totals.map((total) => `| ${total} | Calm |`))).toThrow(message);
  });
});
