// Decisions a second in the built-in Skirmish, against boardgame.io, and on two workers against one. Times are by the
// clock. Ours include starting the workers and warming them up; boardgame.io is warm before it is timed.
// Usage: npm run build:package && npx tsx bench/simulate.ts
import { applyMoves } from "./boardgame.ts";
import { engine, node, report } from "./built.ts";

const BASELINE_SECONDS = 3;
const GAMES = { random: 30_000, winning: 20_000 };

function movesASecond(): number {
  const start = performance.now();
  let moves = 0;
  while (performance.now() - start < 1000 * BASELINE_SECONDS) moves += applyMoves(1);
  return (1000 * moves) / (performance.now() - start);
}

async function decisionsASecond(bots: keyof typeof GAMES, workers: number): Promise<number> {
  const start = performance.now();
  const options = { games: GAMES[bots], seed: 1, bots, workers };
  const { decisions, digest } = await node.simulateOnWorkers(engine.findScenario("skirmish"), options);
  const rate = (1000 * decisions) / (performance.now() - start);
  console.log(
    `${bots} bot, ${GAMES[bots]} games, workers ${workers}: ${rate.toFixed(0)} decisions a second, digest ${digest}`,
  );
  return rate;
}

movesASecond();
// The baseline is taken before, between and after, so that a machine that drifts favours neither.
const first = movesASecond();
const random = await decisionsASecond("random", 1);
const second = movesASecond();
const winning = await decisionsASecond("winning", 1);
const third = movesASecond();
const shared = await decisionsASecond("winning", 2);

console.log(`boardgame.io: ${[first, second, third].map((rate) => rate.toFixed(0)).join(", ")} moves a second`);
report("random bot against boardgame.io", (2 * random) / (first + second), { least: 10 });
report("winning bot against boardgame.io", (2 * winning) / (second + third), { least: 2 });
report("two workers against one", shared / winning, { least: 1.7 });
