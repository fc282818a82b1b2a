import { createRequire } from "node:module";
import preact from "@astrojs/preact";
import { defineConfig } from "astro/config";
import { sharingWorker, smallerEngine } from "./build/chunks.ts";
import { liveRules } from "./build/live-rules.ts";
import { ruleIndex } from "./build/rule-index.ts";
import { basePath, outDir } from "./build/settings.ts";

// The Markdown parser's browser build decodes entities with the DOM, which a worker lacks.
const ENTITY_DECODER = "decode-named-character-reference";

export default defineConfig({
  base: basePath,
  outDir,
  trailingSlash: "ignore",
  devToolbar: { enabled: false },
  // Without `include`, Babel would also work through the linked package, rulebook and all.
  integrations: [preact({ include: ["**/*.tsx"] })],
  vite: {
    plugins: [ruleIndex(), liveRules(), smallerEngine(), sharingWorker()],
    resolve: { alias: { [ENTITY_DECODER]: createRequire(import.meta.url).resolve(ENTITY_DECODER) } },
    worker: { format: "es", plugins: () => [ruleIndex()] },
    build: { target: "es2022" },
  },
});
