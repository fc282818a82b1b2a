import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scriptedDice } from "@coffin-canyon/dice";
import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import {
  advanceMission,
  createBoard,
  createMission,
  createRules,
  layAllCoffins,
  placeCoffins,
  rollCommonEnemies,
} from "../index.ts";

const folder = join(import.meta.dirname, "../../../../rules-source/grave-coffins");
const shared = process.env.COFFIN_CANYON_SHARED;
const ours = readdirSync(folder)
  .filter((file) => file.endsWith(".md"))
  .map((file) => ({ file, text: readFileSync(join(folder, file), "utf8") }));
const original = shared
  ? [{ file: "original.txt", text: readFileSync(join(shared, "corpus/rulebooks/grave-coffins.txt"), "utf8") }]
  : [];

function edited(sources: typeof ours, from: string | RegExp, to: string) {
  const changed = sources.map(({ file, text }) => ({ file, text: text.replace(from, to) }));
  expect(changed).not.toEqual(sources);
  return createRules({ books: [parseBook(changed)] });
}

const die = (sides: number, plus = 0) => ({ count: 1, sides, plus });
const fixed = (plus: number) => ({ count: 0, sides: 1, plus });

test("the built-in text gives the book's numbers", () => {
  expect(createRules()).toMatchObject({
    setUp: { die: die(8) },
    clues: 3,
    commonEnemies: { die: die(6), attackOn: 4 },
    placing: { coffins: die(3, 1), directionDie: die(8), distance: die(3), length: 2 },
    cover: { beside: 6, behind: 5 },
    scavenging: { scavengeCardOn: 5, lootCardFrom: 6 },
    reward: { gold: 50, xp: 10 },
    eliteAbilities: 1,
  });
});

for (const [name, sources] of [
  ["our text", ours],
  ["the original", original],
] as const) {
  describe.skipIf(sources.length === 0)(name, () => {
    test("gives the built-in rules as it stands", () => {
      expect(createRules({ books: [parseBook(sources)] })).toEqual(createRules());
    });

    test.each([
      [/a D8 (to see|tells)/, "a D6 $1", { setUp: { die: die(6) } }],
      ["3 Clues", "4 Clues", { clues: 4 }],
      ["roll a D6", "roll a D10", { commonEnemies: { die: die(10), attackOn: 4 } }],
      ["4+", "5+", { commonEnemies: { attackOn: 5 } }],
      ["Roll D3+1", "Roll 2D6", { placing: { coffins: { count: 2, sides: 6, plus: 0 } } }],
      ["Roll D3+1", "Roll D3+2", { placing: { coffins: die(3, 2) } }],
      [/D8 (for the|gives a) direction/, "D4 $1 direction", { placing: { directionDie: die(4), distance: die(3) } }],
      ["D3 spaces", "D6 spaces", { placing: { directionDie: die(8), distance: die(6) } }],
      ["D3 spaces", "2 spaces", { placing: { distance: fixed(2) } }],
      ["occupies 2", "occupies 3", { placing: { length: 3 } }],
      ["Cover 6+", "Cover 4+", { cover: { beside: 4, behind: 5 } }],
      ["Cover 5+", "Cover 3+", { cover: { beside: 6, behind: 3 } }],
      ["each 5", "each 4", { scavenging: { scavengeCardOn: 4, lootCardFrom: 6 } }],
      ["each 6+", "each 7+", { scavenging: { scavengeCardOn: 5, lootCardFrom: 7 } }],
      ["$50", "$75", { reward: { gold: 75, xp: 10 } }],
      ["10 XP", "15 XP", { reward: { gold: 50, xp: 15 } }],
      [/(1|a free) Elite ability/, "2 Elite abilities", { eliteAbilities: 2 }],
    ])("follows a change of %s to %s", (from, to, expected) => {
      expect(edited(sources, from, to)).toMatchObject(expected);
    });

    test("plays a changed table", () => {
      const rules = edited(sources, "Void Sorcerers", "Hell Vermin");
      const step = advanceMission(createMission({ heroes: 3 }, { rules }), { type: "set-up", dice: [4] }, { rules });
      expect(step.mission.robbers?.enemyType).toBe("Hell Vermin");
      const legible = edited(sources, /See the ruling|\[orange.*?\]/, "D3+2");
      const options = { heroes: 3, large: false, dice: scriptedDice([6, 3]), rules: legible };
      expect(rollCommonEnemies({ enemyType: "Bandits", eliteAbilities: 0 }, options).enemies).toBe(5);
    });

    test.each([
      [/.*Bandits( \|)?\n/, "", /:\d+:\d+: The table has no row for 3 on a D8/],
      ["| 5-6", "| 4-6", /more than one row for 4 Heroes/],
      ["Roll D3+1", "Roll 90D6", /:\d+:\d+: 90D6 cannot be played here/],
      ["3 Clues", "0 Clues", /0 cannot be played here/],
    ])("is refused, with the place, when %s becomes %j", (from, to, message) => {
      expect(() => edited(sources, from, to)).toThrow(message);
    });
  });
}

test("a longer Coffin covers more spaces", () => {
  const rules = edited(ours, "occupies 2", "occupies 3");
  const { board } = placeCoffins(createBoard({ tile: "......." }), { dice: scriptedDice([1, 3, 3]), rules });
  expect(layAllCoffins(board, { rules }).board.coffins.map(({ spaces }) => spaces.join(" "))).toEqual([
    "D1 C1 B1",
    "G1 F1 E1",
  ]);
});

test("a number that is taken out of our text is missed", () => {
  expect(() => edited(ours, "Cover 6+", "Cover")).toThrow(/Coffins as Cover no longer gives/);
});

test("an unknown ruling is refused with the nearest", () => {
  expect(() => createRules({ rulings: { "tile-center": "outline" } as never })).toThrow("Did you mean tile-centre");
});
