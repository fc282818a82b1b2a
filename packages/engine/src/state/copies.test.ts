import { expect, test } from "vitest";
import { parseCard } from "../cards/notation.ts";
import { copyModel } from "./copies.ts";
import { newModel } from "./state.ts";
import { isUntouched } from "./untouched.ts";

const model = newModel("ox", "a", parseCard("Q3"), 1);

test.each(Object.keys(model))("a copy of a model has its %s, and a change to that is noticed", (key) => {
  const changed = { ...model, [key]: "changed" };
  expect([isUntouched(copyModel(changed), changed), isUntouched(changed, model)]).toEqual([true, false]);
});
