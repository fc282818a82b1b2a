import type { Description } from "../../core/index.ts";
import type { Heading } from "../read.ts";
import type { Sentence } from "../sentences.ts";
import { stop } from "../stop.ts";
import type { Part } from "../syntax.ts";

/** What some parsed sentences mean. */
export function interpret(
  sentences: readonly (Sentence & { parts: Part[] })[],
  { timing = "passive" }: Heading,
): Description {
  if (timing !== "passive") stop({ words: [] }, "It does not say when it is used.");
  return { clauses: sentences.map(({ parts }) => ({ when: "always", effects: parts.map(({ effect }) => effect) })) };
}
