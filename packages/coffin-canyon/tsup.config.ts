import { defineConfig } from "tsup";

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
  "workshop",
];
const library = Object.fromEntries(entryPoints.map((name) => [name, `src/${name}.ts`]));

export default defineConfig({
  entry: { ...library, cli: "src/cli/main.ts", "simulation-worker": "src/workers/worker.ts" },
  dts: { entry: library },
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  clean: true,
});
