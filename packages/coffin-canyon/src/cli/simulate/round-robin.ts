import { pairUp, type RoundRobin, type Scenario, toRoundRobin } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { counted } from "../editor/words.ts";
import { printResult } from "../shared.ts";
import { bar } from "./charts.ts";
import { describeLeftOut } from "./describe.ts";
import { type Force, type GameOptions, layTable, playGames, readForce, type Table } from "./games.ts";
import { percent, toColumns, toCsv, withInterval } from "./tables.ts";

const MOST_FORCES = 16;

function namedApart(forces: readonly Force[]): Force[] {
  const taken = new Set<string>();
  return forces.map((force) => {
    let name = force.name;
    for (let copy = 2; taken.has(name); copy++) name = `${force.name} (${copy})`;
    taken.add(name);
    return { ...force, name };
  });
}

/** The share of their games, from both sides, that one force won against another. */
function headToHead({ pairings }: RoundRobin, name: string, rival: string): string {
  const home = pairings.find(({ first, second }) => first === name && second === rival);
  const away = pairings.find(({ first, second }) => first === rival && second === name);
  return home && away ? percent((home.wins[0] + away.wins[1]) / (home.games + away.games)) : "–";
}

function describe(result: RoundRobin, { name: title, sides }: Scenario, seed: string): string {
  const { standings, pairings, leftOut } = result;
  const games = pairings[0]?.games ?? 0;
  const heading = `${title}: ${standings.length} forces, ${counted(games, "game")} for each pair from each side, seed ${seed}`;
  if (games === 0) return heading;
  return [
    heading,
    toColumns([
      ["", "Force", "Won", "Drawn", "Lost", "Win rate (95% interval)", "", ...sides.map(({ id }) => `As ${id}`)],
      ...standings.map(({ name, wins, draws, losses, winRate, winsAs, games: played }, place) => [
        ...[place + 1, name, wins, draws, losses, withInterval(winRate), bar(winRate.value)],
        ...sides.map(({ id }) => percent((2 * (winsAs[id] ?? 0)) / played)),
      ]),
    ]),
    toColumns([
      ["", "Wins against", ...standings.map((_, place) => place + 1)],
      ...standings.map(({ name }, place) => [
        place + 1,
        name,
        ...standings.map((rival) => headToHead(result, name, rival.name)),
      ]),
    ]),
    ...describeLeftOut(leftOut),
  ].join("\n\n");
}

function pairingsCsv({ pairings }: RoundRobin): string {
  return toCsv([
    ["first", "second", "games", "first_wins", "second_wins", "draws"],
    ...pairings.map(({ first, second, games, wins, draws }) => [first, second, games, ...wins, draws]),
  ]);
}

/** Has every force play every other, from both sides of the table. */
export async function playRoundRobin(files: readonly string[], table: Table, options: GameOptions): Promise<void> {
  const { scenario, rules } = table;
  if (files.length < 2 || files.length > MOST_FORCES)
    throw new InputError("bad-option", `A round robin needs from 2 to ${MOST_FORCES} forces, and has ${files.length}.`);
  if (scenario.sides.length !== 2)
    throw new InputError(
      "bad-option",
      `A round robin needs two sides, and ${scenario.name} has ${scenario.sides.length}.`,
    );
  const read: Force[] = [];
  for (const file of files) read.push(await readForce(file, rules));
  const forces = namedApart(read);
  const tables = pairUp(forces).map((pair) =>
    layTable(scenario, rules, new Map(scenario.sides.map(({ id }, place) => [id, pair[place] as Force]))),
  );
  const { totals } = await playGames(tables, options);
  const result = toRoundRobin(
    forces.map(({ name }) => name),
    totals,
  );
  const games = result.pairings.reduce((sum, pairing) => sum + pairing.games, 0);
  printResult(options, { scenario: scenario.id, seed: options.seed, games, ...result }, () =>
    options.csv ? pairingsCsv(result) : describe(result, scenario, options.seed),
  );
}
