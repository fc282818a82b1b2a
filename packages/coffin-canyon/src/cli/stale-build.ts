import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { digestOf } from "@coffin-canyon/definitions/digest";
import { sourceDigest } from "@coffin-canyon/definitions/source-digest";
import type { Command } from "commander";
import { printMessage } from "./shared.ts";

/** These read the text that they are given, so an edit reaches them with no build. */
const READ_THEIR_OWN = ["check", "diff", "errata", "import", "accept", "lsp"];

/** Says so where a command is about to use built-in rules that are older than `rules-source`. */
export function warnOfStaleBuild(command: Command): void {
  if (READ_THEIR_OWN.includes(command.name())) return;
  // The built command lies in packages/coffin-canyon/dist of a checkout.
  const folder = ["rules-source", fileURLToPath(new URL("../../../rules-source", import.meta.url))].find((each) =>
    existsSync(join(each, "rules.lock.json")),
  );
  const { rules } = command.opts<{ rules?: string }>();
  if (folder === undefined || (rules !== undefined && relative(rules, folder) === "") || isBuiltFrom(folder)) return;
  printMessage(
    `warning: This build is older than ${relative(".", folder) || "rules-source"}, so it does not follow the latest edits. ` +
      "Run npm run build:package, or add --rules rules-source.",
  );
}

function isBuiltFrom(folder: string): boolean {
  try {
    return digestOf(folder) === sourceDigest;
  } catch {
    // A folder that cannot be read is for `check` to report.
    return true;
  }
}
