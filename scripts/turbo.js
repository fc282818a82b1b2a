// Turbo's command with its telemetry and update check off, in a way that every shell can run.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
// Turbo's messages go to standard error, since npm reads the standard output of `prepare` when it packs.
process.exitCode =
  spawnSync(process.execPath, [turbo, ...process.argv.slice(2)], { env, stdio: [0, 2, 2] }).status ?? 1;
