import { execFile } from "node:child_process";
import { posix } from "node:path";
import { promisify } from "node:util";
import { InputError } from "../core/index.ts";
import type { Source } from "../layout/lay-out.ts";
import { LIMITS, refusePast } from "../limits.ts";
import { type BookSources, readSource } from "../read-source.ts";
import { groupIntoBooks, holdsRules, refuseOtherKinds } from "../shelf.ts";

/** Runs git in the working folder. Gives nothing where git fails or is not installed. */
async function git(...args: string[]): Promise<Buffer | undefined> {
  const run = promisify(execFile)("git", args, { encoding: "buffer", maxBuffer: LIMITS.fileBytes });
  return (await run.catch(() => undefined))?.stdout;
}

/**
 * Reads the books of a git revision, written `REVISION:PATH` or just `REVISION` for the usual folder.
 * Gives nothing where the name is no revision.
 */
export async function readShelfInGit(name: string, usualFolder: string): Promise<BookSources[] | undefined> {
  const [revision = "", ...rest] = name.split(":");
  if (revision.startsWith("-") || !(await git("rev-parse", "--verify", "--quiet", `${revision}^{tree}`)))
    return undefined;
  const path = rest.join(":").replace(/\/$/, "") || usualFolder;
  const object = `${revision}:${path}`;
  const type = (await git("cat-file", "-t", object))?.toString().trim();
  if (!type) throw new InputError("missing-file", `The git revision ${revision} has no ${path}.`, { file: name });
  if (type === "blob") {
    const source = await readBlob(object);
    refuseOtherKinds(source);
    return [{ path: object, sources: [source] }];
  }
  const listed = (await git("ls-tree", "-r", "-z", "--name-only", "--full-tree", object))?.toString().split("\0") ?? [];
  const books = groupIntoBooks(listed.filter((file) => !/(?:^|\/)\./.test(file)));
  refusePast([...books.values()].flat().length, LIMITS.files, "files", { file: name });
  const shelf: BookSources[] = [];
  for (const [folder, files] of books) {
    const sources = (await Promise.all(files.map((file) => readBlob(`${object}/${file}`)))).filter(holdsRules);
    if (sources.length > 0) shelf.push({ path: folder ? posix.join(object, folder) : object, sources });
  }
  if (shelf.length === 0)
    throw new InputError("not-a-rulebook", "This folder holds no files with rules.", { file: object });
  return shelf;
}

async function readBlob(file: string): Promise<Source> {
  const bytes = await git("cat-file", "blob", file);
  if (!bytes)
    throw new InputError("unreadable-file", `git cannot give this file, or it is over ${LIMITS.fileBytes} bytes.`, {
      file,
    });
  return readSource(bytes, file);
}
