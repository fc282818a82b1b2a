import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importBook, openBook, parseBook } from "../index.ts";
import { readBook } from "../node/index.ts";
import { definitionsOf } from "../test-support/books.ts";

const DICTIONARY = {
  _id: "R-ABIL-K",
  title: "Ability Dictionary — K (Tricks & Trades)",
  abilities: {
    long_stride: { timing: "passive", desc_short: "Go far.", desc_long: 'Passive. Add 3" to a *brisk* Move.' },
    duck: { timing: "reaction", desc_long: "Reaction. Cancel X Successes.", notes: "Meant for 2 scouts." },
    lurk: { timing: "deployment", desc_long: "Deployment. Starts off the board." },
    wave: { timing: "once_per_round", desc_long: "Waves." },
    hum: { timing: "main_action", stub: true, desc_long: "STUB. Main Action. It hums. (Placeholder text.)" },
  },
};
const read = (text) => openBook([{ file: "k.json", text }]);
const abilities = (book) => book.rules.filter(({ kind }) => kind === "ability");

test.each([0, 2])("a dictionary indented by %i reads as a book that cites the JSON", (indent) => {
  const text = JSON.stringify(DICTIONARY, null, indent);
  const rules = abilities(read(text));
  expect(rules).toMatchObject([
    { id: "long-stride", name: "Long Stride", timing: "passive", category: "K", text: 'Add 3" to a *brisk* Move.' },
    { id: "duck", timing: "reactive", takesX: true },
    { id: "lurk", text: "Deployment. Starts off the board." },
    { id: "wave", limit: "round" },
    { id: "hum", timing: "main-action", qualifier: "Draft" },
  ]);
  const { line, column } = rules[0].quantities[0].position;
  expect(text.split("\n")[line - 1].slice(column - 1, column + 7)).toBe('3\\" to a');
});

test("import keeps every definition", () => {
  const source = { file: "k.json", text: JSON.stringify(DICTIONARY) };
  expect(definitionsOf(parseBook(importBook(source)))).toEqual(definitionsOf(parseBook(source)));
});

test.each([
  ['{\n"abilities": { "a": { "desc_long": "A." } "b": {} } }', "k.json:2:43: This dictionary's JSON is broken here."],
  ['{ "abilities": { "a": { "desc_long": "A." }', "cut off"],
  ['{ "abilities": { "a": { "timing": "passive" } } }', 'k.json:1:18: The entry "a" has no text.'],
  ['{ "units": [{ "desc_long": "A faction." }] }', "This is JSON, not a rulebook"],
  [`{ "abilities": { "a": ${"[".repeat(100_000)}`, "nested too deeply"],
])("bad JSON %# is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

const shared = process.env.COFFIN_CANYON_SHARED;

test.skipIf(!shared)("the author's dictionaries lose no entry", async () => {
  const folder = join(shared, "corpus/later-edition");
  const { rules } = await readBook(folder);
  expect(rules.filter(({ kind }) => kind === "unit-type")).toHaveLength(11);
  const files = new Set(abilities({ rules }).map(({ position }) => position.file));
  expect(files.size).toBe(11);
  for (const file of files) {
    const entries = readFileSync(file, "utf8").match(/"desc_long"/g).length;
    expect(abilities({ rules }).filter(({ position }) => position.file === file)).toHaveLength(entries);
  }
});
