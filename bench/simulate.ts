// Decisions a second in the built-in Skirmish, against boardgame.io, and on two workers against one. Ours are timed by
// the clock over a whole process of the command, from its start to its exit; boardgame.io is warm before it is timed. A
// shared machine drifts, so each ratio is the median of three rounds, in which the baseline is taken before and after.
// Usage: npm run build:package && npx tsx bench/simulate.ts [SCALE], where a SCALE such as 0.1 shortens every run.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { applyMoves } from "./boardgame.ts";
import { report } from "./built.ts";
import { median } from "./median.ts";

const SCALE = Number(process.argv[2] ?? 1);
const BASELINE_SECONDS = 4 * SCALE;
const ROUNDS = 3;
const GAMES = { short: 3000, long: 20_000, winning: 15_000 };
const COMMAND = join(import.meta.dirname, "../packages/coffin-canyon/bin/coffin-canyon.js");

function movesASecond(): number {
  const start = performance.now();
  let moves = 0;
  while (performance.now() - start < 1000 * BASELINE_SECONDS) moves += applyMoves(1);
  return (1000 * moves) / (performance.now() - start);
}

function decisionsASecond(bot: string, size: number, workers: number): number {
  const games = Math.ceil(size * SCALE);
  const call = `simulate --games ${games} --seed 1 --bot ${bot} --workers ${workers} --json`.split(" ");
  const start = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, ...call], { encoding: "utf8", stdio: "pipe" });
  const seconds = (performance.now() - start) / 1000;
  const { decisions, digest }: { decisions: number; digest: string } = JSON.parse(output);
  const rate = decisions / seconds;
  console.log(
    `${bot} bot, ${games} games, workers ${workers}: ${rate.toFixed(0)} decisions a second, digest ${digest}`,
  );
  return rate;
}

movesASecond();
const ratios = { short: [] as number[], long: [] as number[], winning: [] as number[], shared: [] as number[] };
for (let round = 0; round < ROUNDS; round++) {
  const first = movesASecond();
  const short = decisionsASecond("random", GAMES.short, 1);
  const long = decisionsASecond("random", GAMES.long, 1);
  const second = movesASecond();
  const shared = decisionsASecond("random", GAMES.long, 2);
  const winning = decisionsASecond("winning", GAMES.winning, 1);
  const third = movesASecond();
  console.log(`boardgame.io: ${[first, second, third].map((rate) => rate.toFixed(0)).join(", ")} moves a second`);
  ratios.short.push((2 * short) / (first + second));
  ratios.long.push((2 * long) / (first + second));
  ratios.winning.push((2 * winning) / (second + third));
  ratios.shared.push(shared / long);
}

report("random bot against boardgame.io, a short run", median(ratios.short), { least: 10 });
report("random bot against boardgame.io, a long run", median(ratios.long), { least: 15 });
report("winning bot against boardgame.io", median(ratios.winning), { least: 2 });
report("two workers against one", median(ratios.shared), { least: 1.7 });
