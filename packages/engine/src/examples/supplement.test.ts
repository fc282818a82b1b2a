import { readdirSync, readFileSync } from "node:fs";
import { book as rulebook } from "@coffin-canyon/definitions/book";
import { book } from "@coffin-canyon/definitions/supplement-book";
import { facts } from "@coffin-canyon/definitions/supplement-facts";
import { parseBook } from "@coffin-canyon/rulebook";
import { toId } from "@coffin-canyon/rulebook/core";
import { describe, expect, test } from "vitest";
import { createGame, loadGame } from "../index.ts";
import { createRules } from "../rules/rules.ts";
import { withSupplement } from "../rules/with-supplement.ts";
import { runExample } from "./run-example.ts";

const rules = createRules({ books: [facts] });
const entries = book.rules.filter(({ kind }) => kind === "ability" || kind === "unit-type");
const playing = entries.filter(({ description }) => description);

/** These name what the core rules, or the ability that they go with, do already. */
const RESTATING = ["melee", "interact", "repair", "befriend", "gas-mask", "bloodless", "thyr-overload"];

const fails = (data, rules) => !runExample(data, { rules }).passed;

describe.each(playing.map((rule) => [rule.name, rule]))("%s", (_name, { key, examples }) => {
  test("plays its examples", () => {
    expect(examples).not.toEqual([]);
    for (const { data } of examples) expect(runExample(data, { rules }).failures).toEqual([]);
  });

  test.skipIf(RESTATING.includes(key))("has an example that fails where it is only a reminder", () => {
    const muted = facts.rules.map((rule) => (rule.key === key ? { ...rule, description: undefined } : rule));
    const without = createRules({ books: [{ ...facts, rules: muted }] });
    expect(examples.some(({ data }) => fails(data, without))).toBe(true);
  });
});

test("at least 120 entries play, and a reminder earns no warning", () => {
  expect(playing.length).toBeGreaterThanOrEqual(120);
  expect(rules.warnings).toEqual([]);
});

test("the small way to its rules gives the same ones", () => {
  expect(withSupplement(facts).data).toEqual(rules.data);
});

test("it adds no ability or Unit Type that the rulebook has", () => {
  const taken = rulebook.rules.filter(({ kind }) => kind !== "section").map(({ id }) => id);
  expect(entries.filter(({ id }) => taken.includes(id))).toEqual([]);
});

test("a user's ability of the same name wins, and one that is not understood is a reminder", () => {
  const own = (text) =>
    createRules({ books: [facts, parseBook([{ file: "a.md", text: `## Tough — Passive\n\n${text}` }])] });
  const blow = (quality) => ({
    title: "Two Successes",
    models: { a: { side: "a", card: "Q3", at: [10, 10] }, b: { side: "b", card: "Q4 Tough", at: [11, 10] } },
    steps: [{ activate: "a" }, { attack: "b", dice: [4, 5, 2], expect: { b: { quality } } }],
  });
  expect(fails(blow(3), own("This model has +1 Defense."))).toBe(false);
  const unread = own("This model chews nails.");
  expect(fails(blow(2), unread)).toBe(false);
  expect(unread.warnings.map(({ code }) => code)).toEqual(["at-the-table"]);
});

test("a save carries the supplement", () => {
  const models = {
    a: { side: "a", card: "Q3 Rogue, Flying", at: [10, 10] },
    b: { side: "b", card: "Q3", at: [30, 10] },
  };
  const loaded = loadGame(JSON.parse(JSON.stringify(createGame({ models }, { rules }).save())));
  expect(loaded.rules.data.entries.flying.description).toEqual(rules.data.entries.flying.description);
});

test.each([
  ["lands in a wall", [13, 10], false],
  ["goes past its Movement", [17, 10], false],
  ["passes over thorns and an enemy with no test", [10, 16], true],
])("a flyer that %s", (_what, move, isLegal) => {
  const data = {
    title: "Flight",
    models: { harpy: { side: "a", card: "Q3 Flying", at: [10, 10] }, guard: { side: "b", card: "Q3", at: [10, 14] } },
    terrain: [
      { id: "wall", is: ["Impassable"], rect: [12, 4, 2, 12] },
      { id: "thorns", is: ["Hazardous", "Difficult"], rect: [9, 11, 2, 2] },
    ],
    steps: [{ activate: "harpy" }, isLegal ? { move, expect: { harpy: { at: move } } } : { move, refused: true }],
  };
  expect(runExample(data, { rules }).failures).toEqual([]);
});

test("the third eye reveals a Hidden enemy within 12 inches, and none beyond", () => {
  const lurker = (x) => ({ side: "b", card: "Q3 Ambush", hidden: true, at: [x, 10] });
  const data = {
    title: "The third eye",
    models: { psychic: { side: "a", card: "Q3 Third Eye Vision", at: [10, 10] }, near: lurker(23), far: lurker(25) },
    steps: [{ activate: "psychic", expect: { near: { hidden: false }, far: { hidden: true } } }],
  };
  expect(runExample(data, { rules }).failures).toEqual([]);
});

const shared = process.env.COFFIN_CANYON_SHARED;

test.skipIf(!shared)("every name in the author's dictionaries is in one of the two books", () => {
  const folder = `${shared}/corpus/later-edition`;
  const names = readdirSync(folder).flatMap((file) => {
    const data = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
    const listed = data.abilities ?? data.archetype_vault ?? data;
    return Object.keys(listed).filter((key) => typeof listed[key] === "object");
  });
  const known = [...rulebook.rules, ...book.rules].map(({ id }) => id);
  expect(names.length).toBeGreaterThan(230);
  // Fallout is the rulebook's Thyrburn Fallout.
  expect(names.map(toId).filter((id) => !known.includes(id))).toEqual(["fallout"]);
});
