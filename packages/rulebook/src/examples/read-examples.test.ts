import { expect, test } from "vitest";
import { parseBook } from "../parse/parse-book.ts";
import { positionOfPath, readExamples } from "./read-examples.ts";

test("each document is an example, and a path into it has a place", () => {
  const text =
    "# a note\r\ntitle: One\r\n---\r\n---\r\ntitle: “Two”\r\nsteps:\r\n  - activate: a\r\n    dice: [4, 5]\r\n";
  const examples = readExamples(text, "a.yaml");
  expect(examples.map(({ title, position }) => [title, position.line])).toEqual([
    ["One", 2],
    ["Two", 5],
  ]);
  expect(positionOfPath(examples[1], ["steps", 0, "dice", 1])).toEqual({ file: "a.yaml", line: 8, column: 15 });
  expect(positionOfPath(examples[1], ["steps", 0, "nothing"])).toMatchObject({ line: 7, column: 5 });
});

test("an example in Markdown is placed in its file", () => {
  const [example] = parseBook({ file: "a.md", text: "# A\n\n```example\ntitle: One\nfirst: b\n```\n" }).rules[0]
    .examples;
  expect(example.data).toEqual({ title: "One", first: "b" });
  expect(positionOfPath(example, ["first"])).toEqual({ file: "a.md", line: 5, column: 1 });
});

test("an example indented under a list item is still one", () => {
  const [example] = parseBook({ file: "a.md", text: "# A\n\n- Item\n  ```example\n  title: One\n  ```\n" }).rules[0]
    .examples;
  expect(example).toMatchObject({ title: "One", position: { line: 5, column: 3 } });
});

const bomb = [..."bcdefgh"].map((name, at) => `${name}: &${name} [${`*${"abcdefg"[at]},`.repeat(9)}]`).join("\n");

test.each([
  ["broken YAML", "title: One\nsteps: [1, 2\nmodels: {", /^a\.yaml:3:\d+: This is not valid YAML/],
  ["a repeated key", "title: One\ntitle: Two", /^a\.yaml:2:1: .*unique/],
  ["deep nesting", "[".repeat(100_000), /nested too deeply/],
  ["an alias that holds itself", "a: &a [*a]", /nested too deeply/],
  ["aliases that multiply", `a: &a [1]\n${bomb}`, /aliases expand/],
  ["a huge example", `steps:\n${"  - end: activation\n".repeat(5000)}`, /in one example/],
  ["a huge file", "a".repeat(1_000_001), /characters of YAML/],
])("%s is refused", (_, text, message) => {
  expect(() => readExamples(text, "a.yaml")).toThrow(message);
});

test.each([
  ["two", "steps:\n\t- attack: ranger\n\t\tdice: [4]\n"],
  ["four", "steps:\n  - attack: ranger\n\tdice: [4]\n"],
])("a tab may stand for %s spaces", (_, text) => {
  expect(readExamples(text, "tabs.yaml")[0].data).toEqual({ steps: [{ attack: "ranger", dice: [4] }] });
});

test("a merge key brings in another model's keys", () => {
  const text = "title: Twins\nmodels:\n  sheriff: &sheriff { side: a, card: Q4 }\n  twin: { <<: *sheriff, side: b }\n";
  expect(readExamples(text, "a.yaml")[0].data.models.twin).toEqual({ side: "b", card: "Q4" });
});
