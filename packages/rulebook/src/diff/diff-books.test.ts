import { expect, test } from "vitest";
import { importBook } from "../import.ts";
import { parseBook } from "../parse/parse-book.ts";
import { authorsText, definitionsOf, PLAIN, sources } from "../test-support/books.ts";
import { diffBooks } from "./diff-books.ts";

const BOOK = "## Fast — Passive\n\nOnce per round, move 2 inches and roll +1 die, or pull one model 4 inches.\n";
const changesTo = (from, to) => diffBooks(parseBook(BOOK), parseBook(BOOK.replace(from, to)));

test.each([
  ["2 inches", "3 inches", ["number: 2 → 3 inches"]],
  ["+1 die", "+2 dice", ["number: 1 → 2 dice"]],
  ["+1 die", "−1 die", ["number: 1 → −1 die"]],
  ["one model", "two models", ["number: 1 → 2"]],
  [/2( inches.*)4/, "4$12", ["number: 2 → 4 inches; 4 → 2 inches"]],
  ["2 inches", "two inches", []],
  ["2 inches", "2”", []],
  ["one model", "1 model", []],
  ["Fast —", "Fast(X) -", ["wording: now takes X"]],
  ["Passive", "Reactive", ["timing: Passive → Reactive"]],
  ["per round", "per game", ["timing: once per round → once per game", "wording: reworded"]],
  ["move 2 inches and roll +1 die", "roll +1 die and walk 2 inches", ["wording: reworded"]],
  [" and roll +1 die", "", ["number: no longer gives 1 die", "wording: reworded"]],
  ["Fast", "Quick", ["added: new ability", "removed: ability removed"]],
])("%s changed to %s", (from, to, expected) => {
  expect(changesTo(from, to).map(({ kind, detail }) => `${kind}: ${detail}`)).toEqual(expected);
});

test.skipIf(!authorsText)("our abilities and traits differ from the author's in wording only", () => {
  const changes = diffBooks(parseBook(authorsText), parseBook(sources)).filter(
    ({ of }) => of === "ability" || of === "trait",
  );
  expect(changes.filter(({ kind }) => kind !== "wording")).toEqual([]);
  expect(changes).toHaveLength(72 + 7);
});

test.each([PLAIN, ...(authorsText ? [authorsText] : [])])("import %# keeps every line and every definition", (text) => {
  const files = importBook({ file: "a.txt", text });
  const letters = (line) => line.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const written = new Set(files.flatMap((file) => file.text.split("\n").map(letters)));
  expect(text.split("\n").filter((line) => !written.has(letters(line)))).toEqual([]);
  expect(definitionsOf(parseBook(files))).toEqual(definitionsOf(parseBook(text)));
  expect(parseBook(files).format).toBe("markdown");
});
