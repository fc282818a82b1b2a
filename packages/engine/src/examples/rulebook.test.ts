import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { book } from "@coffin-canyon/definitions/book";
import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { automation } from "../rules/automation.ts";
import { createRules } from "../rules/rules.ts";
import { passes } from "../test-support/examples.ts";
import { runExample } from "./run-example.ts";

const repository = join(import.meta.dirname, "../../../..");
const shared = process.env.COFFIN_CANYON_SHARED;
const examples = book.rules.flatMap((rule) => rule.examples);
const abilitiesAndTraits = book.rules.filter(({ kind }) => kind === "ability" || kind === "trait");

describe("the rulebook's examples", () => {
  for (const { yaml } of examples) passes(yaml);

  test("stand under every ability, trait and Unit Type that has code", () => {
    const coded = book.rules.filter(
      ({ kind, key }) =>
        ["ability", "trait", "unit-type"].includes(kind) && automation[key]?.level.match(/automated|partly/),
    );
    expect(coded.length).toBeGreaterThanOrEqual(72 + 7);
    expect(coded.filter((rule) => rule.examples.length === 0).map(({ key }) => key)).toEqual([]);
  });
});

describe.runIf(shared)("the shared examples", () => {
  const folder = join(shared ?? "", "examples");
  for (const file of shared ? readdirSync(folder) : []) passes(readFileSync(join(folder, file), "utf8"));
  if (shared) passes(readFileSync(join(shared, "faults/rules.yaml"), "utf8"));
});

const REMOVAL = "it restates that a model is removed at 0 Quality";
const PASS_MARK = "it restates the pass mark, which is read from Success";

/** The numbers that drive nothing, each with its reason. */
const IDLE_NUMBERS = {
  "blood-in-the-air 0 quality": REMOVAL,
  "terrifying-presence 0 quality": REMOVAL,
  "grit 0 quality": REMOVAL,
  "hazardous 1 successes": PASS_MARK,
  "hazardous 0 successes": PASS_MARK,
  "armored 0 none": "damage cannot be negative",
  "corrode 0 none": "Defense cannot be negative",
  "haunted d6 roll": "a listed face is the same on a larger die; the unit tests pin the die's size",
  "backlash 0 successes": "it names a roll that failed outright",
  "vengeful 1 quality": "one or more is any loss, and another number stops the reading",
};

/** The rule's file with one numeral raised by one. `skip` passes over the first numerals of a span or a roll. */
function withNumberRaised({ file, line, column }, skip) {
  const lines = readFileSync(join(repository, file), "utf8").split("\n");
  const [before, after] = [lines[line - 1].slice(0, column - 1), lines[line - 1].slice(column - 1)];
  let seen = 0;
  lines[line - 1] =
    before +
    after.replace(/\d+|\bone\b/gi, (numeral) =>
      seen++ === skip ? `${(Number(numeral) || (numeral === "0" ? 0 : 1)) + 1}` : numeral,
    );
  return { file, text: lines.join("\n").replace(/^```example\n.*?^```$/gms, "") };
}

describe("changing a number in the text", () => {
  const numerals = abilitiesAndTraits.flatMap((rule) =>
    rule.quantities.flatMap((quantity) =>
      (quantity.max || quantity.sides ? [0, 1] : [0]).map((skip) => ({
        rule,
        quantity,
        skip,
        name: `${rule.key} ${skip ? (quantity.max ?? `d${quantity.sides}`) : quantity.value} ${quantity.unit}`,
      })),
    ),
  );

  test.each(numerals.map((numeral) => [numeral.name, numeral]))("%s", (name, { rule, quantity, skip }) => {
    const edited = parseBook(withNumberRaised(quantity.position, skip));
    const values = ({ quantities }) => quantities.map(({ value, max, sides }) => [value, max, sides]);
    expect(values(edited.rules.find(({ key }) => key === rule.key))).not.toEqual(values(rule));
    const rules = createRules({ books: [edited] });
    const someFails = [...rule.examples, ...examples].some(({ data }) => !runExample(data, { rules }).passed);
    expect(someFails).toBe(!(name in IDLE_NUMBERS));
  });

  test("the list of idle numbers names only numbers that the book has", () => {
    expect(numerals.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(IDLE_NUMBERS)));
  });
});
