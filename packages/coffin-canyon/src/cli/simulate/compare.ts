import { type Comparison, toComparison } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { printResult } from "../shared.ts";
import { describeLeftOut, describeRun } from "./describe.ts";
import { type GameOptions, loadTable, playGames } from "./games.ts";
import { percent, points, toColumns, toCsv, withInterval } from "./tables.ts";

interface CompareOptions extends GameOptions {
  readonly baseRules?: string;
  readonly baseRuling?: readonly string[];
}

const SMALLEST_P_SHOWN = 0.001;

function verdict({ before, after, shifts }: Comparison): string {
  if (before.digest === after.digest) return "Every game came out the same: the change never touched these games.";
  const moved = shifts.flatMap(({ beyondChance, shift }, index) =>
    beyondChance ? `${before.sides[index]?.name} wins ${shift.value > 0 ? "more" : "less"} often` : [],
  );
  if (moved.length > 0) return `The shift is beyond chance: ${moved.join(", and ")}.`;
  return "The shift is within chance. A small effect would need more games to show.";
}

function describe(comparison: Comparison, title: string): string {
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
    verdict(comparison),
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
  printResult(options, comparison, () =>
    options.csv ? comparisonCsv(comparison) : describe(comparison, after.scenario.name),
  );
}
