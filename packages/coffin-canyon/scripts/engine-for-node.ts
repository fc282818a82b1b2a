// Node gets the engine as one function's body. V8 treats the names inside a function as constants, and must look up
// again those at the top of a module, so play is about a sixth quicker. A bundler cannot leave out a part of that
// function, so browsers get the engine in chunks. The manifest's `#engine` chooses between the two.
import { dirname } from "node:path";
import { build, type Plugin } from "esbuild";

const IMPORTS = /^import\s[^;]*;\n/gm;
const EXPORTS = /^export \{([^}]*)\};\n$(?![\s\S])/m;

async function enclosed(source: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [source],
    bundle: true,
    // The engine shares these with the rest of the package: there must be one `InputError`.
    external: ["@coffin-canyon/*", "valibot", "xstate"],
    format: "esm",
    target: "es2023",
    write: false,
  });
  const code = outputFiles[0]?.text ?? "";
  const exported = EXPORTS.exec(code)?.[1]?.split(",");
  if (!exported) throw new Error("The engine's bundle does not end with its exports.");
  const names = exported.map((entry) => entry.trim().split(" as "));
  const returned = names.map(([inner, outer = inner]) => `${outer}: ${inner}`).join(",\n");
  const body = code.replace(IMPORTS, "").replace(EXPORTS, "");
  return [
    ...(code.match(IMPORTS) ?? []),
    `const engine = (function () {\n${body}return {\n${returned}\n};\n})();\n`,
    ...names.map(([inner, outer = inner]) => `export const ${outer} = engine.${outer};\n`),
  ].join("");
}

/** Sends every import of the engine to `#engine`, and encloses the engine where it is built from this file. */
export function engineForNode(forNode: RegExp): Plugin {
  return {
    name: "engine-for-node",
    setup(bundler) {
      bundler.onResolve({ filter: /^@coffin-canyon\/engine$/ }, () => ({ path: "#engine", external: true }));
      bundler.onLoad({ filter: forNode }, async ({ path }) => ({
        contents: await enclosed(path),
        resolveDir: dirname(path),
      }));
    },
  };
}
