// Plays random games with their saved twins, as the engine's unit test does, and prints each seed that finds a fault.
// The source is bundled first, since a test runner's wrappers around modules slow every call between them.
// Usage: npm run generate && npx tsx bench/random-games.ts [FIRST_SEED] [COUNT]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const [first = 1, count = 1000] = process.argv.slice(2).map(Number);
if (!Number.isInteger(first) || !Number.isInteger(count) || count < 1)
  throw new Error("The first seed and the count of games are whole numbers.");

async function bundled(): Promise<{ playOut(seed: number): void }> {
  const folder = mkdtempSync(join(tmpdir(), "random-games-"));
  const outfile = join(folder, "play-out.mjs");
  try {
    const entryPoints = [join(import.meta.dirname, "../packages/engine/src/test-support/play-out.ts")];
    await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm", logLevel: "error" });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { playOut } = await bundled();
const faulty: number[] = [];
const start = process.cpuUsage();
for (let seed = first; seed < first + count; seed++) {
  try {
    playOut(seed);
  } catch (error) {
    faulty.push(seed);
    console.log(`Seed ${seed}: ${error instanceof Error ? error.stack : error}\n`);
  }
}
const { user, system } = process.cpuUsage(start);
const each = ((user + system) / 1e6 / count).toFixed(3);
const verdict = faulty.length > 0 ? `${faulty.length} faulty (${faulty.join(", ")})` : "all clean";
console.log(`Seeds ${first} to ${first + count - 1}: ${verdict}, at ${each} s of processor time a game`);
if (faulty.length > 0) process.exitCode = 1;
