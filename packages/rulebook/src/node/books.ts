import { join } from "node:path";
import { type Book, InputError } from "../core/index.ts";
import type { Source } from "../layout/lay-out.ts";
import { type Manuscript, readManuscript } from "../parse/parse-book.ts";
import { groupIntoBooks, RULE_FILE, refuseOtherKinds, refuseRuleless } from "../shelf.ts";
import { findGarbling } from "../text/damage.ts";
import { isFolder, listFiles, readTextFile } from "./files.ts";

/** The files of one book. */
export interface BookSources {
  /** The file or folder that holds it. */
  readonly path: string;
  readonly sources: readonly Source[];
}

/** Reads the books at a path: a file is one book, and a folder holds its own book first, then one to each subfolder. */
export async function readShelf(path: string): Promise<BookSources[]> {
  if (!(await isFolder(path))) {
    const source = { file: path, text: await readTextFile(path) };
    refuseOtherKinds(source);
    return [{ path, sources: [source] }];
  }
  const books = groupIntoBooks(await listFiles(path, RULE_FILE));
  if (books.size === 0) {
    throw new InputError("not-a-rulebook", "This folder holds no Markdown or text files with rules.", { file: path });
  }
  const read = async (name: string): Promise<Source> => ({
    file: join(path, name),
    text: await readTextFile(join(path, name)),
  });
  return Promise.all(
    [...books].map(async ([name, files]) => ({ path: join(path, name), sources: await Promise.all(files.map(read)) })),
  );
}

/** Parses a book whose numbers are to be used, refusing one that is empty or garbled. */
export function parseSound({ path, sources }: BookSources): Manuscript {
  const manuscript = readManuscript(sources);
  const [garbling] = manuscript.layouts.flatMap(findGarbling);
  if (garbling) {
    const { code, message, fix, file, line, column } = garbling;
    throw new InputError(code, `${message} ${fix}`, { file, line, column });
  }
  refuseRuleless(manuscript, path);
  return manuscript;
}

/**
 * Reads a rulebook from a folder, a Markdown file or a plain-text file.
 * Throws an `InputError` that names the place and the cause where it cannot.
 */
export async function readBook(path: string): Promise<Book> {
  const [first = { path, sources: [] }] = await readShelf(path);
  return parseSound(first).book;
}
