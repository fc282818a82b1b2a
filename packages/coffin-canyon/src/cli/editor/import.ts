import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { importBook } from "@coffin-canyon/rulebook";
import { InputError } from "@coffin-canyon/rulebook/core";
import { isFolder, onFile, readShelf } from "@coffin-canyon/rulebook/node";
import { parseShelf } from "../load-rules.ts";
import { type CommonOptions, printResult } from "../shared.ts";
import { counted } from "./words.ts";

interface ImportOptions extends CommonOptions {
  readonly out: string;
  readonly force?: boolean;
}

/** The command `import`. */
export async function importFile(file: string, options: ImportOptions): Promise<void> {
  if (await isFolder(file))
    throw new InputError("not-a-file", "This is a folder. Name one text file to import.", { file });
  const shelf = await readShelf(file);
  await parseShelf(shelf);
  const chapters = shelf
    .flatMap(({ sources }) => sources.flatMap(importBook))
    .map(({ file: name, text }) => ({ path: join(options.out, name), text }));

  if (chapters.some(({ path }) => resolve(path) === resolve(file))) {
    throw new InputError("would-overwrite", "A chapter would take the place of this file. Choose another --out.", {
      file,
    });
  }
  const [taken, ...others] = options.force ? [] : chapters.filter(({ path }) => existsSync(path));
  if (taken) {
    const more = others.length > 0 ? `, as ${counted(others.length, "other does", "others do")}` : "";
    const reason = `This file exists${more}, so nothing was written. Choose another --out, or add --force to overwrite.`;
    throw new InputError("would-overwrite", reason, { file: taken.path });
  }
  for (const { path, text } of chapters) {
    await onFile(dirname(path), mkdir(dirname(path), { recursive: true }));
    await onFile(path, writeFile(path, text, { flag: options.force ? "w" : "wx" }));
  }
  const files = chapters.map(({ path }) => path);
  printResult(options, { files }, () => files.join("\n"));
}
