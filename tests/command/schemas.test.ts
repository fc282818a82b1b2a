import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createCampaign, readLedger, record } from "../../packages/campaign/src/index.ts";
import { formats } from "../../packages/coffin-canyon/scripts/schemas.ts";
import { createGame, readScenario, runExample } from "../../packages/engine/src/index.ts";
import { chance, randomGame } from "../../packages/engine/src/test-support/random-games.ts";
import { readFaction, readRoster } from "../../packages/forces/src/index.ts";
import { root } from "./test-support/workbench.ts";

const published = (name: string) =>
  new Ajv({ strictTuples: false }).compile(
    JSON.parse(readFileSync(join(root, `packages/coffin-canyon/dist/schemas/${name}.schema.json`), "utf8")),
  );

const scenarioFolder = join(root, "rules-source/scenarios");
const scenarios = readdirSync(scenarioFolder).map((file) => parse(readFileSync(join(scenarioFolder, file), "utf8")));
const card = {
  quality: 3,
  defense: 1,
  move: 6,
  range: 12,
  types: ["grunt"],
  abilities: [{ id: "dodge" }],
  flags: ["Gas Mask"],
};
const scenario = {
  version: 1,
  id: "gulch",
  name: "The Gulch",
  mode: "skirmish",
  board: [24, 24],
  sides: [
    { id: "law", force: [{ id: "marshal", card }] },
    { id: "dead", edge: "South", force: [{ id: "ghoul", count: 2, card: "Q2" }] },
  ],
  terrain: [{ id: "pit", is: ["Hazardous", "difficult"], rect: [10, 10, 2, 2] }],
  victory: { rounds: 3, scoring: [{ for: "destroyed", points: 1 }] },
  schedule: [{ round: 2, order: { do: "add-trait", terrain: "pit", trait: "burning" } }],
};
const example = {
  title: "A hit",
  rulings: { "natural-six": "hit-only" },
  models: { ox: { side: "a", card, at: [5, 5] }, elk: { side: "b", card: "Q3", at: [6, 5], morale: "Shaken" } },
  steps: [{ activate: "ox" }, { attack: "elk", dice: [4, 2, 2], expect: { elk: { quality: 2, morale: "shaken" } } }],
};
const unit = {
  name: "Mucker",
  quality: 2,
  defense: 1,
  cost: 40,
  abilities: ["dodge", { name: "Dig In", effect: "It digs." }],
  special_rules: { tunnel: "It tunnels." },
  optional_upgrades: [{ name: "Pick", cost: 5, stat_modifiers: { defense: 1 } }],
  composition: { max_count: 3 },
};
const campaign = record(
  createCampaign({
    name: "Dry Season",
    factions: [{ name: "Diggers", budget: 100 }, { name: "Riders" }],
    territories: [{ name: "Tin Gulch" }],
  }),
  { type: "buy", faction: "Diggers", resource: "Coal" },
);

function take(action: unknown): void {
  const outcome = createGame({ models: { ox: { side: "a", card: "Q2" } } }).apply(action);
  if (!outcome.ok && outcome.reason.code === "malformed") throw new Error(outcome.reason.message);
}

/** For each format: the program's own way in, and files that use much of it. */
const readers = {
  scenario: { read: readScenario, good: [scenario] },
  example: { read: runExample, good: [example] },
  faction: { read: (data) => readFaction(JSON.stringify(data)), good: [{ faction: "Diggers", units: [unit] }] },
  roster: {
    read: (data) => readRoster(JSON.stringify(data)),
    good: [
      {
        format: "coffin-canyon-roster",
        version: 1,
        budget: 500,
        picks: [
          { unit: "Mucker", upgrades: ["Pick"], count: 2 },
          { card: "Q3", name: "Hand", cost: 30 },
        ],
        units: [unit],
      },
    ],
  },
  "builder-export": {
    read: (data) => readRoster(JSON.stringify(data)),
    good: [
      {
        name: "Shift",
        roster: [{ ...unit, totalCost: 45, config: { optionalUpgrades: [{ name: "Pick", cost: 5 }] } }],
      },
    ],
  },
  campaign: { read: (data) => readLedger(JSON.stringify(data)), good: [JSON.parse(JSON.stringify(campaign))] },
  action: {
    read: take,
    good: [
      { type: "move", path: [[1, 2]], dice: [4] },
      { type: "attack", target: "elk", with: "melee" },
      { type: "use", ability: "aim", at: [1, 2] },
      { type: "choose", options: ["elk"] },
      { type: "warden", order: { do: "add-terrain", name: "Pit", is: ["Cover"], rect: [1, 1, 2, 2] } },
    ],
  },
};

const WRONG = [undefined, null, true, -1, 0, 1.5, 1e9, "", "lava", "x".repeat(6000), ["lava"], [1, 2, 3], { lava: 1 }];

/** The data with one thing changed: each value dropped or replaced in turn, and a key added to each object. */
function* spoilt(data: unknown, path = ""): Generator<[string, unknown]> {
  if (typeof data !== "object" || data === null) return;
  const put = (key: string, value: unknown) =>
    Array.isArray(data)
      ? data.toSpliced(Number(key), 1, ...(value === undefined ? [] : [value]))
      : { ...data, [key]: value };
  if (!Array.isArray(data)) yield [`${path}.lava added`, put("lava", 1)];
  for (const [key, value] of Object.entries(data)) {
    for (const wrong of WRONG) {
      // The library lets a list stand for an object. No editor should offer that, so the schemas do not.
      if (Array.isArray(wrong) && value?.constructor === Object) continue;
      yield [`${path}.${key} = ${JSON.stringify(wrong)?.slice(0, 12)}`, put(key, wrong)];
    }
    for (const [place, inner] of spoilt(value, `${path}.${key}`)) yield [place, put(key, inner)];
  }
}

function isRead(read: (data: unknown) => unknown, data: unknown): boolean {
  try {
    read(data);
    return true;
  } catch (error) {
    expect(error).not.toBeInstanceOf(TypeError);
    expect(error.message).not.toMatch(/Invalid |undefined|\[object/);
    return false;
  }
}

describe.each(Object.entries(readers))("the published schema of a %s", (name, { read, good }) => {
  const fits = published(name);
  const { schema } = formats.find((format) => format.name === name);

  test("takes the good files that the program takes", () => {
    for (const data of name === "scenario" ? [...good, ...scenarios] : good) {
      read(data);
      expect(fits(data), JSON.stringify(fits.errors)).toBe(true);
    }
  });

  test("refuses just the spoilt ones whose shape the program refuses", () => {
    const disagreements: string[] = [];
    let refused = 0;
    for (const [place, changed] of good.flatMap((data) => [...spoilt(data)])) {
      const data = JSON.parse(JSON.stringify(changed));
      // The program also refuses what no schema can see, such as an id that names nothing.
      if (fits(data) ? !v.is(schema, data) : ++refused && isRead(read, data))
        disagreements.push(`${place}: the schema ${fits(data) ? "takes" : "refuses"} it`);
    }
    expect(disagreements).toEqual([]);
    expect(refused).toBeGreaterThan(50);
  });
});

test("every action and event of 30 random games fits its schema, and a spoilt event does not", () => {
  const [isAction, isEvent] = [published("action"), published("event")];
  const seen = new Set<string>();
  for (let seed = 1; seed <= 30; seed++) {
    const { setup, options } = randomGame(seed);
    const { one } = chance(`schemas ${seed}`);
    const game = createGame(setup, options);
    while (!game.result) game.apply(one(game.actions()));
    expect(game.history.filter((action) => !isAction(action))).toEqual([]);
    expect(game.events.filter((event) => !isEvent(event))).toEqual([]);
    for (const { type } of game.events) seen.add(type);
  }
  expect(seen.size).toBeGreaterThan(12);
  expect(isEvent({ type: "moved", text: "It moves.", rule: "movement", path: [[1]] })).toBe(false);
});
