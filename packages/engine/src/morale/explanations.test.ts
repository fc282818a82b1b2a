import { expect, test } from "vitest";
import { runExample } from "../examples/run-example.ts";
import { a, b, order } from "../test-support/scenes.ts";

function eventsOf(ox, elk, ...steps) {
  const { failures, steps: played } = runExample({ title: "Told", models: { ox, elk }, steps });
  expect(failures).toEqual([]);
  return played.at(-1).events;
}

test("Terror is told as the author's rule, with no ruling's mark", () => {
  const events = eventsOf(a("Q2 Terror", 10), b("Q1", 14), { activate: "ox" }, { move: [13, 10], dice: [2] });
  expect(events.filter(({ rule }) => rule === "terror").map(({ type }) => type)).toEqual(["rule", "roll", "morale"]);
  expect(events.filter(({ ruling }) => ruling)).toEqual([]);
});

test("a Panic is marked as a ruling", () => {
  const events = eventsOf(a("Q1 Grunt", 10), b("Q1", 30), order("test-morale", "ox", { dice: [1] }));
  expect(events.filter(({ type }) => type === "morale")).toMatchObject([{ morale: "panicked", ruling: "panic" }]);
});

test("a model that cannot flee is never said to be Panicked", () => {
  const events = eventsOf(a("Q1 Grunt, Immobile", 10), b("Q1", 30), order("test-morale", "ox", { dice: [1] }));
  expect(events.filter(({ type }) => type === "morale")).toMatchObject([{ morale: "shaken" }]);
});
