// Every benchmark, each in a process of its own so that none warms or slows another.
// Usage: npm run bench
import { spawnSync } from "node:child_process";
import { availableParallelism, cpus, loadavg } from "node:os";
import { join } from "node:path";

console.log(
  `Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const name of [
  "simulate",
  "workers",
  "bots",
  "scaling",
  "memory",
  "history",
  "odds",
  "bundles",
  "parse",
  "reading",
  "keystroke",
]) {
  console.log(`\n${name}`);
  const script = join(import.meta.dirname, `${name}.ts`);
  const { status } = spawnSync(process.execPath, [...process.execArgv, script], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
