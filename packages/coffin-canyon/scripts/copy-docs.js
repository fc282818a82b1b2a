// The published package carries the repository's README, the pages that it points to, and the licence.
import { cpSync, rmSync } from "node:fs";

for (const name of ["README.md", "docs", "LICENSE"]) {
  const copy = new URL(`../${name}`, import.meta.url);
  rmSync(copy, { recursive: true, force: true });
  cpSync(new URL(`../../../${name}`, import.meta.url), copy, { recursive: true });
}
