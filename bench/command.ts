import { execFileSync } from "node:child_process";
import { join } from "node:path";

const COMMAND = join(import.meta.dirname, "../packages/coffin-canyon/bin/coffin-canyon.js");

/** Has the command play the Skirmish, and times it by the clock from its start to its exit. */
export function decisionsASecond(bot: string, size: number, workers: number): number {
  const games = Math.ceil(size);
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
