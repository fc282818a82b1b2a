import { expect, test } from "vitest";
import { book } from "./generated/book.ts";
import { facts } from "./generated/facts.ts";
import { toFacts } from "./modules.ts";

test("the facts that ship with the engine lose nothing by being packed", () => {
  expect(facts).toEqual(toFacts(book));
});
