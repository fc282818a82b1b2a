import { readdirSync, readFileSync } from "node:fs";
import { book } from "@coffin-canyon/definitions/book";
import { book as supplementBook } from "@coffin-canyon/definitions/supplement-book";
import { facts as supplement } from "@coffin-canyon/definitions/supplement-facts";
import { attackOdds, createRules } from "@coffin-canyon/engine";
import { expect, test } from "vitest";
import { buildRoster, coverageOf, readFaction, ruleTexts } from "../index.ts";

const rules = createRules({ books: [supplement] });
const texts = ruleTexts([book, supplementBook]);
const factionOf = (unit) =>
  readFaction(JSON.stringify({ faction: "Test", units: [{ name: "Unit", quality: 3, cost: 10, ...unit }] }), { rules });

test("flags, weapon properties and a later Unit Type find the supplement's rules", () => {
  const [unit] = factionOf({ type: "Rogue", flags: ["Flying", "Bloodless"], weapon_properties: ["unstable"] }).units;
  expect(unit.types).toEqual(["rogue"]);
  expect(coverageOf(unit, texts, rules)).toEqual({ played: ["unstable-weapon", "flying", "bloodless"], reminders: [] });
});

test("an upgrade that gives Defense as a figure and as an ability gives it once", () => {
  const stitched = { name: "Stitches", cost: 10, stat_modifiers: { defense: 1 }, grants_abilities: ["witch_stitched"] };
  const faction = factionOf({ defense: 1, optional_upgrades: [stitched] });
  const [{ card }] = buildRoster({ picks: [{ unit: "Unit", upgrades: ["Stitches"] }] }, { faction, rules }).entries;
  expect(card.defense).toBe(2);
  expect(attackOdds("Q4", card, { rules }).damage).toEqual(attackOdds("Q4", "Q3 D2").damage);
});

test("an upgrade's Movement is left to an ability that gives it and more", () => {
  const horse = { name: "Horse", cost: 10, stat_modifiers: { move: 4 }, grants_abilities: ["mounted"] };
  const faction = factionOf({ move: 6, optional_upgrades: [horse] });
  const [{ card }] = buildRoster({ picks: [{ unit: "Unit", upgrades: ["Horse"] }] }, { faction, rules }).entries;
  expect([card.move, card.abilities]).toEqual([6, [{ id: "mounted" }]]);
});

test("a draft is marked as one", () => {
  expect([texts["cruel-jest"].isDraft, texts.venom.isDraft]).toEqual([true, undefined]);
});

const shared = process.env.COFFIN_CANYON_SHARED;

test.skipIf(!shared)("85% of the author's references to a defined ability play, and most units play whole", () => {
  const folder = `${shared}/corpus/factions`;
  const units = readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .flatMap((file) => readFaction(readFileSync(`${folder}/${file}`, "utf8"), { file, rules }).units);
  // Melee says only that the weapon is one, so it would flatter the count.
  const named = units.map((unit) => unit.abilities.map(({ id }) => id).filter((id) => id !== "melee"));
  const left = units.map((unit, at) => named[at].filter((id) => !coverageOf(unit, texts, rules).played.includes(id)));
  const [all, unplayed, whole] = [named.flat().length, left.flat().length, left.filter((ids) => !ids.length).length];
  console.info(`${all - unplayed} of ${all} references play, and ${whole} of ${units.length} units play whole`);
  expect(1 - unplayed / all).toBeGreaterThanOrEqual(0.85);
  expect(whole / units.length).toBeGreaterThanOrEqual(50 / 79);
});
