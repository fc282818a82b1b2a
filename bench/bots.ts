// What a bot costs. First, the time of the searching bot's answers by the clock, over one game of each scenario against
// the bot that plays to win, in a cold process. Then a user's bot that only calls `winningBot` against the built-in
// one, in processor time over the same games of the Skirmish, as the median of five rounds after a warm-up.
// Usage: npm run build:package && npx tsx bench/bots.ts [SCALE], where a SCALE such as 0.2 shortens every run.
import type { Bot } from "../packages/coffin-canyon/src/index.ts";
import { engine, report } from "./built.ts";
import { median } from "./median.ts";

const SCALE = Number(process.argv[2] ?? 1);
const ROUNDS = 5;
const GAMES = Math.ceil(300 * SCALE);

const seconds: number[] = [];
const timed: Bot = (turn) => {
  const start = performance.now();
  const action = engine.searchingBot(turn);
  seconds.push((performance.now() - start) / 1000);
  return action;
};
for (const scenario of engine.scenarios.slice(0, Math.ceil(engine.scenarios.length * SCALE))) {
  engine.simulate(scenario, { games: 1, seed: 1, bots: { [scenario.sides[0]?.id ?? ""]: timed } });
}
console.log(`searching bot: ${seconds.length} answers, ${(1000 * median(seconds)).toFixed(0)} ms at the median`);
report("its slowest answer against one second", Math.max(...seconds), { most: 1 });

function processorTime(bots: Bot): number {
  const start = process.cpuUsage();
  engine.simulate(engine.findScenario("skirmish"), { games: GAMES, seed: 1, bots });
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const handingOn: Bot = (turn) => engine.winningBot(turn);
const measure = (): number => processorTime(handingOn) / processorTime(engine.winningBot);
measure();
report("a user's bot that calls winningBot, against that bot", median(Array.from({ length: ROUNDS }, measure)), {
  most: 1.5,
});
