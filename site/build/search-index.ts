import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { close, createIndex } from "pagefind";
import type { TextRecord } from "../src/search/catalog.ts";

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind: ${errors.join("; ")}`);
}

/** Indexes one record for each rule, so that a chapter's page does not repeat its rules in the results. */
export async function writeSearchIndex(directory: string): Promise<number> {
  const recordsFile = join(directory, "search/records.json");
  const records = (JSON.parse(await readFile(recordsFile, "utf8")) as TextRecord[]).filter(({ text }) => text);
  const outputPath = join(directory, "pagefind");
  try {
    const { index, errors } = await createIndex();
    if (!index) throw new Error(`Pagefind: ${errors.join("; ")}`);
    for (const { path, name, text, game, kind } of records) {
      check(
        await index.addCustomRecord({
          url: path,
          content: text.replace(/^\s*- /gm, "").replace(/\s+/g, " "),
          language: "en",
          meta: { title: name, game, kind },
        }),
      );
    }
    check(await index.writeFiles({ outputPath }));
  } finally {
    await close();
  }
  const unusedInterfaces = (await readdir(outputPath)).filter((file) => /^pagefind-(.*ui|highlight)\./.test(file));
  await Promise.all([rm(recordsFile), ...unusedInterfaces.map((file) => rm(join(outputPath, file)))]);
  return records.length;
}
