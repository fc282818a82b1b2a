import { join } from "node:path";
import { type Book, InputError } from "../core/index.ts";
import type { Source } from "../layout/lay-out.ts";
import { LIMITS } from "../limits.ts";
import { type BookSources, parseSound, readSource } from "../read-source.ts";
import { groupIntoBooks, holdsRules, RULE_FILE, refuseOtherKinds } from "../shelf.ts";
import { isFolder, listFiles, readBytes } from "./files.ts";

async function readRuleFile(path: string): Promise<Source> {
  return readSource(await readBytes(path, /\.docx$/i.test(path) ? LIMITS.documentBytes : LIMITS.fileBytes), path);
}

/** Reads the books at a path: a file is one book, and a folder holds its own book first, then one to each subfolder. */
export async function readShelf(path: string): Promise<BookSources[]> {
  if (!(await isFolder(path))) {
    const source = await readRuleFile(path);
    refuseOtherKinds(source);
    return [{ path, sources: [source] }];
  }
  const shelf: BookSources[] = [];
  for (const [name, files] of groupIntoBooks(await listFiles(path, RULE_FILE))) {
    const sources = (await Promise.all(files.map((file) => readRuleFile(join(path, file))))).filter(holdsRules);
    if (sources.length > 0) shelf.push({ path: join(path, name), sources });
  }
  if (shelf.length > 0) return shelf;
  throw new InputError("not-a-rulebook", "This folder holds no Markdown or text files with rules.", { file: path });
}

/**
 * Reads a rulebook from a folder or a file.
 * Throws an `InputError` that names the place and the cause where it cannot.
 */
export async function readBook(path: string): Promise<Book> {
  const [first = { path, sources: [] }] = await readShelf(path);
  return parseSound(first).book;
}
