import { describe, expect, test } from "vitest";
import { lookUp } from "../core/index.ts";
import { authorsText, graveCoffinsText, PLAIN, sources } from "../test-support/books.ts";
import { parseBook } from "./parse-book.ts";

const KINDS = ["ability", "trait", "unit-type", "canyon-state", "game-mode"];
const ids = (book, kind) => book.rules.filter((rule) => rule.kind === kind).map(({ id }) => id);
const rule = (book, key) => book.rules.find((each) => each.key === key);
const book = parseBook(sources);

test("rules-source has the rulebook's 72, 7, 9, 9 and 5", () => {
  expect(KINDS.map((kind) => ids(book, kind).length)).toEqual([72, 7, 9, 9, 5]);
  expect(rule(book, "armored")).toMatchObject({ timing: "passive", category: "D", takesX: true });
  expect(rule(book, "panic-fire")).toMatchObject({ timing: "reactive", limit: "round" });
  expect(rule(book, "canyon-state/lawless").qualifier).toBe("Shine Riders");
});

test("plain text is read by its structure, whatever the names", () => {
  const plain = parseBook(PLAIN);
  expect(KINDS.map((kind) => ids(plain, kind))).toEqual([
    ["long-stride", "lasso", "duck", "last-word"],
    ["briny", "crusted"],
    ["drover", "pilgrim", "smith"],
    ["dry", "flooded"],
    ["raid", "siege"],
  ]);
  expect(rule(plain, "long-stride")).toMatchObject({
    name: "Long Stride",
    category: "A",
    limit: "activation",
    quantities: [
      { value: 3, unit: "inches", position: { line: 23, column: 8 } },
      { value: -1, unit: "dice" },
    ],
  });
});

test("a ruling keeps its numbers, options and reason apart from its rule", () => {
  const text = [
    "## Duck — Reactive\n\nCancel 1 Success.\n",
    "> **Provisional ruling `low-walls`.** It works within 2 inches.\n>",
    "> - `never`: not at all.\n> - `always` (default): as said.\n>",
    "> *Why:* 9 in 10 tables play it so.",
  ].join("\n");
  const parsed = parseBook({ file: "duck.md", text });
  expect(rule(parsed, "duck")).toMatchObject({
    text: "Cancel 1 Success.",
    quantities: [{ value: 1 }],
    rulings: ["low-walls"],
  });
  expect(parsed.rulings).toMatchObject([
    {
      rule: "duck",
      provisional: true,
      text: "It works within 2 inches.",
      options: [{ id: "always" }, { id: "never" }],
      reason: "9 in 10 tables play it so.",
      quantities: [{ value: 2, position: { file: "duck.md", line: 5, column: 55 } }],
    },
  ]);
});

test("terms link to their rules, and ordinary words do not", () => {
  const parsed = parseBook(
    [
      "# Book",
      "## Fast — Passive\n\nGo.",
      "## Hero\n\nA Hero may be **Winded**.",
      "## Running\n\nFast horses run fast, and so do fast dogs. Heroes with Fast are never Winded.",
    ].join("\n\n"),
  );
  const links = rule(parsed, "running").blocks[0].spans.filter((span) => span.rule);
  expect(links.map(({ text, rule }) => [text, rule])).toEqual([
    ["Heroes", "hero"],
    ["Fast", "fast"],
    ["Winded", "hero"],
  ]);
  expect(rule(book, "fearless").references).toEqual(expect.arrayContaining(["fear", "terror", "dread-aura"]));
});

test("HTML stays text", () => {
  const text = "<script>alert(1)</script> and <b onclick=x>bold</b>";
  expect(rule(parseBook(`## Trap\n\n${text}`), "trap").blocks).toEqual([{ type: "paragraph", spans: [{ text }] }]);
});

test.each([
  ["BRUTAL_blow", "brutal-blow"],
  ["Armored(2)", "armored"],
  ["overburn", "thyrburn"],
  ["Rabble", "grunt"],
  ["heroes", "hero"],
  ["haunted", "haunted"],
  ["canyon-state/haunted", "canyon-state/haunted"],
])("%s is looked up as %s", (term, key) => {
  expect(lookUp(book, term).rules[0].key).toBe(key);
});

describe.skipIf(!authorsText)("the authors' own texts", () => {
  test("Coffin Canyon gives the rules, timings and limits of rules-source", () => {
    const listed = ({ rules }) =>
      rules
        .filter(({ kind }) => kind !== "section")
        .map(({ key, kind, timing, category, limit, takesX }) => ({ key, kind, timing, category, limit, takesX }))
        .sort((a, b) => a.key.localeCompare(b.key));
    expect(listed(parseBook(authorsText))).toEqual(listed(book));
  });

  test("Grave Coffins gives its D8 list and its table", () => {
    const grave = parseBook(graveCoffinsText);
    expect(rule(grave, "set-up").tables[0].rows).toHaveLength(8);
    expect(rule(grave, "set-up").tables[0].rows[2]).toEqual(["3", "Bandits"]);
    expect(rule(grave, "common-enemies-grave-robbers").tables[0].rows).toHaveLength(3);
    expect(rule(grave, "reward").quantities.map(({ value }) => value)).toEqual([50, 10]);
  });
});
