import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Place } from "@coffin-canyon/rulebook/core";

/** A frame of a stack, or the heading of a syntax error. Node names an ES module by its URL, and others by their path. */
const MENTION = /^(?: +at (?:async )?(?:.*? \()?)?((?:file:\/\/\/|\/|[A-Za-z]:\\).*?):(\d+)(?::(\d+))?\)?$/gm;
const OUR_FOLDER = fileURLToPath(new URL(".", import.meta.url));

export function pathOf(name: string): string {
  return name.startsWith("file:") ? fileURLToPath(name) : resolve(name);
}

function isUsersOwn(path: string): boolean {
  return existsSync(path) && !path.startsWith(OUR_FOLDER) && !path.split(sep).includes("node_modules");
}

/** The first line of the user's code that a report mentions. One of the modules is named as the user named it. */
function firstPlaceIn(report: string, modules: readonly string[]): Place | undefined {
  for (const [, mentioned = "", line, column] of report.matchAll(MENTION)) {
    const path = pathOf(mentioned);
    const name = modules.find((module) => realpathSync(pathOf(module)) === path);
    if (name || isUsersOwn(path))
      return { file: name ?? relative(".", path), line: Number(line), ...(column && { column: Number(column) }) };
  }
  return undefined;
}

export function originOf(error: unknown, modules: readonly string[]): Place | undefined {
  return firstPlaceIn((error instanceof Error && error.stack) || "", modules);
}

/** Where an error that came between turns began. Without a stack that tells, only a lone module can be blamed. */
export function placeAmong(modules: readonly string[], error: unknown): Place {
  return originOf(error, modules) ?? (new Set(modules).size === 1 ? { file: modules[0] } : {});
}

/** The syntax error of an ES module, or of one that it imports, holds no place. Node prints one only as it dies of it. */
export function syntaxErrorUnder(name: string): Place | undefined {
  // The second import cannot be linked, so every module is parsed and none is run.
  const program = `import ${JSON.stringify(pathToFileURL(pathOf(name)))}; import { nothing } from "node:os";`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", program]);
  return firstPlaceIn(String(stderr), [name]);
}
