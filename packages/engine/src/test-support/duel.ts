import { readExamples } from "@coffin-canyon/rulebook";
import { expect, test } from "vitest";
import { runExample } from "../examples/run-example.ts";
import { explain } from "../play/explain.ts";

/** A card, or a model's fields as YAML. */
function model(side: string, fields: string, x: number) {
  const written = fields.startsWith("card:") ? fields : `card: "${fields}"`;
  return `{ side: ${side}, ${written}${/(^|, )at: [^}]*$/.test(written) ? "" : `, at: [${x}, 10]`} }`;
}

/** What stands on the table besides the two models. */
export interface Scene {
  /** The inches between the bases of `ox`, who is at 10, 10, and `elk`, who is east of him. None unless given. */
  readonly gap?: number;
  /** Further models, each as `id: { … }`. */
  readonly others?: readonly string[];
  /** Further keys of the example, as YAML. */
  readonly with?: string;
}

/** Steps are written one to a line, or parted by semicolons, each as the inside of a YAML flow map. */
function play(ox: string, elk: string, steps: string, { gap = 0, others = [], with: more = "" }: Scene) {
  const models = [`ox: ${model("a", ox, 10)}`, `elk: ${model("b", elk, 11 + gap)}`, ...others];
  const listed = steps
    .split(/[;\n]/)
    .filter((step) => step.trim())
    .map((step) => `  - { ${step.trim() === "end" ? "end: activation" : step} }`);
  const yaml = `title: Duel\n${more}\nmodels:\n  ${models.join("\n  ")}\nsteps:\n${listed.join("\n")}\n`;
  const result = runExample(readExamples(yaml, "test")[0]?.data);
  expect(result.failures).toEqual([]);
  return result;
}

/** Declares a test that plays an example between `ox`, of side a, and `elk`, of side b. */
export function duel(title: string, ox: string, elk: string, steps: string, scene: Scene = {}) {
  test(title, () => {
    play(ox, elk, steps, scene);
  });
}

/** Plays a duel, and returns its explanations as one text. */
export function told(ox: string, elk: string, steps: string, scene: Scene = {}) {
  return play(ox, elk, steps, scene)
    .steps.flatMap(({ events }) => events.flatMap(explain))
    .join("\n");
}

/** The steps from the end of ox's activation to the start of his next. */
export const NEXT_ROUND = "end; activate: elk; end; activate: ox";

/** A friend of ox's, and a friend of elk's. */
export const pal = (card: string, at: string) => `pal: { side: a, card: "${card}", at: [${at}] }`;
export const foe = (card: string, at: string) => `foe: { side: b, card: "${card}", at: [${at}] }`;
