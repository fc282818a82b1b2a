// Decisions a second in the built-in Skirmish on one worker, against boardgame.io. Ours are timed by the clock over a
// whole process of the command, from its start to its exit; boardgame.io is warm before it is timed. A shared machine
// drifts, so each ratio is the median of three rounds, in which the baseline is taken before and after.
// Usage: npm run build:package && npx tsx bench/simulate.ts [SCALE], where a SCALE such as 0.1 shortens every run.
import { applyMoves } from "./boardgame.ts";
import { report } from "./built.ts";
import { decisionsASecond } from "./command.ts";
import { median } from "./median.ts";

const SCALE = Number(process.argv[2] ?? 1);
const BASELINE_SECONDS = 4 * SCALE;
const ROUNDS = 3;
const GAMES = { short: 3000, long: 20_000, winning: 15_000 };

function movesASecond(): number {
  const start = performance.now();
  let moves = 0;
  while (performance.now() - start < 1000 * BASELINE_SECONDS) moves += applyMoves(1);
  return (1000 * moves) / (performance.now() - start);
}

movesASecond();
const ratios = { short: [] as number[], long: [] as number[], winning: [] as number[] };
for (let round = 0; round < ROUNDS; round++) {
  const first = movesASecond();
  const short = decisionsASecond("random", GAMES.short * SCALE, 1);
  const long = decisionsASecond("random", GAMES.long * SCALE, 1);
  const second = movesASecond();
  const winning = decisionsASecond("winning", GAMES.winning * SCALE, 1);
  const third = movesASecond();
  console.log(`boardgame.io: ${[first, second, third].map((rate) => rate.toFixed(0)).join(", ")} moves a second`);
  ratios.short.push((2 * short) / (first + second));
  ratios.long.push((2 * long) / (first + second));
  ratios.winning.push((2 * winning) / (second + third));
}

report("random bot against boardgame.io, a short run", median(ratios.short), { least: 10 });
report("random bot against boardgame.io, a long run", median(ratios.long), { least: 15 });
report("winning bot against boardgame.io", median(ratios.winning), { least: 2 });
