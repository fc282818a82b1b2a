import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "../core/decode.ts";
import { InputError } from "../core/index.ts";
import { LIMITS, refusePast, tooDeep } from "../limits.ts";

export const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "There is no such file or folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission is denied.",
  EPERM: "Permission is denied.",
  EEXIST: "A file of this name is in the way.",
  ELOOP: "Its symbolic links lead in a circle.",
  ENAMETOOLONG: "The name is too long.",
  ENOSPC: "The disk is full.",
  EDQUOT: "The disk quota is used up.",
  EFBIG: "The file would pass the size limit.",
  ELOCKED: "Another program has been writing it for too long.",
  EROFS: "The disk is read-only.",
};

/** Waits for a file operation, and turns its failure into an error for the user. */
export async function onFile<Result>(path: string, operation: Promise<Result>): Promise<Result> {
  try {
    return await operation;
  } catch (fault) {
    if (fault instanceof InputError || !(fault instanceof Error)) throw fault;
    const code = "code" in fault ? String(fault.code) : "";
    throw new InputError(code === "ENOENT" ? "missing-file" : "unreadable-file", CAUSES[code] ?? fault.message, {
      file: path,
    });
  }
}

/** Reads a text file in any common encoding. Throws an `InputError` for one that is missing, too large or binary. */
export async function readTextFile(path: string): Promise<string> {
  return decodeText(await readBytes(path, LIMITS.fileBytes), path);
}

/** Reads a file, unless it has more bytes than the limit. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  const { size } = await onFile(path, stat(path));
  refusePast(size, limit, "bytes", { file: path });
  // A pipe reports no size, so the read itself stops at the limit too.
  const bytes = Buffer.concat(await onFile(path, createReadStream(path, { end: limit }).toArray()));
  refusePast(bytes.length, limit, "bytes or more", { file: path });
  return bytes;
}

/** Whether a path is a folder. Throws an `InputError` where there is nothing. */
export async function isFolder(path: string): Promise<boolean> {
  return (await onFile(path, stat(path))).isDirectory();
}

/** The files under a folder whose names match, as paths from it with `/`, without hidden ones and dependencies. */
export async function listFiles(folder: string, pattern: RegExp): Promise<string[]> {
  const found: string[] = [];
  const visit = async (parts: readonly string[]): Promise<void> => {
    const path = join(folder, ...parts);
    if (parts.length > LIMITS.folderDepth) throw tooDeep("Folders are", LIMITS.folderDepth, { file: path });
    for (const entry of await onFile(path, readdir(path, { withFileTypes: true }))) {
      if (/^(?:\.|~\$|node_modules$|__MACOSX$)/.test(entry.name)) continue;
      if (entry.isDirectory()) await visit([...parts, entry.name]);
      else if (pattern.test(entry.name)) found.push([...parts, entry.name].join("/"));
      refusePast(found.length, LIMITS.files, "files or more", { file: folder });
    }
  };
  await visit([]);
  return found.sort();
}
