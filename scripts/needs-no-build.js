// The first `npx coffin-canyon` in a checkout links the root package, and so runs `prepare`. A build then would fail
// on the very fault in rules-source that an editor is asking `check` about.
import { existsSync } from "node:fs";

const isBuilt = existsSync(new URL("../packages/coffin-canyon/dist/cli.js", import.meta.url));
process.exitCode = process.env.npm_command === "exec" && isBuilt ? 0 : 1;
