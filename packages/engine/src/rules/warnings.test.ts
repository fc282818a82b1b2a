import { book } from "@coffin-canyon/definitions/book";
import { parseBook } from "@coffin-canyon/rulebook";
import { expect, test } from "vitest";
import { compiled, createRules } from "./rules.ts";

const edited = (key, from, to) => {
  const { name, text } = book.rules.find((rule) => rule.key === key);
  return createRules({ books: [parseBook(`## ${name}\n\n${text.replace(from, to).replaceAll("\n", "\n\n")}`)] });
};

test("the built-in book, laid over itself, has no warnings", () => {
  expect(createRules().warnings).toEqual([]);
  expect(createRules({ books: [book] }).warnings).toEqual([]);
});

test.each(["5 or 6", "5+", "5–6"])("a Success on %s is followed", (faces) => {
  const rules = edited("success", "4, 5 or 6", faces);
  expect([compiled(rules).numbers.success.face, rules.warnings]).toEqual([5, []]);
});

test.each([
  ["success", "1 Success", "2 Successes"],
  ["success", "4, 5 or 6", "4 or 5"],
  ["shaken", "−1 die", "1 die"],
  ["shaken", "−1 die", "−1.5 dice"],
  ["activating-a-model", "2 Actions", "0 Actions"],
  ["quality-0", "0 Quality", "1 Quality"],
])("in %s, %s changed to %s is told and not played", (key, from, to) => {
  const rules = edited(key, from, to);
  expect(rules.warnings).toMatchObject([{ rule: key, code: "unfollowed-number", words: expect.any(String) }]);
  expect(compiled(rules).numbers).toEqual(compiled().numbers);
});
