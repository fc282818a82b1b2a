import { readdirSync, readFileSync } from "node:fs";
import { book } from "@coffin-canyon/definitions/book";
import { book as supplementBook } from "@coffin-canyon/definitions/supplement-book";
import { facts as supplement } from "@coffin-canyon/definitions/supplement-facts";
import { compiled, createRules } from "@coffin-canyon/engine";
import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { readFaction } from "../faction/read-faction.ts";
import { nameKey } from "../names.ts";
import { buildRoster } from "../roster/build-roster.ts";
import { readRoster, writeRoster } from "../roster/roster-file.ts";
import { diggersText, factionWith } from "../test-support/diggers.ts";
import { coverageOf } from "./coverage.ts";
import { printedCard } from "./printed-card.ts";
import { ruleTexts } from "./rule-texts.ts";

const texts = ruleTexts([book]);

function upgraded(unit, upgrade) {
  const faction = readFaction(factionWith({ ...unit, optional_upgrades: [{ name: "Kit", ...upgrade }] }));
  const [entry] = buildRoster({ picks: [{ unit: "Digger", upgrades: ["Kit"] }] }, { faction }).entries;
  const { lines } = printedCard(entry, texts);
  return {
    ...entry.card,
    ids: entry.card.abilities.map(({ id }) => id),
    lines,
    said: lines.find(({ name }) => name === "Kit"),
  };
}

describe("an upgrade", () => {
  const pistols = { effect: "Replaces a sidearm with two pistols.", stat_modifiers: { range: 10 } };

  test("that replaces a sidearm leaves a longer gun its range, and says so", () => {
    expect(upgraded({ range: 6 }, pistols).range).toBe(10);
    expect(upgraded({ range: 24 }, pistols)).toMatchObject({
      range: 24,
      said: { text: expect.stringContaining("Not applied: Range 10″") },
    });
    expect(upgraded({ range: 24 }, { ...pistols, effect: "Replace weapon with pistols." }).range).toBe(10);
  });

  test.each([
    ["Replace dodge and mud_bath with sonic and brutal_blow. A loud life.", ["grit", "sonic", "brutal-blow"]],
    ["Upgrade grit to hardened.", ["dodge", "hardened"]],
    ["Gain pierce.", ["dodge", "grit", "pierce"]],
    ["Upgrade grit to true_grit.", ["dodge", "grit"]],
    ["Friends nearby gain pierce.", ["dodge", "grit"]],
  ])("that says %j leaves %j", (effect, ids) => {
    expect(upgraded({ abilities: ["dodge", "mud_bath", "grit"] }, { effect }).ids).toEqual(ids);
  });

  test("gives a stat that only its text names", () => {
    expect(upgraded({}, { effect: '+1 Defense, -1" Move.' })).toMatchObject({ defense: 3, move: 5 });
    expect(upgraded({}, { effect: "+1 Defense against fire." })).toMatchObject({
      defense: 2,
      said: { text: expect.stringContaining("Not applied") },
    });
  });

  test.each([
    ['Gain a net (Range 6"). On a hit, the target is Pinned.', { stat_modifiers: { range: 6 } }],
    ["+1 Defense. It passes tests on a 3+.", {}],
    ["Gain pierce. Its foes are Shaken.", {}],
    ["Gain pierce. It also causes Terror.", {}],
  ])("that says %j is applied in part, and says so", (effect, more) => {
    expect(upgraded({}, { effect, ...more })).toMatchObject({
      reminders: [{ name: "Kit (in part)" }],
      said: { text: expect.stringMatching(/Applied: .*not applied/), isPlayed: false },
    });
  });

  test.each([
    ["Replace dodge with sonic. A loud life.", {}],
    ['Replace weapon with a bow (Range 18").', { stat_modifiers: { range: 18 } }],
    ["Lose dodge. +1 Defense.", {}],
  ])("that says %j leaves nothing to the players", (effect, more) => {
    expect(upgraded({ abilities: ["dodge"] }, { effect, ...more })).toMatchObject({
      reminders: [],
      said: { text: expect.not.stringMatching(/not applied/i), isPlayed: true },
    });
  });

  test("that works once a game is no Passive, and gives no lasting range", () => {
    const card = upgraded(
      {},
      { effect: "Once per game: throw a keg.", stat_modifiers: { range: 8 }, grants_abilities: ["Blast(2)"] },
    );
    expect(card).toMatchObject({ range: null, ids: [] });
    expect(card.lines).toMatchObject([
      { name: "Kit", label: "Once Per Game", text: expect.stringContaining("Not applied: Range 8″, Blast") },
      { name: "Blast(2)", label: "Only with Kit", text: expect.stringContaining("2 inches") },
    ]);
  });
});

test("a card has the text of its Unit Type, abilities and flags", () => {
  const [entry] = readRoster("Q3 Leader, Fear, Gas Mask, Terrain Adaptation(Choking), Tag(Beast)").entries;
  expect(printedCard(entry, texts)).toMatchObject({
    tags: ["Beast"],
    lines: [
      { name: "Fear(6)", text: expect.stringMatching(/6 inches.*ruling/s) },
      { name: "Terrain Adaptation(Choking)" },
      { name: "Leader", label: "Unit Type", text: expect.stringMatching(/Morale.*Ruling: .*6 inches/s) },
      { name: "Gas Mask", text: expect.stringContaining("Choking") },
    ],
  });
});

test("a card says each thing once, in good English, and what a Unit Type really does", () => {
  const [rules, all] = [createRules({ books: [supplement] }), ruleTexts([book, supplementBook])];
  const unit = {
    type: "Grunt",
    flags: ["Bloodless"],
    abilities: ["impact", "witch_stitched"],
    weapon_properties: ["melee"],
    optional_upgrades: [{ name: "Toughest", effect: "Gain toughest." }],
  };
  const faction = readFaction(factionWith(unit), { rules });
  const [entry] = buildRoster({ picks: [{ unit: "Digger", upgrades: ["Toughest"] }] }, { faction, rules }).entries;
  expect(printedCard(entry, all, rules)).toMatchObject({
    tags: [],
    lines: [
      { name: "Impact(1)", text: expect.stringMatching(/1 automatic hit on.*\(The 1 is a ruling.\)\n/) },
      { name: "Witch-Stitched", text: expect.stringContaining("Add this to the figure") },
      { name: "Bloodless" },
      { name: "Toughest" },
      { name: "Grunt", text: expect.stringMatching(/test Morale on entering Tainted.*Ruling: .*Critical Failure/s) },
    ],
  });
});

test("a doubtful figure is a question, whose answer is kept", () => {
  const faction = readFaction(diggersText);
  const picks = [{ unit: "Steam Shovel", variant: "Great Shovel" }];
  const [question] = buildRoster({ picks }, { faction }).questions;
  expect(question).toMatchObject({ text: "Does Great Shovel cost 220 or 370 points?", taken: 220, isAnswered: false });
  const roster = buildRoster({ picks, answers: { [question.id]: 150 + 220 } }, { faction });
  expect(readRoster(writeRoster(roster))).toMatchObject({
    cost: 370,
    warnings: [],
    features: [{ name: "Union Rules" }],
  });
});

test("what is played is parted from the rest, and a book of one's own gives a tag its text", () => {
  const [mucker, shovel] = readFaction(diggersText).units;
  expect(coverageOf(mucker, texts)).toEqual({ played: ["grit"], reminders: [{ name: "Mud Bath", text: null }] });
  expect(coverageOf(shovel, texts)).toEqual({
    played: ["fear", "pierce", "blast", "mechan"],
    reminders: [
      { name: "Deep Bite", text: "Leaves a pit behind." },
      { name: "Cannot Be Befriended", text: null },
    ],
  });
  const own = parseBook("## Mud Bath — Passive\n\nIt wallows happily.\n");
  const rules = createRules({ books: [own] });
  const { reminders } = coverageOf(readFaction(diggersText, { rules }).units[0], ruleTexts([book, own]), rules);
  expect(reminders).toEqual([{ name: "Mud Bath", text: "It wallows happily." }]);
});

test("an ability that a book adds is played where it has a description", () => {
  const own = parseBook("## Mud Bath — Passive\n\nIt hits hard.\n");
  const { description } = compiled().data.entries["brutal-blow"];
  const described = own.rules.map((rule) => ({ ...rule, description, unread: undefined }));
  const rules = createRules({ books: [{ ...own, rules: described }] });
  expect(coverageOf(readFaction(diggersText, { rules }).units[0], texts, rules).played).toEqual(["grit", "mud-bath"]);
});

const shared = process.env.COFFIN_CANYON_SHARED;

test.skipIf(!shared)("every card of the author's factions has a text for each defined ability", () => {
  const read = (folder) =>
    readdirSync(`${shared}/corpus/${folder}`).map((file) => ({
      file,
      text: readFileSync(`${shared}/corpus/${folder}/${file}`, "utf8"),
    }));
  const dictionaries = read("later-edition");
  const [rules, all] = [createRules({ books: [supplement] }), ruleTexts([book, supplementBook])];
  const later = dictionaries.map(({ text }) => JSON.parse(text)).flatMap((data) => Object.keys(data.abilities ?? data));
  const defined = new Set([...later, ...book.rules.filter(({ timing }) => timing).map(({ id }) => id)].map(nameKey));
  let found = 0;
  for (const { file, text } of read("factions")) {
    const faction = readFaction(text, { file, rules });
    expect(faction.warnings.filter(({ code }) => code === "unread-key")).toEqual([]);
    for (const { name, abilities, weapon_properties = [], optional_upgrades = [] } of JSON.parse(text).units) {
      const picks = [{ unit: name }, { unit: name, upgrades: optional_upgrades.map((one) => one.name) }];
      const [plain, laden] = buildRoster({ picks }, { faction, rules }).entries.map((entry) =>
        printedCard(entry, all, rules),
      );
      const printed = plain.lines.filter((line) => line.text).map((line) => nameKey(line.name.replace(/\(\d+\)$/, "")));
      const wanted = [...abilities, ...weapon_properties]
        .map((one) => nameKey(one.name ?? one))
        .filter((key) => defined.has(key));
      expect(printed, name).toEqual(
        expect.arrayContaining(wanted.filter((key) => key !== "melee" && key !== "ranged")),
      );
      expect(laden.lines.map((line) => line.text).join(), name).not.toMatch(/not supplied|\bX\b/);
      found += wanted.length;
    }
  }
  expect(found).toBeGreaterThan(100);
});
