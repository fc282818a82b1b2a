// What a browser downloads for one function of the published package: bundled by esbuild, minified and gzipped.
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ENTRY_POINTS } from "./built.ts";

const TARGETS: Readonly<Record<string, number | undefined>> = { explain: 5, attackOdds: 60, createGame: undefined };

for (const [name, most] of Object.entries(TARGETS)) {
  const contents = `export { ${name} } from ${JSON.stringify(fileURLToPath(ENTRY_POINTS.index))};`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  const size = gzipSync(outputFiles[0]?.contents ?? "").length / 1000;
  const verdict = most === undefined ? "" : ` (target ${most} at most: ${size <= most ? "met" : "MISSED"})`;
  console.log(`A bundle of ${name} alone: ${size.toFixed(1)} kB${verdict}`);
}
