import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import { amountIn, figureOf, LONE_NUMBER, POINTS } from "./figures.ts";
import { hasCard } from "./line.ts";

/** What a list says of itself, in a line that is no unit. */
export interface Margin {
  name?: string;
  budget?: number;
  /** What the list says that it costs. */
  total?: number;
  /** Points that may be its cost or its budget. */
  points?: number;
  models?: number;
}

const OUT_OF = new RegExp(`(${LONE_NUMBER}) ?(?:${POINTS})? ?(?:/|of|out of) ?(${LONE_NUMBER}) ?(?:${POINTS})?`, "i");
const AMOUNT = new RegExp(String.raw`(?<!\w)(${LONE_NUMBER}) ?${POINTS}|[[(](${LONE_NUMBER})[\])]`, "i");
const SETTING = /^(name|(?:list|roster|army|force)(?: name)?|faction|player|notes?|date|game) ?[:=](.*)$/i;
const BUDGET = /^(?:budget|(?:points? )?limit|max(?:imum)? points)(?: ?[:=]| (?=\d))(.*)$/i;
const TOTAL = /^(?:(?:grand |army |list )?total(?: cost| points| pts)?|(points|pts|cost))(?: ?[:=]| (?=[\d[(]))(.*)$/i;
const MODELS = /^(?:total )?models ?[:=] ?(\d+)$/i;
const MADE_WITH = /^(?:(?:created|made|built|exported|generated) (?:with|by|using|in|from) |sub-?total\b)/i;

/** A line without the marks that set a heading or a title apart. */
export function withoutFrame(line: string): string {
  return line.replace(/^[\s#=+*_~—–-]+|[\s#=+*_~—–:-]+$/g, "").replace(/^\[(\D*)\]$/, "$1");
}

/** What a line such as `budget: 1,000` or `TOTAL: 315/1000` says. Undefined for any other line. */
export function readMargin(line: string, place: Place): Margin | undefined {
  const [, setting, value = ""] = SETTING.exec(line) ?? [];
  if (setting?.toLowerCase() === "name") return { name: value.trim() };
  if (hasCard(line)) return undefined;
  if (setting) return /^(?:list|roster|army|force)/i.test(setting) ? readTitle(value) : {};
  const text = withoutFrame(line);
  if (!/[\p{L}\d]/u.test(text) || MADE_WITH.test(text) || /^sep=.?$/i.test(line)) return {};

  const budget = BUDGET.exec(text)?.[1]?.trim();
  if (budget !== undefined) {
    const amount = /^(?:none|no limit)$/i.test(budget) ? 0 : amountIn(budget);
    if (amount !== undefined && Number.isInteger(amount) && amount < 1e7) return { budget: amount };
    throw new InputError("invalid-value", `The budget must be a whole number, not "${budget.slice(0, 40)}".`, place);
  }
  const models = MODELS.exec(text)?.[1];
  if (models) return { models: Number(models) };

  const [, isLoose, stated] = TOTAL.exec(text) ?? [];
  const figures = readFigures(stated ?? text);
  if (stated === undefined) return figures.name === "" ? { ...figures, name: undefined } : undefined;
  const points = figures.points ?? amountIn(figures.name ?? "");
  if (figures.total === undefined && points === undefined && figures.models === undefined) {
    throw new InputError("invalid-value", `The total must be a number, not "${stated.trim().slice(0, 40)}".`, place);
  }
  return {
    ...figures,
    name: undefined,
    points: isLoose ? points : undefined,
    total: figures.total ?? (isLoose ? undefined : points),
  };
}

/** A title such as `Night Shift (315/1000 pts)`, or a heading with the cost of its part. */
export function readTitle(line: string): Margin {
  return readFigures(withoutFrame(line));
}

function readFigures(text: string): Margin {
  const models = /(\d+) models?\b/i.exec(text);
  const rest = text.replace(models?.[0] ?? "", "");
  const both = OUT_OF.exec(rest);
  const one = both ? null : AMOUNT.exec(rest);
  const name = rest.replace((both ?? one)?.[0] ?? "", "").replace(/[[(][ ,]*[\])]/g, "");
  return {
    name: name.replace(/^[\s,:|–—-]+|[\s,:|–—-]+$/g, ""),
    ...(models && { models: Number(models[1]) }),
    ...(both && { total: figureOf(both[1] ?? ""), budget: figureOf(both[2] ?? "") }),
    ...(one && { points: figureOf(one[1] ?? one[2] ?? "") }),
  };
}
