// The published package carries the repository's README and licence.
import { copyFileSync } from "node:fs";

for (const name of ["README.md", "LICENSE"]) {
  copyFileSync(new URL(`../../../${name}`, import.meta.url), new URL(`../${name}`, import.meta.url));
}
