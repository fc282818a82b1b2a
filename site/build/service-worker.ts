import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { siteRoot } from "./settings.ts";

/** Writes sw.js with a fingerprint of every file, so that an update fetches only what has changed. */
export async function writeServiceWorker(directory: string): Promise<number> {
  const outfile = join(directory, "sw.js");
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  const files = [];
  for (const path of paths.filter((each) => each !== outfile).sort()) {
    const url = `./${relative(directory, path).replaceAll("\\", "/")}`.replace(/index\.html$/, "");
    const hasHashInName = /^\.\/(_astro|pagefind\/(fragment|index|filter))\//.test(url);
    const revision = hasHashInName
      ? null
      : createHash("sha256")
          .update(await readFile(path))
          .digest("hex")
          .slice(0, 10);
    files.push({ url, revision });
  }
  await build({
    entryPoints: [join(siteRoot, "src/offline/service-worker.ts")],
    outfile,
    bundle: true,
    minify: true,
    target: "es2022",
    define: { SITE_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  });
  return files.length;
}
