import { describe, expect, test } from "vitest";
import { readNumbers, readQuantities } from "../core/index.ts";
import { diffBooks } from "../diff/diff-books.ts";
import { parseBook, readManuscript } from "../parse/parse-book.ts";
import { checkBook } from "./check-book.ts";

const BOOK = "## Stride — Passive\n\nMove +2 inches.\n\n## Loot\n\nEach side finds 3 clues.\n";
const base = parseBook(BOOK);
const stride = { id: "stride", from: "rule", reads: { inches: "inches" } };
const loot = { id: "loot", from: "rule", reads: { clues: { cue: /clue/ } } };
const plain = (text) => text.replace(/^## (\w+)/gm, (_, name) => name.toUpperCase());
const findings = (text) =>
  checkBook(readManuscript(text), { base, needs: [stride, loot] })
    .filter(({ code }) => code !== "reworded")
    .map(({ severity, code }) => `${severity} ${code}`);

describe("a number in words", () => {
  test.each([
    ["four Clues", [4]],
    ["only two critical abilities", [2]],
    ["remove one weapon property", [1]],
    ["five or six counts", [5, 6]],
    ["Quality is capped at seven.", [7]],
    ["one hundred and fifty credits", [150]],
    ["twenty five credits", [25]],
    ["a Natural Six deals damage to one model", []],
    ["the two sides and a two-handed axe", []],
    ["it suffers – 1 die", [-1]],
  ])("%s", (text, values) => {
    expect(readQuantities(text).map(({ value }) => value)).toEqual(values);
  });

  test("reaches the code from plain text", () => {
    expect(readNumbers([base, parseBook(plain(BOOK).replace("3", "four"))], loot)).toEqual({ clues: 4 });
  });
});

describe("a number put before the one that the code reads", () => {
  const edited = BOOK.replace("Move", "If no enemy is within 6 inches, move");

  test("is passed over in an overlay where it plays another role", () => {
    expect(readNumbers([base, parseBook(edited)], stride)).toEqual({ inches: 2 });
    expect(readNumbers([base, parseBook(edited.replace("+2", "+3"))], stride)).toEqual({ inches: 3 });
    expect(findings(plain(edited))).toEqual([]);
  });

  test("fails the check of the source, since a build would read it", () => {
    expect(findings(edited)).toEqual(["error ambiguous-number"]);
  });

  test("is warned of where it plays the same role", () => {
    expect(findings(plain(BOOK).replace("Move", "Climb +1 inch or move"))).toEqual(["warning ambiguous-number"]);
  });
});

test("a section of plain text that drops its number is found", () => {
  expect(findings(plain(BOOK).replace("3", "some"))).toEqual(["error missing-number"]);
});

test("an ability that loses its timing is found", () => {
  expect(findings(`${plain(BOOK).replace(" — Passive", "")}\nDUCK — Reactive\nCancel 1 hit.\n`)).toContain(
    "error missing-timing",
  );
});

test.each([
  ["Dazzled models cannot use it.", ["warning undefined-term"]],
  ["Pushed models stop, once pushed.", []],
  ["The target is STUNNED.", ["error undefined-term"]],
  ["Roll on the Mishap Table.", ["error undefined-table"]],
  ["todo: ask about it.", ["warning drafting-residue"]],
  ["If you want, I can also write the rest.", ["warning drafting-residue"]],
  ["Certainly! Below is the final version.", ["warning drafting-residue"]],
  ["Rewrite this later.", ["warning drafting-residue"]],
  ["If you want a draft horse, pay for it.", []],
])("planted: %s", (sentence, expected) => {
  expect(findings(BOOK.replace("inches.", `inches. ${sentence}`))).toEqual(expected);
});

test("an ability's name may open with a number", () => {
  const { rules } = parseBook(`${plain(BOOK)}10 GAUGE — Main Action\nDeal 2 damage.\n`);
  expect(rules.at(-1)).toMatchObject({ id: "10-gauge", timing: "main-action" });
});

describe("diff", () => {
  const told = (old, now) => diffBooks(old, now).map(({ id, kind, detail }) => `${id} ${kind}: ${detail}`);
  const split = (count) => parseBook(BOOK.replace("Each side finds 3", `See Digging.\n\n## Digging\n\nFind ${count}`));

  test("numbers that move to a rule of their own have not changed", () => {
    expect(told(base, split(3))[0]).toBe("loot wording: reworded; its numbers moved unchanged to Digging");
    expect(told(split(3), base)[0]).toBe("loot wording: reworded; its numbers came unchanged from Digging");
    expect(told(base, split(4))[0]).toBe("loot number: no longer gives 3");
  });

  test("an X in the title is a change", () => {
    expect(told(base, parseBook(BOOK.replace("Stride", "Stride(X)")))).toEqual(["stride wording: now takes X"]);
  });
});

test("a book whose headings are all in lower case is told so once", () => {
  const text = Array.from("abcdefghijkl", (letter) => `## rule ${letter}${letter}\n\nMove.\n`).join("\n");
  expect(checkBook(readManuscript(text))).toMatchObject([
    { code: "odd-case", message: expect.stringContaining("11 more") },
  ]);
});
