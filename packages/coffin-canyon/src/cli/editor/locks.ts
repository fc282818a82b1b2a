import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import {
  completeLock,
  findErrata,
  hasWording,
  LOCK_FILE,
  type Lock,
  lockOf,
  type MarkedWords,
  parseLock,
  printLock,
  readManuscript,
} from "@coffin-canyon/rulebook";
import { type Book, didYouMean, InputError, keyOf, titleOf, toId } from "@coffin-canyon/rulebook/core";
import { type BookSources, isFolder, readShelf, readTextFile, writeAtomically } from "@coffin-canyon/rulebook/node";
import { gameOf } from "../load-rules.ts";
import { BUILT_IN } from "./built-in.ts";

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

/** A rule whose entry in a lock would change. */
export interface Pending {
  readonly key: string;
  /** What is accepted, for people. */
  readonly lines: readonly string[];
}

/**
 * Records some rules, or all, as they stand, in the lock files of a folder. `show` is given what will be accepted
 * before anything is written. Gives the keys that changed.
 */
export async function confirmWording(
  path: string,
  ids: readonly string[],
  show: (pending: readonly Pending[]) => void,
): Promise<string[]> {
  const folder = lockedFolderOf(path) ?? path;
  if (!(await isFolder(folder))) {
    throw new InputError("not-a-folder", "Only a book's folder has a lock file. Name the folder.", { file: path });
  }
  const books = await Promise.all((await readShelf(folder)).map(readLocked));
  const names = books.flatMap(({ book, before }) => [
    ...book.rules.map(({ key, name }) => [name, key] as const),
    ...[...before.keys(), ...lockOf(book).keys()].map((key) => [key, key] as const),
  ]);
  const wanted = new Set(
    ids.map((id) => {
      const [, key] =
        names.findLast(([name]) => toId(name) === toId(id)) ??
        names.find(([name]) => name === `ruling/${toId(id)}`) ??
        [];
      if (key) return key;
      const hint = didYouMean(
        id,
        names.map(([, each]) => each),
      );
      throw new InputError("unknown-name", `There is no rule "${id}" to confirm.${hint}`, { file: folder });
    }),
  );
  const plans = books.map((locked) => {
    const after = withConfirmed(locked, (key) => wanted.size === 0 || wanted.has(key));
    return {
      ...locked,
      after,
      pending: [...new Set([...after.keys(), ...locked.before.keys()])].flatMap((key) =>
        describePending(key, locked, after),
      ),
    };
  });
  show(plans.flatMap(({ pending }) => pending));
  for (const { path: bookFolder, after } of plans) {
    const file = join(bookFolder, LOCK_FILE);
    if (existsSync(file) && (await readTextFile(file)) === printLock(after)) continue;
    await writeAtomically(file, printLock(after));
  }
  return plans.flatMap(({ pending }) => pending.map(({ key }) => key));
}

interface Locked {
  readonly path: string;
  readonly book: Book;
  /** The book that the code was built from. */
  readonly base: Book;
  readonly before: Lock;
}

async function readLocked({ path, sources }: BookSources): Promise<Locked> {
  const { book } = readManuscript(sources);
  const base = BUILT_IN[(await gameOf(book)) ?? "coffin-canyon"];
  return { path, book, base, before: completeLock((await readLock(path)) ?? new Map(), base) };
}

/** A deleted rule keeps its kind, so that the published types and any code for it go on naming its id. */
function withConfirmed({ book, before }: Locked, isWanted: (key: string) => boolean): Lock {
  const now = lockOf(book);
  const after = new Map(before);
  for (const [key, { kind }] of before) {
    if (!isWanted(key) || now.has(key)) continue;
    if (kind || key.startsWith("ruling/")) after.set(key, { kind: kind ?? "ruling" });
    else after.delete(key);
  }
  for (const [key, confirmed] of now) if (isWanted(key)) after.set(key, confirmed);
  return after;
}

function describePending(key: string, { book, base, before }: Locked, after: Lock): Pending[] {
  const [old, now] = [before.get(key), after.get(key)];
  if (isDeepStrictEqual(old, now)) return [];
  const only = ({ rules, rulings, ...rest }: Book): Book => ({
    ...rest,
    rules: rules.filter((rule) => rule.key === key),
    rulings: rulings.filter((ruling) => keyOf(ruling) === key),
  });
  const [source, built] = [book, base].map(only).map(({ rules, rulings }) => rules[0] ?? rulings[0]);
  if (!source) return [{ key, lines: [`${built ? titleOf(built) : key}: deleted.`] }];
  const what = [
    !old?.wording && "new",
    old?.wording && !hasWording(source, old) && "reworded",
    old?.numbers &&
      old.numbers !== now?.numbers &&
      `its numbers were ${old.numbers}, and are ${now?.numbers ?? "none"}`,
    old?.isRead && !now?.isRead && "the engine stops playing it from its text",
    old && !old.isRead && now?.isRead && "the engine reads its text",
  ].filter(Boolean);
  if (what.length === 0) return [];
  // The lock holds no words, so the old ones are known only until the next build.
  const [erratum] = built && old && hasWording(built, old) ? findErrata(only(base), only(book)) : [];
  const words = (marked: readonly MarkedWords[]): string => marked.map(({ text }) => text).join("");
  const sentences = erratum?.sentences.flatMap((each) => [`was: ${words(each.before)}`, `now: ${words(each.after)}`]);
  const told = sentences ?? (old && !hasWording(source, old) ? [`now: ${source.text.replaceAll("\n", " ")}`] : []);
  return [{ key, lines: [`${titleOf(source)}: ${what.join("; ")}.`, ...told.map((line) => `  ${line}`)] }];
}
