import { expect, test } from "vitest";
import { runExample } from "../examples/run-example.ts";

// Shorthand for examples. Every step pins its dice, so a step that lists none asserts that nothing is rolled.

const onSide =
  (side) =>
  (card, x, y = 10, more = {}) => ({ side, card, at: [x, y], ...more });

/** A model of side `a` or `b`, on the line y = 10 unless told otherwise. */
export const [a, b] = [onSide("a"), onSide("b")];

/** An enemy that keeps the game going from out of the way. */
export const far = b("Q3", 40, 40);

/** Terrain across the line y = 10. */
export function strip(id, is, x, width, more = {}) {
  return { id, is, rect: [x, 8, width, 4], ...more };
}

export const END = { end: "activation" };

/** A whole activation. */
export function turn(model, ...steps) {
  return [{ activate: model }, ...steps, END];
}

/** An order from the Game Warden, which sets off a rule with no other model's help. */
export function order(what, model, step = {}) {
  return { warden: { do: what, model }, ...step };
}

/** Declares a test that plays these steps as an example. */
export function scene(title, { rules, ...setup }, ...steps) {
  test(title, () => expect(runExample({ title, ...setup, steps: steps.flat() }, { rules }).failures).toEqual([]));
}
