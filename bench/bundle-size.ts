// What a browser downloads for one function of the published package: bundled by esbuild, minified and gzipped.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const INDEX = fileURLToPath(new URL("../packages/coffin-canyon/dist/index.js", import.meta.url));

/** In kB. */
export const BUNDLE_TARGETS: Readonly<Record<string, number>> = { explain: 5, attackOdds: 60 };

export async function bundleSize(name: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents: `export { ${name} } from ${JSON.stringify(INDEX)};`, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return gzipSync(outputFiles[0]?.contents ?? "").length / 1000;
}
