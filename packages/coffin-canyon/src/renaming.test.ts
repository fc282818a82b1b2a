import { expect, test } from "vitest";
import { runExample } from "./examples.ts";
import { createRules } from "./index.ts";
import { parseBook } from "./parser.ts";

const rules = createRules({
  books: [
    parseBook(`## Bodyguard — Reactive

*Formerly Guard.*

When a melee attack targets an Adjacent friend, this model may become the target in its place.

## Sight In — Main Action

*Formerly Aim.*

This model gets +1 die on its next ranged attack.
`),
  ],
});

test.each(["Guard", "Bodyguard"])("an example chooses a renamed rule as %s", (name) => {
  const models = {
    wolf: { side: "a", card: "Q2", at: [10, 10] },
    lamb: { side: "b", card: "Q3", at: [11, 10] },
    dog: { side: "b", card: `Q3 ${name}`, at: [12, 10] },
  };
  const bite = { attack: "lamb", choose: [name], dice: [4, 2], expect: { lamb: { quality: 3 }, dog: { quality: 2 } } };
  expect(runExample({ title: name, models, steps: [{ activate: "wolf" }, bite] }, { rules }).failures).toEqual([]);
});

test.each(["Aim", "Sight In"])("an example uses a renamed rule as %s", (name) => {
  const models = {
    gun: { side: "a", card: `Q1 R12 ${name}`, at: [10, 10] },
    elk: { side: "b", card: "Q3", at: [15, 10] },
  };
  const steps = [{ activate: "gun" }, { use: name }, { attack: "elk", dice: [4, 4], expect: { elk: { quality: 1 } } }];
  expect(runExample({ title: name, models, steps }, { rules }).failures).toEqual([]);
});
