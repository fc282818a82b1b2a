import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { book, graveCoffinsBook } from "coffin-canyon/rules";
import { siteRoot } from "../../../site/build/settings.ts";

/** Builds the whole site into `folder`/dist, under a base path, from a book that `edit` has changed. */
export async function buildEditedSite(folder: string, base: string, edit: (copy) => void): Promise<void> {
  const edited = structuredClone(book);
  edit(edited);
  mkdirSync(folder, { recursive: true });
  const rules = join(folder, "rules.js");
  const config = join(folder, "astro.config.mjs");
  const json = JSON.stringify;
  writeFileSync(
    rules,
    `export const book = ${json(edited)};\nexport const graveCoffinsBook = ${json(graveCoffinsBook)};`,
  );
  writeFileSync(
    config,
    `import config from ${json(join(siteRoot, "astro.config.ts"))};
    const resolveId = (id, from) => (id === "coffin-canyon/rules" && from.endsWith("lib/books.ts") ? ${json(rules)} : undefined);
    config.vite.plugins.push({ name: "edited-rules", enforce: "pre", resolveId });
    export default config;`,
  );
  // Vitest's own variables, such as BASE_URL, MODE and NODE_ENV, would leak into Vite's.
  const { BASE_URL, MODE, DEV, PROD, SSR, NODE_ENV, ...inherited } = process.env;
  const options = { cwd: siteRoot, env: { ...inherited, BASE_PATH: base, SITE_OUT_DIR: join(folder, "dist") } };
  const node = (...parameters: string[]) => promisify(execFile)(process.execPath, parameters, options);
  await node("build/astro.js", "build", "--silent", "--config", config.slice(siteRoot.length));
  await node("--import", "tsx", "build/finish.ts");
}
