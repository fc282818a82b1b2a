import {
  type AbilityWorth,
  type Estimate,
  everyGift,
  planStudy,
  readGift,
  toWorth,
  type Verdict,
  type Worth,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { counted } from "../editor/words.ts";
import { printResult } from "../shared.ts";
import { plotShifts } from "./charts.ts";
import { describeLeftOut } from "./describe.ts";
import { type GameOptions, loadTable, playGames, type Table } from "./games.ts";
import { points, toColumns, toCsv, withInterval } from "./tables.ts";

interface WorthOptions extends Omit<GameOptions, "games"> {
  readonly games?: number;
  readonly side?: string;
  readonly all?: boolean;
}

const USUAL_GAMES = { one: 500, all: 100 };

const VERDICTS: Readonly<Record<Verdict, string>> = {
  helps: "helps",
  hurts: "hurts",
  "no-clear-effect": "no clear effect",
  "never-fired": "never fired",
  "already-held": "held by every model already",
};

function estimateOf({ shift, interval: [low, high] }: Pick<AbilityWorth, "shift" | "interval">): Estimate {
  return { value: shift, low, high };
}

function ranking(worth: Worth, ranked: readonly AbilityWorth[]): string {
  const { games, quality: shift, qualityInterval: interval, qualityModels: models } = worth;
  const rows = [
    { name: "+1 Quality", shift, interval, models, fired: "", verdict: "" },
    ...ranked.map((row) => ({ ...row, fired: (row.fired / games).toFixed(1), verdict: VERDICTS[row.verdict] })),
  ].sort((a, b) => b.shift - a.shift);
  const plots = plotShifts(rows.map(estimateOf));
  return toColumns([
    ["Gain", "Models", "Shift in points (95% interval)", "", "Times a game", ""],
    ...rows.map((row, index) => [
      ...[row.name, row.models, withInterval(estimateOf(row), points), plots[index] ?? ""],
      ...[row.fired, row.verdict],
    ]),
  ]);
}

function conclusion({ name, verdict, shift }: AbilityWorth, { quality, qualityInterval, sideName }: Worth): string {
  if (verdict === "already-held") return `Every model of ${sideName} has ${name} already. Try --side.`;
  if (verdict === "never-fired")
    return `${name} never fired, so these games say nothing of its worth. Try another scenario or force.`;
  if (verdict === "no-clear-effect")
    return `${name} fired, but its shift is within chance. A small effect would need more games to show.`;
  if (verdict === "hurts") return `${name} costs ${sideName} games, beyond chance.`;
  const share = qualityInterval[0] > 0 ? `, about ${(shift / quality).toFixed(1)} times as much as +1 Quality` : "";
  return `${name} helps beyond chance${share}.`;
}

function describe(worth: Worth, heading: string, isRanking: boolean): string {
  const { abilities, games, sideName, winRate, leftOut } = worth;
  if (games === 0) return heading;
  const named = (verdict: Verdict): string[] => abilities.flatMap((row) => (row.verdict === verdict ? row.name : []));
  const list = (title: string, names: string[]): string[] =>
    names.length ? [`${title}: ${names.sort().join(", ")}.`] : [];
  const ranked = abilities.filter(({ verdict }) => verdict !== "never-fired" && verdict !== "already-held");
  const notes = isRanking
    ? [
        ...list("Never fired, so these games say nothing of their worth", named("never-fired")),
        ...list("Held by every model already", named("already-held")),
        "Up to one in twenty that do nothing is said to help or hurt by chance.",
      ]
    : abilities.map((row) => conclusion(row, worth));
  return [
    `${heading}\nAs it is, ${sideName} wins ${withInterval(winRate)}.`,
    ranking(worth, isRanking ? ranked : abilities),
    ...describeLeftOut(leftOut),
    ...notes,
  ].join("\n\n");
}

function worthCsv({ games, side, abilities, quality, qualityInterval, qualityModels }: Worth): string {
  return toCsv([
    ["id", "name", "side", "games", "models", "shift", "low", "high", "p_value", "fired", "verdict"],
    ["quality", "Quality +1", side, games, qualityModels, quality, ...qualityInterval, "", "", ""],
    ...abilities.map(({ id, name, models, shift, interval, pValue, fired, verdict }) => [
      ...[id, name, side, games, models, shift],
      ...[...interval, pValue, fired, verdict],
    ]),
  ]);
}

/** The command `worth`. */
export async function worth(first: string | undefined, second: string | undefined, given: WorthOptions): Promise<void> {
  const { all = false } = given;
  if (all ? second !== undefined : first === undefined) {
    throw new InputError("bad-option", 'Name one ability, as in worth "Brutal Blow", or give --all in its place.');
  }
  const options = { ...given, games: given.games ?? USUAL_GAMES[all ? "all" : "one"] };
  const table = await loadTable(all ? first : second, options);
  const { rules, scenario } = table;
  const study = planStudy(table.what, all ? everyGift(rules) : [readGift(first ?? "", rules)], rules, options.side);
  if (study.gifts.length === 0) {
    throw new InputError(
      "not-automated",
      `The engine cannot play ${study.unplayed.join(", ")}, so it has no worth to measure.`,
    );
  }
  const tables = study.setups.map((what): Table => ({ ...table, what }));
  const result = toWorth(study, await playGames(tables, options));
  const heading = `${scenario.name}: ${counted(result.games, "game")}, seed ${options.seed}, each played with and without the gain`;
  const data = { ...(all ? {} : result.abilities[0]), scenario: scenario.id, seed: options.seed, ...result };
  printResult(options, data, () => (options.csv ? worthCsv(result) : describe(result, heading, all)));
}
