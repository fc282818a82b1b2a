import { randomUUID } from "node:crypto";
import { open, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "@coffin-canyon/rulebook/core";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would pass the size limit",
  ELOCKED: "another program has been writing it for too long",
};

/** A failure of the file system as a user's error. Any other error comes back as it is. */
export function explainFileError(error: unknown, verb: "read" | "write", file: string): unknown {
  if (error instanceof InputError || !(error instanceof Error) || !("code" in error)) return error;
  const cause = CAUSES[String(error.code)] ?? error.message;
  const reason = `Cannot ${verb} the file: ${cause}.${verb === "write" ? " Nothing was changed." : ""}`;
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
