import { readExamples } from "@coffin-canyon/rulebook";
import { expect, test } from "vitest";
import { runExample } from "../examples/run-example.ts";
import type { Rules } from "../rules/types.ts";

/** Declares one test for each example in a YAML text. */
export function passes(yaml: string, rules?: Rules) {
  for (const { title, data } of readExamples(yaml, "test")) {
    test(title, () => expect(runExample(data, { rules }).failures).toEqual([]));
  }
}
