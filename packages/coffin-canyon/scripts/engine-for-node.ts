// Node gets the engine as one function's body. V8 treats the names inside a function as constants, and must look up
// again those at the top of a module, so play is about a sixth quicker. A bundler cannot leave out a part of that
// function, so browsers get the engine in chunks. The manifest's `#engine` chooses between the two.
import { dirname, join } from "node:path";
import { build, type Plugin } from "esbuild";
import ts from "typescript";
import { lowerForV8 } from "./lower-for-v8.ts";

const IMPORTS = /^import\s[^;]*;\n/gm;
const EXPORTS = /^export \{([^}]*)\};\n$(?![\s\S])/m;

/** The folders that play runs in. The others meet what callers pass, which in plain JavaScript may belie its type. */
const LOWERED =
  /engine.src.(actions|board|bots|combat|dispatch|effects|flow|geometry|machines|morale|objectives|play|rolls|state|terrain|thyr)[\\/].*\.ts$/;

function lowered(entry: string): Plugin {
  const root = join(dirname(entry), "../../..");
  const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
  const program = ts.createProgram([entry], ts.convertCompilerOptionsFromJson(config.compilerOptions, root).options);
  return {
    name: "lower-for-v8",
    setup(bundler) {
      bundler.onLoad({ filter: LOWERED }, ({ path }) => {
        const file = program.getSourceFile(path);
        if (!file) throw new Error(`The type checker has not read ${path}.`);
        return { contents: lowerForV8(program, file), loader: "ts" };
      });
    },
  };
}

async function enclosed(source: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [source],
    bundle: true,
    // The engine shares these with the rest of the package: there must be one `InputError`.
    external: [
      "@coffin-canyon/rulebook/*",
      "@coffin-canyon/definitions",
      "@coffin-canyon/definitions/*",
      "valibot",
      "xstate",
    ],
    format: "esm",
    target: "es2023",
    write: false,
    plugins: [lowered(source)],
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
