import { book } from "@coffin-canyon/definitions/grave-coffins-book";
import { describe, expect, test } from "vitest";
import { isExample, runExample } from "../index.ts";

describe("the book", () => {
  const rules = book.rules.filter(({ depth }) => depth > 1);

  test("has an example under each of its ten rules", () => {
    expect(rules).toHaveLength(10);
    expect(rules.filter(({ examples }) => examples.length === 0)).toEqual([]);
  });

  test.each(rules.flatMap(({ examples }) => examples))("$title", ({ data }) => {
    expect(isExample(data)).toBe(true);
    expect(runExample(data).failures).toEqual([]);
  });

  test("tells a refused step without an id", () => {
    const refusals = rules
      .flatMap(({ examples }) => examples.flatMap(({ data }) => runExample(data).steps))
      .flatMap((step) => step.events)
      .filter(({ text }) => text.startsWith("Refused."));
    expect(refusals.map(({ ruling }) => ruling)).toContain("three-four-heroes");
    expect(refusals.filter(({ text }) => /[a-z]-[a-z]/.test(text))).toEqual([]);
  });

  test("has every rule and ruling that the examples' events cite", () => {
    const events = rules
      .flatMap(({ examples }) => examples.flatMap(({ data }) => runExample(data).steps))
      .flatMap((step) => step.events);
    expect(book.rules.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...new Set(events.map(({ rule }) => rule))]),
    );
    expect(book.rulings.map(({ id }) => id)).toEqual(
      expect.arrayContaining([...new Set(events.flatMap(({ ruling }) => ruling ?? []))]),
    );
  });
});

const example = (...steps: object[]) => ({ title: "t", board: { tile: ["...", "...", "..."] }, steps });

test.each([
  ["a wrong expectation", { do: "centre", expect: { spaces: ["A1"] } }, ["steps", 0, "expect", "spaces"]],
  ["a fact that the step does not give", { do: "centre", expect: { save: null } }, ["steps", 0, "expect", "save"]],
  ["a die left over", { do: "place", dice: [1, 1, 1, 4] }, ["steps", 0, "dice"]],
  ["a missing die, even if a refusal is expected", { do: "place", dice: [1], refused: true }, ["steps", 0, "dice"]],
  ["a legal step marked as refused", { do: "centre", refused: true }, ["steps", 0, "refused"]],
  ["an illegal step", { do: "lay", coffin: 1, direction: "north" }, ["steps", 0]],
])("%s fails the example", (_, step, path) => {
  expect(runExample(example(step))).toMatchObject({ passed: false, failures: [{ path }] });
});

test.each([
  [example({ do: "plce" }), ["steps", 0, "do"], /Did you mean place/],
  [example({ do: "constructor" }), ["steps", 0, "do"], /no step/],
  [example({ do: "cover", target: "A1", shoter: "B1" }), ["steps", 0, "shoter"], /Did you mean shooter/],
  [example({ do: "centre", expect: { spacs: [] } }), ["steps", 0, "expect", "spacs"], /Did you mean spaces/],
  [example(), ["steps"], /needs a step/],
  [{ ...example({ do: "centre" }), board: { tile: ["..?"] } }, ["board", "tile"], /Row 1, column 3/],
  [{ ...example({ do: "centre" }), rulings: { "reward-gold": "none" } }, ["rulings"], /each-coffin or flat/],
  [
    { title: "t", mission: { heroes: 2 }, steps: [{ do: "clue", board: { tile: ".", models: ["B1"] } }] },
    ["steps", 0, "board", "models", 0],
    /not on the floor/,
  ],
  [{ title: "t", steps: [{ do: "centre" }] }, [], /either/],
  [null, [], /must be an object/],
])("a malformed example is refused with its path (%#)", (data, path, reason) => {
  expect(() => runExample(data)).toThrow(
    expect.objectContaining({ place: { path }, reason: expect.stringMatching(reason) }),
  );
});
