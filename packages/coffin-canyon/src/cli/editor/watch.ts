import { type FSWatcher, watch } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "@coffin-canyon/rulebook/core";
import { isFolder, listFiles } from "@coffin-canyon/rulebook/node";
import { printMessage } from "../shared.ts";

/** An editor saves in several steps; they are answered once. */
const SETTLE_MILLISECONDS = 40;
const WATCHED = /\.(?:md|markdown|txt|ya?ml|json)$|^[^.]*$/i;

/** Answers now and after every save under a path, until the process is stopped. A faulty save is told and waited out. */
export async function watchPath(path: string, answer: () => Promise<void>): Promise<never> {
  const watchesFolder = await isFolder(path);
  let watchers: FSWatcher[] = [];
  for (;;) {
    let saved = (): void => {};
    const nextSave = new Promise<void>((resolve) => {
      saved = resolve;
    });
    // Folders are watched rather than files, and afresh each time, since many editors save by replacing the file.
    const files = watchesFolder ? await listFiles(path, /./).catch(() => []) : [];
    const folders = watchesFolder ? [path, ...files.map((file) => dirname(join(path, file)))] : [dirname(path)];
    const earlier = watchers;
    watchers = [...new Set(folders)].flatMap((folder) =>
      watchFolder(folder, (name) => (watchesFolder ? WATCHED.test(name) : name === basename(path)) && saved()),
    );
    for (const watcher of earlier) watcher.close();
    if (watchers.length === 0) throw new InputError("missing-file", "This can no longer be watched.", { file: path });
    try {
      await answer();
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      printMessage(`error: ${fault.message}`);
    }
    printMessage(`Watching ${path}. Press Ctrl+C to stop.`);
    await nextSave;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
  }
}

function watchFolder(folder: string, onChange: (name: string) => void): FSWatcher[] {
  try {
    return [watch(folder, (_, name) => onChange(name ?? "")).on("error", () => onChange(""))];
  } catch {
    // The folder went away after it was listed.
    return [];
  }
}
