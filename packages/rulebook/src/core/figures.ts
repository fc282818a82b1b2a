import type { Quantity } from "./definitions.ts";

/** A number without the words around it. */
export type Figure = Pick<Quantity, "value" | "max" | "sides" | "plus" | "role">;

const FRACTIONS: Readonly<Record<string, string>> = {
  "0.5": "½",
  "0.333": "⅓",
  "0.667": "⅔",
  "0.25": "¼",
  "0.75": "¾",
};

/** A number as a rule would write it, such as "+1", "1–2" or "2d6". */
export function writeFigure({ value, max, sides, plus, role }: Figure): string {
  const rounded = String(Number(value.toFixed(3)));
  const shown = (FRACTIONS[rounded] ?? rounded).replace("-", "−");
  if (sides !== undefined) return `${shown}d${sides}${plus ? `${plus < 0 ? "−" : "+"}${Math.abs(plus)}` : ""}`;
  return `${role === "modifier" && value > 0 ? "+" : ""}${shown}${max === undefined ? "" : `–${max}`}`;
}

/** The number that `writeFigure` wrote. */
export function readFigure(written: string): Figure {
  const [, sign, size = "", max, sides, plus] =
    /^([+−])?([^–d]+)(?:–(.+)|d(\d+)(.+)?)?$/.exec(written.replace(/(?<=\d)−/, "-")) ?? [];
  const value = Number(Object.keys(FRACTIONS).find((key) => FRACTIONS[key] === size) ?? size);
  return {
    value: sign === "−" ? -value : value,
    ...(sign && { role: "modifier" }),
    ...(max && { max: Number(max) }),
    ...(sides && { sides: Number(sides) }),
    ...(plus && { plus: Number(plus) }),
  };
}
