import { type Comparison, toComparison } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { loadUnfollowed } from "../load-rules.ts";
import { printResult } from "../shared.ts";
import { describeLeftOut, describeRun } from "./describe.ts";
import { type GameOptions, loadTable, playGames } from "./games.ts";
import { percent, points, toColumns, toCsv, withInterval } from "./tables.ts";

interface CompareOptions extends GameOptions {
  readonly baseRules?: string;
  readonly baseRuling?: readonly string[];
}

const SMALLEST_P_SHOWN = 0.001;
const MOST_NAMED = 10;

function verdict(comparison: Comparison, unplayed: readonly string[]): string {
  if (unplayed.length === 0) return verdictOnPlay(comparison);
  const lead = `Not played as written, so not measured: ${unplayed.slice(0, MOST_NAMED).join(", ")}${unplayed.length > MOST_NAMED ? " and more" : ""}.`;
  if (comparison.before.digest === comparison.after.digest) return `${lead} These games say nothing about that change.`;
  return `${lead} For the rest: ${verdictOnPlay(comparison)}`;
}

function verdictOnPlay({ before, after, shifts }: Comparison): string {
  if (before.digest === after.digest) return "Every game came out the same: the change never touched these games.";
  const moved = shifts.flatMap(({ beyondChance, shift }, index) =>
    beyondChance ? `${before.sides[index]?.name} wins ${shift.value > 0 ? "more" : "less"} often` : [],
  );
  if (moved.length > 0) return `The shift is beyond chance: ${moved.join(", and ")}.`;
  return "The shift is within chance. A small effect would need more games to show.";
}

function describe(comparison: Comparison, title: string, unplayed: readonly string[]): string {
  const { before, after, shifts, games } = comparison;
  if (games === 0) return describeRun(after, title);
  const rows = shifts.map(({ shift, pValue }, index) => [
    before.sides[index]?.name ?? "",
    ...[before, after].map(({ sides }) => percent(sides[index]?.winRate.value ?? 0)),
    withInterval(shift, points),
    pValue < SMALLEST_P_SHOWN ? `below ${SMALLEST_P_SHOWN}` : pValue.toFixed(3),
  ]);
  return [
    `${describeRun(after, title)}, each played before and after the change`,
    toColumns([["Side", "Wins before", "Wins after", "Shift in points (95% interval)", "p"], ...rows]),
    ...describeLeftOut([...new Set([...before.leftOut, ...after.leftOut])]),
    verdict(comparison, unplayed),
  ].join("\n\n");
}

function comparisonCsv({ games, before, after, shifts }: Comparison): string {
  return toCsv([
    ["side", "name", "games", "wins_before", "wins_after", "shift", "low", "high", "p_value", "beyond_chance"],
    ...shifts.map(({ side, shift, pValue, beyondChance }, index) => [
      ...[side, before.sides[index]?.name ?? "", games],
      ...[before, after].map(({ sides }) => sides[index]?.wins ?? 0),
      ...[shift.value, shift.low, shift.high, pValue, beyondChance],
    ]),
  ]);
}

/** The command `compare`. */
export async function compare(name: string | undefined, options: CompareOptions): Promise<void> {
  const { rules, ruling, baseRules, baseRuling } = options;
  if ((rules ?? ruling ?? baseRules ?? baseRuling) === undefined) {
    throw new InputError("bad-option", "Name the change to compare, with --rules PATH or --ruling ID=OPTION.");
  }
  const before = await loadTable(name, { ...options, rules: baseRules, ruling: baseRuling });
  const after = await loadTable(name, options);
  const comparison = toComparison(await playGames([before, after], options));
  const [old, now] = [await loadUnfollowed({ rules: baseRules }), await loadUnfollowed(options)];
  // What both sides leave unplayed in the same words is no part of the change.
  const warnings = [...old, ...now].filter(
    ({ message }) => ![old, now].every((side) => side.some((each) => each.message === message)),
  );
  const unplayed = [...new Set(warnings.map(({ name }) => name))];
  printResult(options, { ...comparison, warnings }, () =>
    options.csv ? comparisonCsv(comparison) : describe(comparison, after.scenario.name, unplayed),
  );
}
