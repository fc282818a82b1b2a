import { book } from "@coffin-canyon/definitions/book";
import { expect, test } from "vitest";
import { automation } from "./automation.ts";

// An editor may add a plain section without touching code, and it then has no label.
test("every ability, trait, Unit Type, Canyon State and game mode has a label", () => {
  expect(book.rules.filter(({ key, kind }) => kind !== "section" && !automation[key])).toEqual([]);
});

test("every label belongs to a rule", () => {
  expect(Object.keys(automation).filter((key) => !book.rules.some((rule) => rule.key === key))).toEqual([]);
});

test("a rule that has code lists the rulings that stand beside it", () => {
  const unlisted = book.rulings.filter(({ id, rule }) => {
    const label = automation[rule];
    return label && label.level !== "table" && !label.rulings.includes(id);
  });
  expect(unlisted.map(({ id }) => id)).toEqual([]);
});

test("a rule that is not wholly played says what is left to the players", () => {
  const silent = Object.entries(automation).filter(
    ([, { level, note }]) => level !== "automated" && !note?.includes("Players judge"),
  );
  expect(silent).toEqual([]);
});
