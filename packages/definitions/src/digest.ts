import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A hash of the rules and scenarios in a folder, by which a build knows that they have changed since. */
export function digestOf(folder: string): string {
  const hash = createHash("sha1");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));
  for (const file of files.sort()) {
    if (!/\.(?:md|markdown|ya?ml)$/i.test(file) || /(?:^|\/)(?:\.|readme\.)/i.test(file)) continue;
    hash.update(`${file}\0${readFileSync(join(folder, file), "utf8").replaceAll("\r", "")}\0`);
  }
  return hash.digest("hex");
}
