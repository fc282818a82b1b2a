// Decisions a second in the built-in Skirmish, against boardgame.io, and on two workers against one. Times are by the
// clock. Ours include starting the workers and warming them up; boardgame.io is warm before it is timed. A shared
// machine drifts, so each ratio is the median of three rounds, in which the baseline is taken before and after ours.
// Usage: npm run build:package && npx tsx bench/simulate.ts
import { applyMoves } from "./boardgame.ts";
import { engine, node, report } from "./built.ts";
import { median } from "./median.ts";

const BASELINE_SECONDS = 5;
const ROUNDS = 3;
const GAMES = { random: 20_000, winning: 15_000 };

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
const ratios = { random: [] as number[], winning: [] as number[], shared: [] as number[] };
for (let round = 0; round < ROUNDS; round++) {
  const first = movesASecond();
  const random = await decisionsASecond("random", 1);
  const second = movesASecond();
  const winning = await decisionsASecond("winning", 1);
  const third = movesASecond();
  const shared = await decisionsASecond("winning", 2);
  console.log(`boardgame.io: ${[first, second, third].map((rate) => rate.toFixed(0)).join(", ")} moves a second`);
  ratios.random.push((2 * random) / (first + second));
  ratios.winning.push((2 * winning) / (second + third));
  ratios.shared.push(shared / winning);
}

report("random bot against boardgame.io", median(ratios.random), { least: 10 });
report("winning bot against boardgame.io", median(ratios.winning), { least: 2 });
report("two workers against one", median(ratios.shared), { least: 1.7 });
