// The peak resident memory of a process that simulates 100,000 games, against one that simulates 1,000: the built-in
// Skirmish, with the random bot on two workers.
// Usage: npm run build:package && npx tsx bench/memory.ts
import { execFileSync } from "node:child_process";
import { ENTRY_POINTS, report } from "./built.ts";

/** The run has a bare Node to itself, since a loader's memory would pad both sides of the ratio. */
function megabytes(games: number): number {
  const script = `Promise.all([import("${ENTRY_POINTS.index}"), import("${ENTRY_POINTS.node}")]).then(async ([engine, node]) => {
    await node.simulateOnWorkers(engine.findScenario("skirmish"), { games: ${games}, bots: "random", workers: 2 });
    process.stdout.write(String(process.resourceUsage().maxRSS));
  })`;
  const peak = Number(execFileSync(process.execPath, ["--eval", script], { encoding: "utf8" })) / 1024;
  console.log(`${games} games: ${peak.toFixed(0)} MB at the peak`);
  return peak;
}

const few = megabytes(1000);
report("100,000 games against 1,000", megabytes(100_000) / few, { most: 1.5 });
