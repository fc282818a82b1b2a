// The time of a decision with 100 models a side, against ten: the built-in Skirmish with ten of every model. It is
// processor time, on one thread, after a warm-up.
// Usage: npm run build:package && npx tsx bench/scaling.ts
import type { Bot, Scenario } from "../packages/coffin-canyon/src/index.ts";
import { engine, report } from "./built.ts";

const ROUNDS = 3;
const SCALE = 10;

const small = engine.findScenario("skirmish");
const large: Scenario = {
  ...small,
  sides: small.sides.map((side) => ({
    ...side,
    force: side.force.map((unit) => ({ ...unit, count: SCALE * (unit.count ?? 1) })),
  })),
};

function microseconds(scenario: Scenario, bots: Bot, games: number): number {
  const start = process.cpuUsage();
  const { decisions } = engine.simulate(scenario, { games, seed: 1, bots });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / decisions;
}

for (const [name, bot, games] of [
  ["random", engine.randomBot, 800],
  ["winning", engine.winningBot, 300],
] as const) {
  const measure = (): [number, number] => [microseconds(small, bot, games), microseconds(large, bot, games / 50)];
  measure();
  measure();
  const rounds = Array.from({ length: ROUNDS }, measure).sort((a, b) => a[1] / a[0] - b[1] / b[0]);
  const [ten, hundred] = rounds[Math.floor(ROUNDS / 2)] ?? measure();
  console.log(`${name} bot: ${ten.toFixed(1)} µs a decision with ten a side, ${hundred.toFixed(1)} µs with 100`);
  report(`100 a side against ten, ${name} bot`, hundred / ten, { most: 10 });
}
