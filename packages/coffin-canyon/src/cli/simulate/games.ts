import { existsSync } from "node:fs";
import {
  type Batch,
  type Card,
  checkRange,
  type GameSetup,
  type Rules,
  type Scenario,
  scenarioSetup,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { playOnWorkers, type Variant } from "../../workers/pool.ts";
import { type CommonOptions, printMessage } from "../shared.ts";
import { loadScenario, loadShelf } from "./load-scenario.ts";
import { showProgress } from "./progress.ts";

const EXIT_INTERRUPTED = 130;

/** The options that `simulate`, `compare` and `worth` share. */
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

/** A roster, as far as play needs it. */
export interface Force {
  readonly name: string;
  readonly cards: readonly Card[];
}

export async function readForce(file: string, rules: Rules): Promise<Force> {
  const { name, cards } = await (await import("../forces/read-force.ts")).readForceFile(file, rules);
  if (cards.length === 0) throw new InputError("empty-force", "This force has no models.", { file });
  return { name, cards };
}

/** A scenario that is ready to play. */
export interface Table extends Variant {
  readonly scenario: Scenario;
  readonly what: GameSetup;
  readonly rules: Rules;
}

/** Sets a scenario up with forces in place of its own. Each gives its side its name. */
export function layTable(scenario: Scenario, rules: Rules, forces: ReadonlyMap<string, Force>): Table {
  const sides = scenario.sides.map((side) => ({ ...side, name: forces.get(side.id)?.name ?? side.name }));
  const cards = Object.fromEntries([...forces].map(([side, force]) => [side, force.cards]));
  return {
    scenario,
    rules,
    what: scenarioSetup(forces.size ? { ...scenario, sides } : scenario, { rules, forces: cards }),
  };
}

/** Whether more forces are given than the scenario has sides, and none of them for a side in particular. */
export function outnumberSides({ force = [] }: GameOptions, scenario: Scenario): boolean {
  return force.length > scenario.sides.length && force.every((text) => splitSide(text, scenario)[0] === undefined);
}

/** Puts the forces of `--force` on a table. */
export async function withForces(table: Table, { force = [] }: GameOptions): Promise<Table> {
  const { scenario, rules } = table;
  const forces = new Map<string, Force>();
  for (const [side, file] of dealOut("--force", force, scenario)) forces.set(side, await readForce(file, rules));
  return forces.size > 0 ? layTable(scenario, rules, forces) : table;
}

/** The scenario under the rules that are asked for, with its own forces. */
export async function loadBareTable(name: string | undefined, options: GameOptions): Promise<Table> {
  checkRange(options);
  const shelf = await loadShelf(options);
  return layTable(await loadScenario(name ?? "skirmish", shelf), shelf.rules, new Map());
}

export async function loadTable(name: string | undefined, options: GameOptions): Promise<Table> {
  return withForces(await loadBareTable(name, options), options);
}

/** Plays the games with a progress bar. Ctrl-C ends the run, and keeps what has finished. */
export async function playGames(tables: readonly Table[], options: GameOptions): Promise<Batch> {
  const { games, seed, from, workers } = options;
  const bots = botsFor(options, (tables[0] as Table).scenario);
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const progress = showProgress(games * tables.length);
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
    onProgress: (finished) => progress.update(finished * tables.length),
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
