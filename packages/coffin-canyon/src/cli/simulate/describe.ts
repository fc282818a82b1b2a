import type { Rules, Simulation } from "@coffin-canyon/engine";
import { counted } from "../editor/words.ts";
import { bar } from "./charts.ts";
import { type Cell, percent, toColumns, toCsv, withInterval } from "./tables.ts";

function perGame(total: number, games: number): number {
  return games && total / games;
}

export function describeRun({ games, ranges, seed }: Simulation, title: string): string {
  const isWhole = ranges.length === 0 || (ranges.length === 1 && ranges[0]?.[0] === 1);
  const numbers = isWhole ? "" : ` (${ranges.map(([first, last]) => `${first} to ${last}`).join(", ")})`;
  return `${title}: ${counted(games, "game")}${numbers}, seed ${seed}`;
}

export function describeLeftOut(names: readonly string[]): string[] {
  return names.length === 0 ? [] : [`Left out, since the engine cannot play them: ${names.join(", ")}.`];
}

export function describeSimulation(simulation: Simulation, title: string, rules: Rules): string {
  const { games, sides, draws, lengths, meanRounds, fired, leftOut, decisions, digest } = simulation;
  if (games === 0) return describeRun(simulation, title);
  const spread = Object.entries(lengths).map(([rounds, count]) => `round ${rounds} in ${percent(count / games)}`);
  const firings = Object.entries(fired).map(([id, count]) => [rules.nameOf(id), perGame(count, games).toFixed(2)]);
  const results = sides.map(({ id, name, bot, wins, winRate, points, lost, models }) => [
    ...[name === id ? id : `${name} (${id})`, bot, wins, withInterval(winRate)],
    ...[perGame(points, games).toFixed(1), `${perGame(lost, games).toFixed(1)} of ${models}`, bar(winRate.value)],
  ]);
  return [
    describeRun(simulation, title),
    toColumns([
      ["Side", "Bot", "Wins", "Win rate (95% interval)", "Points", "Models lost", ""],
      ...results,
      ["Draws", "", draws, percent(draws / games), "", "", bar(draws / games)],
    ]),
    `A game lasts ${meanRounds.toFixed(1)} rounds on average. It ends with ${spread.join(", ")}.`,
    ...(firings.length === 0 ? [] : [toColumns([["Rule", "Times a game"], ...firings])]),
    ...describeLeftOut(leftOut),
    `${counted(decisions, "decision")}, digest ${digest}`,
  ].join("\n\n");
}

/** One figure to a row, so that sides, lengths and abilities fit the same columns. */
export function simulationCsv(simulation: Simulation, rules: Rules): string {
  const { games, sides, draws, lengths, fired, leftOut } = simulation;
  const row = (measure: string, id: string, name: string, total: number, low: Cell = "", high: Cell = ""): Cell[] => [
    ...[measure, id, name, games],
    ...[total, perGame(total, games), low, high],
  ];
  return toCsv([
    ["measure", "id", "name", "games", "total", "per_game", "low", "high"],
    ...sides.map(({ id, name, wins, winRate }) => row("wins", id, name, wins, winRate.low, winRate.high)),
    row("draws", "", "", draws),
    ...sides.map(({ id, name, points }) => row("points", id, name, points)),
    ...sides.map(({ id, name, lost }) => row("lost", id, name, lost)),
    ...Object.entries(lengths).map(([rounds, count]) => row("length", rounds, counted(Number(rounds), "round"), count)),
    ...Object.entries(fired).map(([id, count]) => row("fired", id, rules.nameOf(id), count)),
    ...leftOut.map((name) => row("left-out", "", name, 0)),
  ]);
}
