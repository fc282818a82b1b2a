import { createRequire } from "node:module";
import { dirname } from "node:path";
import { Application, TSConfigReader } from "typedoc";
import { describeSymbol, documentationOf } from "./describe.ts";
import type { ApiModule } from "./model.ts";

const PACKAGE = "coffin-canyon";

/** Runs TypeDoc over every entry point that the package's manifest exports. */
export async function readApi(): Promise<ApiModule[]> {
  const require = createRequire(import.meta.url);
  const root = dirname(require.resolve(`${PACKAGE}/package.json`)).replaceAll("\\", "/");
  const { exports } = require(`${PACKAGE}/package.json`) as { exports: Record<string, unknown> };
  const names = Object.keys(exports)
    .filter((path) => typeof exports[path] === "object")
    .map((path) => path.slice("./".length) || "index");
  const typedoc = await Application.bootstrap(
    {
      entryPoints: names.map((name) => `${root}/src/${name}.ts`),
      tsconfig: `${root}/tsconfig.json`,
      skipErrorChecking: true,
      disableGit: true,
      sourceLinkTemplate: "{path}",
      excludeExternals: true,
      excludeInternal: true,
      readme: "none",
      sort: ["source-order"],
      logLevel: "Error",
    },
    [new TSConfigReader()],
  );
  const project = await typedoc.convert();
  if (!project) throw new Error("TypeDoc could not read the package.");
  return names.map((name) => {
    // A module's comment may rename it, so it is known by its file.
    const module = project.children?.find(({ sources }) => sources?.[0]?.fullFileName.endsWith(`/src/${name}.ts`));
    if (!module) throw new Error(`TypeDoc found no module for the entry point "${name}".`);
    return {
      slug: name === "index" ? "engine" : name,
      specifier: name === "index" ? PACKAGE : `${PACKAGE}/${name}`,
      ...documentationOf(module.comment),
      symbols: (module.children ?? [])
        .map(describeSymbol)
        .sort((first, second) => first.name.localeCompare(second.name, "en")),
    };
  });
}
