import { book } from "@coffin-canyon/definitions/book";
import { expect, test } from "vitest";
import { automation } from "./automation.ts";

/** Introductions, which give players nothing to act on. Chapter openings are left out as well. */
const INTRODUCTIONS = ["what-to-expect", "the-death-spiral", "rulings-and-names", "game-modes"];

test("every rule has a label, but for chapter openings and introductions", () => {
  const unlabelled = book.rules.filter(({ key }) => !automation[key]);
  const openings = book.rules.filter(({ depth }) => depth === 1);
  expect(unlabelled.map(({ key }) => key).sort()).toEqual([...openings.map(({ key }) => key), ...INTRODUCTIONS].sort());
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
