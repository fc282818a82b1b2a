import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { minify } from "terser";
import type { Plugin } from "vite";

const WORKER = "?sharing-worker";
const FIRST_TOUCH = ["engine", "preact", "log", "bring-to-life"];
const GROUPS = Object.entries({
  preact: /node_modules\/preact\/(dist|hooks|jsx-runtime)\//,
  log: /(example\/(Board|board-layout|Choices|DiceTray|EventLog|headings|Steps)|ui\/(Die|Notice|RuleLink)|lib\/links)\.tsx?$|virtual:rule-index$/,
});

/** The package's files that hold the engine, as far as an example needs it. */
function engineFiles(): Set<string> {
  const dist = join(dirname(createRequire(import.meta.url).resolve("coffin-canyon/package.json")), "dist");
  const seam = readFileSync(join(dist, "seams/run-example.js"), "utf8");
  const files = [...seam.matchAll(/^import "\.\.\/(.+)";$/gm)].map(([, name = ""]) => join(dist, name));
  // Not the file with the state's own helpers, which the charts of the machines load alone.
  const holdsEngine = (file: string): boolean =>
    /^\/\/ \.\.\/engine\/src\/(?!state|machines)/m.test(readFileSync(file, "utf8"));
  return new Set(files.filter(holdsEngine).map((file) => file.replaceAll("\\", "/")));
}

/** Makes the engine a smaller download. What is loaded together goes in one file, since each is compressed alone. */
export function smallerEngine(): Plugin {
  let isForBrowser = false;
  return {
    name: "smaller-engine",
    apply: "build",
    configResolved({ build }) {
      isForBrowser = !build.ssr;
    },
    outputOptions(options) {
      if (!isForBrowser) return null;
      const engine = engineFiles();
      const manualChunks = (id: string): string | null =>
        engine.has(id) ? "engine" : (GROUPS.find(([, files]) => files.test(id))?.[0] ?? null);
      return { ...options, manualChunks, onlyExplicitManualChunks: true };
    },
    // Terser beats esbuild by a few percent, and would take minutes over the whole site.
    renderChunk: {
      order: "post",
      async handler(code, { name, moduleIds }) {
        if (!isForBrowser || !(FIRST_TOUCH.includes(name) || moduleIds.some((id) => id.includes("/valibot/"))))
          return null;
        return (await minify(code, { module: true, ecma: 2020, compress: { passes: 2 } })).code ?? null;
      },
    },
  };
}

/**
 * `import url from "./file.ts?sharing-worker"` is the address of a worker that shares the page's files. Vite bundles
 * each of its own workers apart, so that the engine would be downloaded twice.
 */
export function sharingWorker(): Plugin {
  let isBuild = false;
  return {
    name: "sharing-worker",
    enforce: "pre",
    configResolved({ command }) {
      isBuild = command === "build";
    },
    load(id, options) {
      if (!id.endsWith(WORKER)) return null;
      const file = id.slice(0, -WORKER.length);
      if (options?.ssr) return 'export default "";';
      if (!isBuild) return `export { default } from ${JSON.stringify(`${file}?worker&url`)};`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: file })};`;
    },
  };
}
