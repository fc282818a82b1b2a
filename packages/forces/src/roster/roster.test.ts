import { createGame } from "@coffin-canyon/engine";
import { describe, expect, test } from "vitest";
import { readFaction } from "../faction/read-faction.ts";
import { diggers, diggersText, factionWith } from "../test-support/diggers.ts";
import { buildRoster } from "./build-roster.ts";
import { readRoster, writeRoster } from "./roster-file.ts";

const faction = readFaction(diggersText);
const build = (budget, ...picks) => buildRoster({ budget, picks }, { faction });
const problems = (budget, ...picks) => build(budget, ...picks).problems.map(({ code }) => code);
const reminders = (card) => card.reminders.map(({ name }) => name);

describe("cards", () => {
  test("a faction that the first release read, and a program kept, gives the same card", () => {
    const isLater = (key) => ["adaptations", "occasional", "unapplied"].includes(key);
    const kept = JSON.parse(JSON.stringify(faction, (key, value) => (isLater(key) ? undefined : value)));
    const pick = { unit: "mucker", upgrades: ["Tin Vest"] };
    expect(buildRoster({ picks: [pick] }, { faction: kept }).cards).toEqual(build(0, pick).cards);
  });

  test("upgrades add their cost, stats, abilities and flags", () => {
    const { cards, cost } = build(0, {
      unit: "mucker",
      count: 2,
      upgrades: ["gas mask", "Tin Vest", "Sling", "Whistle"],
    });
    expect(cost).toBe(2 * (30 + 3 + 15 + 5 + 1));
    expect(cards).toHaveLength(2);
    expect(cards[0]).toMatchObject({ quality: 2, defense: 2, move: 5, range: 8, flags: ["gas-mask"] });
    expect(cards[0].abilities).toEqual([{ id: "grit" }, { id: "armored", x: 2 }]);
    expect(cards[0].tags).toEqual(["mud-bath"]);
    expect(cards[0].reminders).toEqual([
      { name: "Mud Bath" },
      { name: "Whistle", text: "Wakes the night shift. [Not applied: play it by hand.]" },
    ]);
  });

  test("an upgrade's text goes on the card once, and a flag that is played is not called left out", () => {
    const optional_upgrades = [
      { name: "Gas Mask", desc_short: "Keeps out dust.", grants_abilities: ["gas_mask"] },
      { name: "Lucky Boot", desc_short: "Never leaks.", grants_abilities: ["lucky_boot"] },
    ];
    const picks = [{ unit: "Digger", upgrades: ["Gas Mask", "Lucky Boot"] }];
    const [card] = buildRoster({ picks }, { faction: readFaction(factionWith({ optional_upgrades })) }).cards;
    expect(card.reminders).toEqual([{ name: "Lucky Boot", text: "Never leaks. [Not applied: play it by hand.]" }]);
  });

  test("a variant mixes final values with differences, and replaces the type", () => {
    const [card] = build(0, { unit: "Steam Shovel", variant: "Great Shovel" }).cards;
    expect(card).toMatchObject({ name: "Great Shovel", quality: 6, defense: 5, move: 3, cost: 220, types: ["titan"] });
    expect(card.abilities.map(({ id }) => id)).toEqual(["pierce", "blast", "terror"]);
    expect(reminders(card)).toEqual(["Deep Bite", "Boiler"]);
    expect(card.tags).toEqual(["can-be-befriended"]);
  });

  test("a Quality above the cap is kept in the faction and capped on the card", () => {
    const giants = readFaction(factionWith({ quality: 8 }));
    expect(giants).toMatchObject({ units: [{ quality: 8 }], warnings: [{ code: "above-quality-cap" }] });
    expect(buildRoster({ picks: [{ unit: "Digger" }] }, { faction: giants }).cards[0].quality).toBe(6);
  });

  test("a roster goes straight into a game, reminders and all", () => {
    const { cards } = build(0, ...diggers.units.map(({ name }) => ({ unit: name })));
    const models = Object.fromEntries(cards.map((card, index) => [card.name, { side: index % 2 ? "a" : "b", card }]));
    expect(createGame({ models }).state.models.map(({ card }) => card)).toEqual(cards);
  });

  test("a unit that no game could take is refused", () => {
    const runners = readFaction(factionWith({ move: 5000 }));
    expect(() => buildRoster({ picks: [{ unit: "Digger" }] }, { faction: runners })).toThrow(
      /its Movement is too great/,
    );
  });
});

describe("limits", () => {
  test("the budget may be spent to the last point", () => {
    expect(problems(90, { unit: "Mucker", count: 3 })).toEqual([]);
    expect(problems(89, { unit: "Mucker", count: 3 })).toEqual(["over-budget"]);
  });

  test.each([
    [150, 1],
    [399, 1],
    [400, 2],
    [799, 3],
  ])("per_points 200 at a budget of %i allows %i", (budget, most) => {
    expect(problems(budget, { unit: "Steam Shovel", count: most })).toEqual([]);
    expect(problems(budget, { unit: "Steam Shovel", count: most + 1 })).toContain("too-many");
  });

  test("limits count the whole list, not each line", () => {
    expect(problems(999, { unit: "Foreman" }, { unit: "Mucker", count: 20 }, { unit: "Foreman" })).toEqual([
      "too-many",
    ]);
    expect(problems(999, { unit: "Canary", count: 2 })).toEqual([]);
    expect(problems(999, { unit: "Canary", count: 2 }, { unit: "Canary" })).toEqual(["too-many"]);
  });

  test("a variant has its own limit and counts toward its unit's", () => {
    const great = { unit: "Steam Shovel", variant: "Great Shovel" };
    expect(problems(999, great, great)).toEqual(["too-many"]);
    expect(problems(399, great, { unit: "Steam Shovel" })).toEqual(["too-many"]);
  });

  test("a unit that a scenario places cannot be bought", () => {
    expect(problems(null, { unit: "Inspector" })).toEqual(["scenario-only"]);
  });
});

describe("files", () => {
  test("a saved roster reads back without its faction file, limits and all", () => {
    const picks = [
      { unit: "Mucker", count: 2, upgrades: ["Tin Vest"] },
      { unit: "Steam Shovel", variant: "Great Shovel" },
      { unit: "Foreman", count: 2 },
      { card: "Q2 R12 Shooter", name: "Lookout", cost: 45 },
    ];
    const roster = build(500, ...picks);
    expect(roster.problems).toHaveLength(2);
    expect(readRoster(writeRoster(roster))).toEqual(roster);
  });

  test("card notation, one unit a line", () => {
    const text =
      "\uFEFF# night shift\r\nName: Crew\r\nbudget: 100\r\n\r\n2x Lookout: Q2 R12 Shooter [45]\r\nq:3 d:1 grunt, armored: 1\r\n";
    expect(readRoster(text)).toMatchObject({
      name: "Crew",
      cost: 90,
      cards: [
        { name: "Lookout", range: 12 },
        { name: "Lookout" },
        { quality: 3, abilities: [{ id: "armored", x: 1 }] },
      ],
      warnings: [{ code: "no-cost" }],
    });
  });

  test("lines may name a faction's units", () => {
    const roster = readRoster("3 Mucker + Sling\nSteam Shovel + Great Shovel", { faction });
    expect(roster.cost).toBe(3 * 35 + 220);
  });

  const [mucker, shovel, foreman] = diggers.units;
  const model = ({ name, type, quality, defense, move, range, abilities }, config, totalCost) => ({
    ...{ unitName: name, name, type, quality, defense, move, range, abilities },
    ...{ config: { optionalUpgrades: [], supplemental: null, ...config }, totalCost },
  });
  const exported = (roster, totalCost) =>
    JSON.stringify({ name: "Crew", faction: "ditch_diggers", budget: 500, totalCost, roster });

  test("the builder's export, with and without the faction file", () => {
    const vest = { optionalUpgrades: [mucker.optional_upgrades[1]] };
    const text = exported(
      [model(mucker, vest, 45), model(mucker, {}, 30), model(foreman, {}, 90), model(foreman, {}, 90)],
      255,
    );
    const alone = readRoster(text);
    expect(alone).toMatchObject({ name: "Crew", faction: "Ditch Diggers", cost: 255, problems: [] });
    expect(alone.cards.map(({ defense }) => defense)).toEqual([2, 1, 2, 2]);
    expect(alone.warnings.map(({ code }) => code)).toEqual(["no-faction"]);
    expect(readRoster(writeRoster(alone)).cards).toEqual(alone.cards);
    expect(readRoster(text, { faction })).toMatchObject({ cost: 255, problems: [{ code: "too-many" }], warnings: [] });
  });

  test("an export of whole units keeps their limits, and a stated total is not trusted", () => {
    expect(readRoster(exported([shovel, shovel, shovel, foreman], 100))).toMatchObject({
      cost: 540,
      problems: [{ code: "over-budget" }, { code: "too-many" }],
      warnings: [{ code: "cost-differs" }],
    });
  });

  const file = (fields) =>
    JSON.stringify({ format: "coffin-canyon-roster", version: 1, picks: [], ...fields }, null, 1);
  test.each([
    [{ defence: 1 }, "defence", "defense"],
    [{ abilites: ["grit"] }, "abilites", "abilities"],
    [{ Move: "fast", move: 6 }, "Move", "move"],
    [{ upgrades: [{ name: "Vest", stat_modifiers: { defence: 1 } }] }, "defence", "defense"],
  ])("a slip in the keys of a carried unit gets a warning at its line: %j", (slip, given, meant) => {
    const unit = { name: "Rat", quality: 2, cost: 5, ...slip };
    const texts = [file({ picks: [{ unit: "Rat" }], units: [unit] }), JSON.stringify({ roster: [unit] }, null, 1)];
    for (const text of texts) {
      const line = text.split("\n").findIndex((row) => row.includes(`"${given}"`)) + 1;
      const message = `"${given}" is not read. Did you mean "${meant}"?`;
      expect(readRoster(text).warnings).toMatchObject([{ code: "unread-key", message, line }]);
    }
  });

  test.each(
    [
      ["Q2\n  Q3 Brutal Blo", /r\.txt:2:3: .*Brutal Blow/],
      ["Q2\nMuckr", /r\.txt:2:1: .*Did you mean Mucker/],
      ["Mucker + Sling + sling", /takes Sling twice/],
      ["0x Mucker", /at least 1/],
      ["999999999x Mucker", /at most 1000 models/],
      ["budget: lots\nQ2", /r\.txt:1:1: .*whole number/],
      ["# nobody", /lists no units/],
      [diggersText, /wrong kind of file.*found a faction file/],
      [file({ version: 2 }), /version 2, newer than/],
      [file({ picks: [{ unit: "Mucker", cuont: 2 }] }), /r\.txt:7:13: .*Unknown key "cuont"\. Did you mean count/],
      [file({ picks: [{ unit: "Mucker", variant: "Big" }] }), /r\.txt:5:3: Mucker has no variant "Big"/],
    ].map(([text, message]) => ({ text, message })),
  )("refuses with $message", ({ text, message }) => {
    expect(() => readRoster(text, { file: "r.txt", faction })).toThrow(message);
  });
});
