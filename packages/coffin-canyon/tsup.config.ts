import { defineConfig } from "tsup";
import { engineForNode } from "./scripts/engine-for-node.ts";

const entryPoints = [
  "index",
  "rules",
  "parser",
  "examples",
  "machines",
  "forces",
  "campaign",
  "grave-coffins",
  "node",
  "search",
  "supplement",
  "workshop",
];
const library = Object.fromEntries(entryPoints.map((name) => [name, `src/${name}.ts`]));

/**
 * The bundler puts files in one chunk when the same entries reach them. So each of these, as an entry, cuts the chunks
 * where a program may want one side only, and a user's bundler can then leave the other out whole.
 */
const seams = [
  "definitions/src/generated/supplement-facts",
  "engine/src/index",
  "engine/src/play/explain",
  "engine/src/odds/attack-odds",
  "engine/src/examples/run-example",
  "engine/src/rules/rules",
  "engine/src/rules/automation",
  "engine/src/rules/bind",
  "engine/src/rules/with-supplement",
  "engine/src/game/game",
  "engine/src/bots/bot",
  "engine/src/bots/winning",
  "engine/src/simulation/simulate",
  "rulebook/src/core/schemas",
  "rulebook/src/core/synonyms",
  "rulebook/src/core/quantities",
];
const parts = Object.fromEntries(seams.map((path) => [`seams/${path.split("/").at(-1)}`, `../${path}.ts`]));

export default defineConfig({
  entry: {
    ...library,
    ...parts,
    engine: "../engine/src/index.ts",
    "engine-for-node": "../engine/src/for-node.ts",
    cli: "src/cli/main.ts",
    "simulation-worker": "src/workers/worker.ts",
  },
  esbuildPlugins: [engineForNode(/engine.src.for-node\.ts$/)],
  dts: { entry: library },
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  clean: true,
});
