import { randomUUID } from "node:crypto";
import { lstat, open, readFile, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../core/index.ts";
import { CAUSES } from "./files.ts";

/** A lock that nobody has refreshed for this long was left by a crash. */
const STALE_AFTER_MS = 5000;
const MOST_COMPARED = 2 ** 26;
const RETRIES = { retries: 600, factor: 1.3, minTimeout: 10, maxTimeout: 100, randomize: true };

/** A failure of the file system as a user's error. Any other error comes back as it is. */
export function explainFileError(error: unknown, verb: "read" | "write", file: string): unknown {
  if (error instanceof InputError || !(error instanceof Error) || !("code" in error)) return error;
  const cause = CAUSES[String(error.code)]?.replace(/^./, (first) => first.toLowerCase()) ?? `${error.message}.`;
  const reason = `Cannot ${verb} the file: ${cause}${verb === "write" ? " Nothing was changed." : ""}`;
  return new InputError(verb === "read" ? "unreadable-file" : "unwritable-file", reason, { file });
}

/**
 * Replaces a file whole or not at all: the text goes to a file beside it, reaches the disk, and then takes its name.
 * `beforeRename` may throw to call it off.
 */
export async function writeAtomically(path: string, text: string, beforeRename?: () => Promise<void>): Promise<void> {
  const draft = join(dirname(path), `.${basename(path).slice(0, 100)}.${randomUUID()}.tmp`);
  try {
    const earlier = await stat(path).catch(() => undefined);
    const handle = await open(draft, "wx");
    try {
      if (earlier) await handle.chmod(earlier.mode);
      await handle.writeFile(text);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await beforeRename?.();
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw explainFileError(error, "write", path);
  }
  await syncFolder(dirname(path));
}

/** Makes the new name last through a power cut. Not every system can, and the file is whole either way. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r").catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const { default: lockfile } = await import("proper-lockfile");
  const takeLock = (retries: typeof RETRIES | 0) =>
    lockfile.lock(path, { realpath: false, stale: STALE_AFTER_MS, retries, onCompromised: () => undefined });
  // Only a held lock is worth waiting for; a missing folder or a full disk is reported at once.
  const release = await takeLock(0)
    .catch((error: NodeJS.ErrnoException) => (error.code === "ELOCKED" ? takeLock(RETRIES) : Promise.reject(error)))
    .catch((error: unknown) => {
      throw explainFileError(error, "write", path);
    });
  // The lock's exit hook would make a file size limit fatal. With a second listener it stays a failed write.
  const carryOn = () => undefined;
  process.on("SIGXFSZ", carryOn);
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
    process.off("SIGXFSZ", carryOn);
  }
}

/** Writes a new file, whole or not at all. It never replaces one that is there. */
export async function createFile(path: string, text: string): Promise<void> {
  await withLock(resolve(path), () =>
    writeAtomically(path, text, async () => {
      if (!(await lstat(path).catch(() => undefined))) return;
      throw new InputError("file-exists", "This file already exists. Choose another name.", { file: path });
    }),
  );
}

/** Changes a file. `change` reads it and gives its new text. Writers take turns, each seeing what the last one wrote. */
export async function updateFile<Changed extends { readonly text: string }>(
  path: string,
  change: () => Promise<Changed>,
): Promise<Changed> {
  const unreadable = (error: unknown): never => {
    throw explainFileError(error, "read", path);
  };
  const target = await realpath(path).catch(unreadable);
  const contents = async (): Promise<Buffer | null> => {
    const info = await stat(target).catch(unreadable);
    // Whatever is no file, or is huge, is for `change` to refuse.
    return info.isFile() && info.size <= MOST_COMPARED ? readFile(target).catch(unreadable) : null;
  };
  return withLock(target, async () => {
    const before = await contents();
    const changed = await change();
    await writeAtomically(target, changed.text, async () => {
      // An editor takes no lock, and a writer that stalled may have lost its own.
      if (!before || (await contents())?.equals(before)) return;
      const reason = "Another program changed the file meanwhile. Nothing was written; try again.";
      throw new InputError("changed-meanwhile", reason, { file: path });
    });
    return changed;
  });
}
