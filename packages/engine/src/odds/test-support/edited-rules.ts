import { facts } from "@coffin-canyon/definitions/facts";
import { compiled } from "../../rules/bind.ts";
import { compileRules } from "../../rules/compile.ts";

/** The built-in rules with some numbers replaced, by `rule/KEY`. */
export function withNumbers(numbers: Record<string, Record<string, number>>) {
  const { data } = compiled();
  const edited = Object.entries(numbers).map(([key, own]) => [key, { ...data.numbers[key], ...own }]);
  return compileRules({ ...data, numbers: { ...data.numbers, ...Object.fromEntries(edited) } });
}

/** Each ruling that has alternatives, with its options. */
export const openRulings = Object.fromEntries(
  facts.rulings
    .filter(({ options }) => options.length > 0)
    .map(({ id, options }) => [id, options.map((each) => each.id)]),
);
