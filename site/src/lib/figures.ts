import type { Unit } from "coffin-canyon/rules";
import { books, getRule } from "./books.ts";

/** A number from a rule's own sentence, ready to be set large. */
export interface Figure {
  readonly rule: string;
  readonly value: string;
  readonly caption: string;
}

const HIGHEST_FACE = 6;

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Each figure: the rule, what its number counts, how to write it, and what it means. */
const FIGURES: readonly (readonly [string, Unit, (value: number) => string, string])[] = [
  ["success", "none", (face) => `${face}+`, "is a Success"],
  ["activating-a-model", "actions", String, "Actions per activation"],
  ["cover", "defense", signed, "Defense in Cover, against shots"],
  ["shaken", "dice", signed, "to the pool while Shaken"],
  ["melee-pressure", "dice", signed, "to the pool to shoot while Engaged"],
  ["impact", "inches", (inches) => `${inches}″`, "or more makes a Charge"],
];

/** The numbers that come up every round, as far as the book gives them. */
export function keyFigures(): Figure[] {
  return FIGURES.flatMap(([rule, unit, write, caption]) => {
    const quantity = books["coffin-canyon"].rules
      .find(({ key }) => key === rule)
      ?.quantities.find((each) => each.unit === unit);
    return quantity ? [{ rule, value: write(quantity.value), caption }] : [];
  });
}

/** The faces that the Success rule lists. */
export function successFaces(): number[] {
  return getRule("success")
    .quantities.filter(({ unit }) => unit === "none")
    .flatMap(({ value, role, max = role === "bound" ? HIGHEST_FACE : value }) =>
      Array.from({ length: max - value + 1 }, (_, step) => value + step),
    );
}
