// Two workers against one, each as a whole process of the command that plays 20,000 random games. A shared machine
// drifts by more than the margin, so the two alternate, each run of two workers is set against the runs of one before
// and after it, and the ratio is the median of fifteen.
// Usage: npm run build:package && npx tsx bench/workers.ts [SCALE], where a SCALE such as 0.1 shortens every run.
import { report } from "./built.ts";
import { decisionsASecond } from "./command.ts";
import { median } from "./median.ts";

const GAMES = 20_000 * Number(process.argv[2] ?? 1);
const ROUNDS = 15;

const ratios: number[] = [];
let before = decisionsASecond("random", GAMES, 1);
for (let round = 0; round < ROUNDS; round++) {
  const shared = decisionsASecond("random", GAMES, 2);
  const after = decisionsASecond("random", GAMES, 1);
  ratios.push((2 * shared) / (before + after));
  before = after;
}

console.log(`by round: ${ratios.map((ratio) => ratio.toFixed(2)).join(", ")}`);
report("two workers against one", median(ratios), { least: 1.7 });
