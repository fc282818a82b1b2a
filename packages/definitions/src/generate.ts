import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { LOCK_FILE, parseBook, parseLock, type Source } from "@coffin-canyon/rulebook";
import { type Book, InputError } from "@coffin-canyon/rulebook/core";
import { parseSound, readShelf } from "@coffin-canyon/rulebook/node";
import { digestOf } from "./digest.ts";
import { factsModule, HEADER, idsModule, sourcesModule } from "./modules.ts";
import { scenariosModule } from "./scenarios.ts";
import { searchModules } from "./search-modules.ts";

const repository = fileURLToPath(new URL("../../..", import.meta.url));
const output = fileURLToPath(new URL("generated", import.meta.url));
const LOCK = join(repository, "rules-source", LOCK_FILE);

/** The book in a folder of the repository, citing its files by their paths from the repository's root. */
async function bookIn(folder: string): Promise<{ book: Book; sources: Source[] }> {
  const path = join(repository, folder);
  const own = existsSync(path) ? (await readShelf(path)).find((book) => book.path === path) : undefined;
  if (!own) return { book: parseBook([]), sources: [] };
  const cite = ({ file, text }: Source): Source => ({ file: relative(repository, file).split(sep).join("/"), text });
  const sources = own.sources.map(cite);
  const { book, entries } = parseSound({ path: folder, sources });
  for (const { file, line, column, message } of entries.flatMap(({ body }) => body.faults)) {
    console.error(`${file}:${line}:${column}: warning: ${message}`);
  }
  return { book, sources };
}

/** Leaves an unchanged module alone, so that watchers do not rebuild for nothing. */
async function writeModule(name: string, text: string): Promise<void> {
  const path = join(output, `${name}.ts`);
  if (!existsSync(path) || (await readFile(path, "utf8")) !== text) await writeFile(path, text);
}

try {
  const { book, sources } = await bookIn("rules-source");
  const { book: graveCoffins } = await bookIn("rules-source/grave-coffins");
  await mkdir(output, { recursive: true });
  await writeModule(
    "ids",
    idsModule(book, existsSync(LOCK) ? parseLock(await readFile(LOCK, "utf8"), LOCK) : undefined),
  );
  await writeModule("facts", factsModule(book));
  await writeModule("scenarios", await scenariosModule(join(repository, "rules-source/scenarios")));
  await writeModule("grave-coffins-facts", factsModule(graveCoffins));
  const later = await bookIn("rules-source/supplement");
  const supplement: Book = { ...later.book, isSupplement: true };
  await writeModule("sources", sourcesModule([...sources, ...later.sources]));
  await writeModule("supplement-facts", factsModule(supplement));
  const source = join(repository, "rules-source");
  const books = new Map([
    ["", book],
    ["supplement", supplement],
    ["grave-coffins", graveCoffins],
  ]);
  for (const name of (await readShelf(source)).map(({ path }) => relative(source, path))) {
    if (!books.has(name)) books.set(name, (await bookIn(`rules-source/${name}`)).book);
  }
  await writeModule("source-digest", `${HEADER}export const sourceDigest: string = "${digestOf(source)}";\n`);
  // Each book's own module is among these: `book`, and `FOLDER-book` for the rest.
  for (const [name, text] of await searchModules(source, books)) await writeModule(name, text);
} catch (fault) {
  if (!(fault instanceof InputError)) throw fault;
  console.error(`error: ${fault.message}`);
  process.exitCode = 2;
}
