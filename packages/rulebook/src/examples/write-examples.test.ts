import { expect, test } from "vitest";
import { readExamples } from "./read-examples.ts";
import { printExample, reprintExample } from "./write-examples.ts";

const YAML = `title: A blow # mine
models:
  ox:    { side: a, card: "Q3", at: [1, 1] }
steps:
  - attack: elk
    dice: [4, 2]
    expect:
      elk: { quality: 2 }
  - { move: [2, 2], refused: true }`;
const [example] = readExamples(YAML, "a.yaml");
const withSteps = (...steps) => ({ ...example.data, steps });

test("only what differs is rewritten", () => {
  const data = withSteps({ attack: "elk", refused: true, expect: { elk: { quality: 3 } } }, { move: [2, 2] });
  expect(reprintExample(example, data)).toBe(
    YAML.replace(", refused: true", "").replace("dice: [4, 2]", "refused: true").replace("quality: 2", "quality: 3"),
  );
});

test("where the layout cannot be kept, the data still is", () => {
  const [anchored] = readExamples("title: T\nsteps:\n  - dice: &d [1]\n  - dice: *d\n", "a.yaml");
  const data = { title: "T", steps: [{ dice: [2, 3] }, { dice: [1] }] };
  expect(readExamples(reprintExample(anchored, data), "a.yaml")[0].data).toEqual(data);
  const shorter = withSteps({ attack: "elk" });
  expect(readExamples(reprintExample(example, shorter), "a.yaml")[0].data).toEqual(shorter);
});

test.each(["true", "12", "a: b", "# no", "```", 'say "hi"', "null", "ends in a space "])("%s stays text", (text) => {
  const data = { title: text, models: { [text]: { card: text } }, steps: [{ activate: text }] };
  expect(readExamples(printExample(data), "a.yaml")[0].data).toEqual(data);
});
