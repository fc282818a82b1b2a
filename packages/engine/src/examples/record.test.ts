import { expect, test } from "vitest";
import { mendExample } from "./mend.ts";
import { recordExample } from "./record.ts";
import { runExample } from "./run-example.ts";

const table = {
  title: "A blow",
  models: { ox: { side: "a", card: "Q3", at: [10, 10] }, elk: { side: "b", card: "Q4", at: [11, 10] } },
};

test("a bare table offers the first side's models", () => {
  expect(recordExample({ ...table, steps: [] })).toMatchObject({ next: [{ activate: "ox" }], mayMove: false });
});

test("what is played becomes an example that expects it", () => {
  const { example } = recordExample({ ...table, steps: [{ activate: "ox" }, { attack: "elk", dice: [4, 2, 2, 5] }] });
  expect(example.steps).toEqual([
    { activate: "ox" },
    { attack: "elk", dice: [4, 2, 2], expect: { elk: { quality: 3 } } },
  ]);
  expect(runExample(example).passed).toBe(true);
});

test("an optional effect that comes up can be listed as it is offered", () => {
  const steps = [{ activate: "ox" }, { attack: "elk", dice: [6, 6, 6] }];
  const entry = recordExample({ ...table, steps }).offers[1].find(({ label }) => /Deadeye/.test(label))?.entry;
  const { example, result } = recordExample({ ...table, steps: [steps[0], { ...steps[1], choose: [entry] }] });
  expect(result.steps[1].events.map(({ text }) => text).join(" ")).toContain("Deadeye");
  expect(runExample(example).passed).toBe(true);
});

test("mending drops a spare die, turns a refusal round and keeps what still holds", () => {
  const steps = [
    { activate: "ox", refused: true },
    { attack: "elk", dice: [4, 2, 2, 5], expect: { elk: { quality: 2, morale: "steady" } } },
    { activate: "elk" },
  ];
  expect(mendExample({ ...table, steps }).data.steps).toEqual([
    { activate: "ox" },
    { attack: "elk", dice: [4, 2, 2], expect: { elk: { quality: 3, morale: "steady" } } },
    { activate: "elk", refused: true },
  ]);
});
