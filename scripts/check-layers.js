// Holds the engine's folders to one direction. Biome finds circles among files, and has no rule for an order of folders.
import { readdirSync, readFileSync } from "node:fs";

/** From the bottom up. A folder imports values only from those before it. */
const LAYERS = `generated geometry state machines play dispatch
  board rolls morale objectives combat terrain thyr effects flow actions
  abilities rules cards setup odds game examples scenarios bots simulation`.split(/\s+/);

const root = new URL("../packages/engine/src/", import.meta.url);
const faults = [];
for (const path of readdirSync(root, { recursive: true })) {
  const file = path.replaceAll("\\", "/");
  if (!/\/.*\.ts$/.test(file) || /\.test\.ts$|test-support/.test(file)) continue;
  const [folder] = file.split("/");
  if (!LAYERS.includes(folder)) faults.push(`${file}: give ${folder}/ its place in scripts/check-layers.js.`);
  const imports = readFileSync(new URL(file, root), "utf8").matchAll(/^(?:im|ex)port (?!type )[^;]*? "(\.[^"]+)";/gm);
  for (const [, target] of imports) {
    const [other] = new URL(target, new URL(file, root)).href.slice(root.href.length).split("/");
    if (LAYERS.indexOf(other) > LAYERS.indexOf(folder)) faults.push(`${file} imports ${target}, from a higher layer.`);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
