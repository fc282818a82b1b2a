import { readdirSync, readFileSync } from "node:fs";
import { createRules, defineAbility } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { diggersText, factionWith } from "../test-support/diggers.ts";
import { readFaction } from "./read-faction.ts";

const unitWith = (fields) => readFaction(factionWith(fields)).units[0];
const unknownNames = (unit) => unit.unknown.map(({ name }) => name);

describe("names", () => {
  test("an upgrade gives the text of the ability that bears its name, and of no other", () => {
    const upgrade = { name: "Tin-Lined", desc_short: "Sheds rain.", grants_abilities: ["tin_lined", "rattle"] };
    const units = [
      { name: "Mucker", quality: 2, optional_upgrades: [upgrade] },
      { name: "Tinker", quality: 2, abilities: ["tin_lined"] },
    ];
    const [mucker, tinker] = readFaction(JSON.stringify({ units })).units;
    const described = { name: "tin_lined", text: "Sheds rain.", supplied: true };
    expect(mucker.upgrades[0].unknown).toMatchObject([described, { name: "rattle", supplied: false }]);
    expect(tinker.unknown).toMatchObject([described]);
  });

  test.each([
    ["brutal_blow", { id: "brutal-blow" }],
    ["Brutal Blow", { id: "brutal-blow" }],
    [{ name: "Pinning Shot", effect: "Pins." }, { id: "pinning-shot" }],
    ["Impact(3)", { id: "impact", x: 3 }],
    ['Blast (4")', { id: "blast", x: 4 }],
    ["armored_2", { id: "armored", x: 2 }],
    ['Fast (+2 Move = 8" total)', { id: "fast" }],
    ["Overburn", { id: "thyrburn" }],
  ])("%j is an ability", (written, ability) => {
    expect(unitWith({ abilities: [written] })).toMatchObject({ abilities: [ability], unknown: [] });
  });

  test.each([
    "brutal_pierce",
    "Piercing",
    "suppression",
    "savage_fear",
    "tough",
    "Tough(2)",
    "Dodge(2)",
    "constructor",
    "ハンマー",
  ])("%s is not guessed at", (name) => {
    const unit = unitWith({ abilities: [name] });
    expect(unit.abilities).toEqual([]);
    expect(unit.unknown).toEqual([{ name, kind: "ability", text: "Text not supplied.", supplied: false }]);
  });

  test("a custom ability makes a name known", () => {
    const rules = createRules({ abilities: [defineAbility({ name: "Mud Bath", text: "This model wallows." })] });
    const [mucker] = readFaction(diggersText, { rules }).units;
    expect(mucker).toMatchObject({ abilities: [{ id: "grit" }, { id: "mud-bath" }], unknown: [] });
  });

  test("weapon properties, flags, types and ranges carry over", () => {
    const [mucker, shovel, foreman] = readFaction(diggersText).units;
    expect(mucker).toMatchObject({ types: ["grunt"], range: null, abilities: [{ id: "grit" }] });
    expect(unknownNames(mucker)).toEqual(["mud_bath"]);
    expect(foreman.range).toBeNull();
    expect(shovel).toMatchObject({
      types: [],
      range: 6,
      abilities: [{ id: "fear" }, { id: "pierce" }, { id: "blast", x: 2 }],
      flags: ["mechan"],
      otherFlags: ["CannotBeBefriended"],
      unknown: [
        { name: "Vehicle", kind: "unit-type" },
        { name: "deep_bite", text: "Leaves a pit behind." },
      ],
      specialRules: [{ name: "Boiler", text: "Needs Coal." }],
    });
  });

  test("an older file gives texts beside its abilities, and its name in its units", () => {
    const old = {
      name: "Old",
      faction: "Diggers",
      quality: 2,
      weapon_effects: [{ name: "Long Haft", effect: "Reaches." }],
    };
    const faction = readFaction(
      JSON.stringify({ units: [old, { name: "Young", quality: 2, abilities: ["long_haft"] }] }),
    );
    expect(faction.name).toBe("Diggers");
    expect(faction.units.map(({ unknown }) => unknown[0].text)).toEqual(["Reaches.", "Reaches."]);
  });
});

describe("differences and final values", () => {
  const read = (unit, list, option) => {
    const { variants, upgrades } = unitWith({ ...unit, [list]: [{ name: "Other", ...option }] });
    const { readings } = variants[0] ?? upgrades[0];
    return Object.fromEntries(readings.map(({ field, to, ambiguous }) => [field, ambiguous ? `${to}?` : to]));
  };

  test.each([
    [
      { quality: 5, cost: 180 },
      { cost: 230, stat_modifiers: { quality: 6 } },
      { quality: 6, cost: "230?" },
    ],
    [{}, { cost: 25, quality: 4 }, { quality: 4, cost: 125 }],
    [{}, { cost: 80, quality: 5, defense: 5 }, { quality: 5, defense: 5, cost: 180 }],
    [
      {},
      { cost: -40, stat_modifiers: { quality: 2, defense: 1, move: 4 } },
      { quality: "2?", defense: "1?", move: "4?", cost: 60 },
    ],
    [{}, { cost: -50, stat_modifiers: { quality: -2, move: 1 } }, { quality: 1, move: "7?", cost: 50 }],
    [{ defense: 4 }, { effect: "+1 Defense.", stat_modifiers: { defense: 1 } }, { defense: 5 }],
    [{ defense: 4 }, { effect: "+1 Defense.", stat_modifiers: { defense: 5 } }, { defense: 5 }],
    [{}, { effect: '+4" Move.', stat_modifiers: { move: 4, cost: 10 } }, { move: 10, cost: 110 }],
    [{}, { stat_modifiers: { move: 4, cost: 10 } }, { move: "10?", cost: 110 }],
    [{}, { stat_modifiers: { move: 7, range: 12 } }, { move: 7, range: 12 }],
    [{}, { stat_modifiers: { quality: -5 } }, { quality: "1?" }],
  ])("a variant of %j with %j", (unit, option, figures) => {
    expect(read(unit, "supplemental_abilities", option)).toEqual(figures);
  });

  test.each([
    [{ defense: 1 }, { cost: 200, stat_modifiers: { defense: 1 } }, { defense: 2, cost: 300 }],
    [{ defense: 4 }, { stat_modifiers: { defense: 5 } }, { defense: 5 }],
    [{ range: 18 }, { stat_modifiers: { range: 24 } }, { range: 24 }],
    [{ range: 12 }, { effect: '+6" range.', stat_modifiers: { range: 6 } }, { range: 18 }],
    [{ quality: 6 }, { stat_modifiers: { quality: 1 } }, { quality: "6?" }],
  ])("an upgrade of %j with %j", (unit, option, figures) => {
    expect(read(unit, "optional_upgrades", option)).toEqual(figures);
  });

  test.each([
    [{ effect: "Lose abilities: grit and mud_bath. Gain nothing." }, ["grit", "Mud Bath"]],
    [{ cost: -10, abilities: ["dodge"] }, ["grit", "Mud Bath"]],
    [{ cost: 10, abilities: ["dodge"] }, []],
    [{ cost: -10, abilities: ["dodge", "fast"] }, []],
  ])("a variant with %j loses %j", (option, loses) => {
    const variants = [{ name: "Other", ...option }];
    const unit = unitWith({ abilities: ["grit", "Mud Bath", "dodge"], supplemental_abilities: variants });
    expect(unit.variants[0].loses).toEqual(loses);
  });

  test("Quality stays within 1 to 6, whatever is written", () => {
    const lists = fc.constantFrom("optional_upgrades", "supplemental_abilities");
    const property = fc.property(
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: -9, max: 12 }),
      lists,
      (quality, written, list) => {
        expect(String(read({ quality }, list, { stat_modifiers: { quality: written } }).quality)).toMatch(/^[1-6]\??$/);
      },
    );
    fc.assert(property, { seed: 6 });
  });

  test("an ambiguous figure is a warning at its variant", () => {
    const line = diggersText.split("\n").findIndex((text) => text.includes("Great Shovel"));
    expect(readFaction(diggersText, { file: "d.json" }).warnings).toMatchObject([
      {
        code: "ambiguous-figure",
        file: "d.json",
        line,
        message: expect.stringContaining("Does Great Shovel cost 220 or 370 points?"),
      },
    ]);
  });
});

describe("files edited by hand", () => {
  test("a byte order mark, comments and trailing commas read like a clean file", () => {
    const untidy = `\uFEFF// ours\n${diggersText.replace('"mud_bath"', '"mud_bath", /* more */').replace(/\n/g, "\r\n")}`;
    expect(readFaction(untidy).units).toEqual(readFaction(diggersText).units);
  });

  test("keys read in any letter case, and a near miss is told", () => {
    const written = {
      Name: "A",
      Quality: 2,
      Defence: 1,
      Move: 5,
      Range: 12,
      Cost: 40,
      Unique: true,
      Abilities: ["dodge"],
    };
    const { units, warnings } = readFaction(JSON.stringify({ Units: [{ ...written, weapon_propertys: [] }] }));
    expect(units[0]).toMatchObject({
      defense: 1,
      range: 12,
      cost: 40,
      limits: { unique: true },
      abilities: [{ id: "dodge" }],
    });
    expect(warnings).toMatchObject([{ message: expect.stringContaining('Did you mean "weapon_properties"') }]);
    expect(() => unitWith({ Range: 12 })).toThrow(/"Range" gives "range" a second time/);
  });

  test("what stands in brackets after an ability is kept", () => {
    const abilities = ["terrain_adaptation(choking)", "Terrain Adaptation (Burning)", "Blast(2.5)", "dodge (in melee)"];
    expect(unitWith({ abilities })).toMatchObject({
      adaptations: ["choking", "burning"],
      abilities: [{ id: "terrain-adaptation" }, { id: "blast", x: 2.5 }, { id: "dodge" }],
      specialRules: [{ text: "in melee" }],
    });
  });

  const unit = '{ "name": "A", "quality": 2 }';
  test.each(
    [
      [`{ "units": [\n  ${unit}\n  ${unit}\n] }`, "3:3", /comma is missing/],
      [`{ "units": [] }\n${unit}`, "2:1", /after the closing brace/],
      [`{ "units": [] },\n${unit}`, "1:16", /move it inside the "units" list/],
      ['{ "units": [{ "name": "A",\n "quality": 2,\n "quality": 3 }] }', "3:2", /Duplicate key "quality": line 2/],
      [`{ "units": [\n${unit},\n${unit}] }`, "3:11", /Duplicate unit "A": line 2/],
      ['{ "units": [{ "name": "A",\n "quality": "two" }] }', "2:13", /"quality" must be a number, not the text "two"/],
      [
        '{ "units": [{ "name": "A", "quality": 2,\n "defense": null }] }',
        "2:13",
        /"defense" must be a number, and is empty/,
      ],
      ['{ "units": [{ "name": "A",\n "quality": 2.5 }] }', "2:13", /whole number/],
      ['{ "units": [\n{ "name": "A" }] }', "2:1", /"quality" is missing/],
      ['{ "units": [{ "name": "A", "quality": 2, "abilities": [\n{ "effect": "?" }] }] }', "2:1", /"name" is missing/],
      ['{ "units": [{ "name": "A", "quality": 2, "abilities": [\n7] }] }', "2:1", /must be text or an object, not 7/],
      ['{ "units": [{ "name": "A\n" }] }', "1:23", /closing quote/],
      [`{ "units": [${unit}`, "1:42", /ends too soon/],
      ['\n{ "locations": [] }', "2:1", /wrong kind of file.*keys locations/],
      ['{ "roster": [] }', "1:1", /wrong kind of file.*builder/],
      ["[1]", "1:1", /wrong kind of file/],
      ["// an app\nwindow.app = {};", "2:1", /wrong kind of file/],
      [" ", "1:1", /empty/],
      [`{ "units": [{ "name": "A", "quality": 2, "abilities":\n[${'"x",'.repeat(201)}] }] }`, "2:1", /at most 200/],
      ["[".repeat(100_000), "1:65", /nest more than 64/],
      ["[}".repeat(100_000), "1:129", /nest more than 64/],
    ].map(([text, place, cause]) => ({ text, place, cause })),
  )("$cause at $place", ({ text, place, cause }) => {
    expect(() => readFaction(text, { file: "f.json" })).toThrow(`f.json:${place}: `);
    expect(() => readFaction(text)).toThrow(cause);
  });

  test("any slip of the keys gives a faction or an error with a place", () => {
    const slip = fc.tuple(
      fc.nat(diggersText.length),
      fc.nat(12),
      fc.constantFrom("", ",", '"', "{", "]", "null", "/*"),
    );
    const property = fc.property(slip, ([at, cut, typed]) => {
      try {
        readFaction(diggersText.slice(0, at) + typed + diggersText.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.place.line).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});

const shared = process.env.COFFIN_CANYON_SHARED;

test.skipIf(!shared)("the author's files keep every unit and every ability", () => {
  const letters = (name) => name.toLowerCase().replace(/[^a-z]/g, "");
  const files = readdirSync(`${shared}/corpus/factions`);
  expect(files.length).toBeGreaterThan(0);
  for (const file of files) {
    const text = readFileSync(`${shared}/corpus/factions/${file}`, "utf8");
    const { units } = readFaction(text, { file });
    for (const [index, { name, quality, defense, move, cost, abilities, type }] of JSON.parse(text).units.entries()) {
      const unit = units[index];
      expect(unit).toMatchObject({ name, quality, defense, move, cost });
      const kept = [...unit.types, ...unit.abilities.map(({ id }) => id), ...unknownNames(unit)].map(letters);
      expect(kept).toEqual(expect.arrayContaining([type, ...abilities].map((one) => letters(one.name ?? one))));
    }
  }
});

describe("a file that has been on a journey", () => {
  const text =
    '{\n  "faction": "Diggers",\n  "units": [{ "name": "Mucker", "quality": 2, "defense": 0, "move": 6, "cost": 30 }]\n}';

  test("non-breaking spaces read as spaces", () => {
    expect(readFaction(text.replaceAll(" ", "\u00a0"))).toEqual(readFaction(text));
  });

  test("garbled encoding is named at its place", () => {
    const { warnings } = readFaction(text.replace("Diggers", "Digâ€™s"));
    expect(warnings).toMatchObject([{ code: "garbled-encoding", line: 2, column: 18 }]);
  });

  test("one cut off inside a name is said to end too soon", () => {
    expect(() => readFaction(text.slice(0, text.indexOf("cker")))).toThrow(/ends too soon/);
  });
});

test("a file's bytes, in place of its text, are refused in plain words", () => {
  expect(() => readFaction(Buffer.from("{}"), { file: "a.json" })).toThrow(/a\.json.*Give the file's text/);
});
