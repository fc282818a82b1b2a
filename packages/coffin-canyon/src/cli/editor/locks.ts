import { existsSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { LOCK_FILE, type Lock, lockOf, parseLock, printLock, readManuscript } from "@coffin-canyon/rulebook";
import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";
import { isFolder, onFile, readShelf, readTextFile } from "@coffin-canyon/rulebook/node";

/** The folder of the book that a path belongs to: the nearest with a lock file, as far up as a book's own files lie. */
export function lockedFolderOf(path: string): string | undefined {
  const folder = dirname(resolve(path));
  const candidates = [resolve(path), ...(/\.(?:md|markdown)$/i.test(path) ? [folder] : [])];
  return candidates
    .map((each) => (/[\\/]abilities$/.test(each) ? dirname(each) : each))
    .find((each) => existsSync(join(each, LOCK_FILE)));
}

/** The lock of the book that a path belongs to, if it has one. */
export async function readLock(path: string): Promise<Lock | undefined> {
  const folder = lockedFolderOf(path);
  return folder ? parseLock(await readTextFile(join(folder, LOCK_FILE)), join(folder, LOCK_FILE)) : undefined;
}

/** Records the present wording of some rules, or of all, in the lock files of a folder. Gives the keys that changed. */
export async function confirmWording(path: string, ids: readonly string[]): Promise<string[]> {
  const folder = lockedFolderOf(path) ?? path;
  if (!(await isFolder(folder))) {
    throw new InputError("not-a-folder", "Only a book's folder has a lock file. Name the folder.", { file: path });
  }
  const books = (await readShelf(folder)).map((book) => ({
    path: book.path,
    now: lockOf(readManuscript(book.sources).book),
  }));
  const keys = books.flatMap(({ now }) => [...now.keys()]);
  const wanted = new Set(
    ids.map((id) => {
      const key = keys.find((each) => toId(each) === toId(id)) ?? keys.find((each) => each === `ruling/${toId(id)}`);
      if (key) return key;
      throw new InputError("unknown-name", `There is no rule "${id}" to confirm.${didYouMean(id, keys)}`, {
        file: folder,
      });
    }),
  );
  const changed: string[] = [];
  for (const { path: bookFolder, now } of books) {
    const before = (await readLock(bookFolder)) ?? new Map<string, string>();
    const after = wanted.size === 0 ? now : new Map([...before, ...[...now].filter(([key]) => wanted.has(key))]);
    const touched = [...after.keys()].filter((key) => before.get(key) !== after.get(key));
    if (touched.length === 0 && after.size === before.size) continue;
    // Written aside and moved into place, so that a failure leaves the old lock whole.
    const file = join(bookFolder, LOCK_FILE);
    await onFile(file, writeFile(`${file}.new`, printLock(after)));
    await onFile(file, rename(`${file}.new`, file));
    changed.push(...touched);
  }
  return changed;
}
