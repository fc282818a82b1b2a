// The root manifest stands in for the package in an install from git, so it carries the same version.
import { readFileSync, writeFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { version } = read("packages/coffin-canyon/package.json");
writeFileSync("package.json", `${JSON.stringify({ ...read("package.json"), version }, null, 2)}\n`);
