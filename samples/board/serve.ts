// Bundles the board and serves it on loopback.
// Usage: npx tsx samples/board/serve.ts [PORT]
import { context } from "esbuild";

const here = import.meta.dirname;
const bundler = await context({
  entryPoints: [`${here}/main.tsx`],
  outdir: here,
  write: false,
  bundle: true,
  format: "esm",
  jsx: "automatic",
  logLevel: "error",
  // The repository's own settings would point the import at the source, and not at the built package.
  tsconfigRaw: {},
});
const { port } = await bundler.serve({ servedir: here, host: "127.0.0.1", port: Number(process.argv[2] ?? 8081) });
console.log(`http://127.0.0.1:${port}`);
