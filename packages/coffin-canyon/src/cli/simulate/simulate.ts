import {
  mergeSimulations,
  type Rules,
  type Simulation,
  scenarios,
  type Totals,
  toSimulation,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { printResult } from "../shared.ts";
import { describeSimulation, simulationCsv } from "./describe.ts";
import { type GameOptions, loadBareTable, outnumberSides, playGames, withForces } from "./games.ts";
import { loadShelf } from "./load-scenario.ts";

interface SimulateOptions extends GameOptions {
  readonly merge?: readonly string[];
  readonly roundRobin?: true | readonly string[];
}

async function readResult(file: string): Promise<Simulation> {
  const text = await (await import("@coffin-canyon/rulebook/node")).readTextFile(file);
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("not-a-simulation", "This is cut short, or is not a result saved from simulate --json.", {
      file,
    });
  }
}

async function mergeFiles(files: readonly string[]): Promise<Simulation> {
  const parts = await Promise.all(files.map(readResult));
  try {
    return mergeSimulations(parts);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [index, ...path] = error.place.path ?? [];
    throw new InputError(error.code, error.reason, { file: files[Number(index)], path });
  }
}

function print(simulation: Simulation, title: string, rules: Rules, options: GameOptions): void {
  printResult(options, simulation, () =>
    options.csv ? simulationCsv(simulation, rules) : describeSimulation(simulation, title, rules),
  );
}

/** The command `simulate`. */
export async function simulate(name: string | undefined, options: SimulateOptions): Promise<void> {
  if (options.merge) {
    if (name !== undefined) throw new InputError("bad-option", "--merge joins saved results, and takes no scenario.");
    const merged = await mergeFiles(options.merge);
    const title = scenarios.find(({ id }) => id === merged.scenario)?.name ?? merged.scenario;
    return print(merged, title, (await loadShelf(options)).rules, options);
  }
  const bare = await loadBareTable(name, options);
  const { roundRobin, force = [] } = options;
  if (roundRobin || outnumberSides(options, bare.scenario)) {
    const files = [...(roundRobin === true ? [] : (roundRobin ?? [])), ...force];
    return (await import("./round-robin.ts")).playRoundRobin(files, bare, options);
  }
  const table = await withForces(bare, options);
  const { totals } = await playGames([table], options);
  print(toSimulation(totals[0] as Totals), table.scenario.name, table.rules, options);
}
