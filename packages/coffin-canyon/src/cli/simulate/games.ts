import { existsSync } from "node:fs";
import { type Batch, type Card, checkRange, type Rules, type Scenario, scenarioSetup } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { playOnWorkers, type Variant } from "../../workers/pool.ts";
import { type CommonOptions, printMessage } from "../shared.ts";
import { loadScenario, loadShelf } from "./load-scenario.ts";
import { showProgress } from "./progress.ts";

const EXIT_INTERRUPTED = 130;

/** The options that `simulate` and `compare` share. */
export interface GameOptions extends CommonOptions {
  readonly games: number;
  readonly seed: string;
  readonly from: number;
  readonly workers?: number;
  readonly bot?: readonly string[];
  readonly force?: readonly string[];
  readonly csv?: boolean;
}

/** Splits `SIDE=VALUE`. A file whose own name holds `=` is left whole. */
function splitSide(text: string, { sides }: Scenario): [side: string | undefined, value: string] {
  const [, side, value] = (!existsSync(text) && /^([^=\\/]+)=(.*)$/s.exec(text)) || [];
  if (side === undefined) return [undefined, text];
  return [sides.find(({ id }) => id.toLowerCase() === side.toLowerCase())?.id ?? side, value ?? ""];
}

/** Gives each value to the side that it names, and the others to the remaining sides in order. */
function dealOut(option: string, given: readonly string[], scenario: Scenario): Map<string, string> {
  const pairs = given.map((text) => splitSide(text, scenario));
  const free = scenario.sides.map(({ id }) => id).filter((id) => !pairs.some(([side]) => side === id));
  const dealt = new Map<string, string>();
  for (const [named, value] of pairs) {
    const side = named ?? free.shift();
    if (side === undefined)
      throw new InputError("bad-option", `${option} is given more often than ${scenario.name} has sides.`);
    if (dealt.has(side)) throw new InputError("bad-option", `${option} is given twice for ${side}.`);
    dealt.set(side, value);
  }
  return dealt;
}

/** A single bot with no side plays every side that has no other. */
function botsFor({ bot = [] }: GameOptions, scenario: Scenario): Record<string, string> {
  const [usual, ...others] = bot.filter((text) => splitSide(text, scenario)[0] === undefined);
  if (usual === undefined || others.length > 0) return Object.fromEntries(dealOut("--bot", bot, scenario));
  const named = dealOut(
    "--bot",
    bot.filter((text) => text !== usual),
    scenario,
  );
  return Object.fromEntries([...scenario.sides.map(({ id }) => [id, usual]), ...named]);
}

async function forcesFor(
  { force = [] }: GameOptions,
  scenario: Scenario,
  rules: Rules,
): Promise<Record<string, readonly Card[]>> {
  const forces = new Map<string, readonly Card[]>();
  for (const [side, file] of dealOut("--force", force, scenario)) {
    const { cards } = await (await import("../forces/read-force.ts")).readForceFile(file, rules);
    if (cards.length === 0) throw new InputError("empty-force", "This force has no models.", { file });
    forces.set(side, cards);
  }
  return Object.fromEntries(forces);
}

/** A scenario that is ready to play. */
export interface Table extends Variant {
  readonly scenario: Scenario;
  readonly rules: Rules;
}

export async function loadTable(name: string | undefined, options: GameOptions): Promise<Table> {
  checkRange(options);
  const shelf = await loadShelf(options);
  const { rules } = shelf;
  const scenario = await loadScenario(name ?? "skirmish", shelf);
  return {
    scenario,
    rules,
    what: scenarioSetup(scenario, { rules, forces: await forcesFor(options, scenario, rules) }),
  };
}

/** Plays the games with a progress bar. Ctrl-C ends the run, and keeps what has finished. */
export async function playGames(tables: readonly [Table, ...Table[]], options: GameOptions): Promise<Batch> {
  const { games, seed, from, workers } = options;
  const bots = botsFor(options, tables[0].scenario);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const progress = showProgress(games);
  // The handler stays, since a terminal and a launcher such as npx may each send the signal.
  process.on("SIGINT", interrupt);
  const { signal } = interruption;
  const batch = await playOnWorkers(tables, {
    games,
    seed,
    from,
    workers,
    bots,
    signal,
    onProgress: progress.update,
  }).finally(progress.clear);
  if (signal.aborted) {
    printMessage("Stopped early. These are the games that had finished.");
    process.exitCode = EXIT_INTERRUPTED;
  }
  const leftOut = [...new Set(batch.totals.flatMap((totals) => totals.leftOut))];
  if (leftOut.length > 0 && options.csv)
    printMessage(`warning: left out, since the engine cannot play them: ${leftOut.join(", ")}`);
  return {
    ...batch,
    totals: batch.totals.map((totals, index) => ({ ...totals, scenario: tables[index]?.scenario.id ?? "" })),
  };
}
