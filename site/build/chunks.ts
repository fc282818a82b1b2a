import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { minify } from "terser";
import type { Plugin } from "vite";

const WORKER = "?sharing-worker";
const FIRST_TOUCH = ["engine", "basics", "preact", "log", "bring-to-life"];
const GROUPS = Object.entries({
  basics: /node_modules\/valibot\//,
  preact: /node_modules\/preact\/(dist|hooks|jsx-runtime)\//,
  log: /(example\/(Board|board-layout|Choices|DiceTray|EventLog|headings|Steps)|ui\/(Die|Notice|RuleLink)|lib\/links)\.tsx?$|virtual:rule-index$/,
});

/** The package's files that are loaded together, by the sources in them. */
const PACKAGE_GROUPS = Object.entries({
  // Not the file with the state's own helpers, which the charts of the machines load alone.
  engine: /^\/\/ \.\.\/engine\/src\/(?!state|machines)/m,
  basics: /^\/\/ \.\.\/(dice\/src|rulebook\/src\/core\/(input-error|names|schemas|synonyms)\.ts)/m,
});

/** The group of each of the package's files that an example needs. */
function packageGroups(): Map<string, string | undefined> {
  const dist = join(dirname(createRequire(import.meta.url).resolve("coffin-canyon/package.json")), "dist");
  const seam = readFileSync(join(dist, "seams/run-example.js"), "utf8");
  const files = [...seam.matchAll(/^import "\.\.\/(.+)";$/gm)].map(([, name = ""]) => join(dist, name));
  const groupOf = (code: string): string | undefined => PACKAGE_GROUPS.find(([, sources]) => sources.test(code))?.[0];
  return new Map(files.map((file) => [file.replaceAll("\\", "/"), groupOf(readFileSync(file, "utf8"))]));
}

/** The code with `let` for every `const`. It is shorter, and lets neighbouring declarations of both kinds be joined. */
function withLet(code: string, program: object): string {
  const characters = code.split("");
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    const { type, kind, start = 0 } = node as { type?: string; kind?: string; start?: number };
    if (type === "VariableDeclaration" && kind === "const")
      for (const [at, letter] of [..."let  "].entries()) characters[start + at] = letter;
    for (const inner of Object.values(node)) visit(inner);
  };
  visit(program);
  return characters.join("");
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
      const groups = packageGroups();
      const manualChunks = (id: string): string | null =>
        groups.get(id) ?? GROUPS.find(([, files]) => files.test(id))?.[0] ?? null;
      return { ...options, manualChunks, onlyExplicitManualChunks: true };
    },
    // Terser beats esbuild by a few percent, and would take minutes over the whole site.
    renderChunk: {
      order: "post",
      async handler(code, { name }) {
        if (!isForBrowser || !FIRST_TOUCH.includes(name)) return null;
        return (
          (
            await minify(withLet(code, this.parse(code)), {
              module: true,
              ecma: 2020,
              // A widget may read a property for its effect on layout. The engine never does.
              compress: { passes: 3, hoist_funs: name === "engine", pure_getters: name === "engine" || "strict" },
            })
          ).code ?? null
        );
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
