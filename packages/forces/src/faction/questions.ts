import { clampStat } from "./readings.ts";
import type { FactionUnit, Question, Reading, UnitOption } from "./types.ts";

/** The figures that players have chosen, by the id of each question. */
export type Answers = Readonly<Record<string, number>>;

const ASKED: Readonly<Record<Reading["field"], (who: string, one: number, other: number) => string>> = {
  quality: (who, one, other) => `Does ${who} have Quality ${one} or ${other}?`,
  defense: (who, one, other) => `Does ${who} have Defense ${one} or ${other}?`,
  move: (who, one, other) => `Does ${who} move ${one}″ or ${other}″?`,
  range: (who, one, other) => `Does ${who} have a range of ${one}″ or ${other}″?`,
  cost: (who, one, other) => `Does ${who} cost ${one} or ${other} points?`,
};

const idOf = (unit: FactionUnit, option: UnitOption, { field }: Reading): string =>
  `${unit.name}/${option.name}/${field}`;

function otherReading(reading: Reading, qualityCap: number): Reading {
  const { field, as, from, written } = reading;
  const to = clampStat(field, as === "final" ? from + written : written, qualityCap);
  return { ...reading, as: as === "final" ? "difference" : "final", to };
}

/** One question for each figure of an option that could be meant in two ways. */
export function questionsOf(
  unit: FactionUnit,
  option: UnitOption,
  qualityCap: number,
  answers: Answers = {},
): Question[] {
  const who = unit.variants.includes(option) ? option.name : `${unit.name} with ${option.name}`;
  return option.readings.flatMap((reading) => {
    const other = otherReading(reading, qualityCap).to;
    if (!reading.ambiguous || other === reading.to || reading.written < 0) return [];
    const id = idOf(unit, option, reading);
    const isAnswered = answers[id] === other || answers[id] === reading.to;
    const choices = [Math.min(reading.to, other), Math.max(reading.to, other)] as const;
    const taken = answers[id] === other ? other : reading.to;
    return { id, text: ASKED[reading.field](who, ...choices), choices, taken, isAnswered };
  });
}

/** An option with its doubtful figures as the players have settled them. */
export function answered(unit: FactionUnit, option: UnitOption, qualityCap: number, answers: Answers = {}): UnitOption {
  const readings = option.readings.map((reading) => {
    const other = otherReading(reading, qualityCap);
    return reading.ambiguous && other.to !== reading.to && answers[idOf(unit, option, reading)] === other.to
      ? other
      : reading;
  });
  return { ...option, readings };
}

/** A question as a warning, for where it cannot be put. */
export const asWarning = ({ text, taken }: Question): { code: string; message: string } => ({
  code: "ambiguous-figure",
  message: `${text} It is taken as ${taken}.`,
});
