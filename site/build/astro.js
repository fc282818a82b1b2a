// Astro's command with its telemetry and update check off, in a way that every shell can run.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

process.env.ASTRO_TELEMETRY_DISABLED = "1";
process.env.ASTRO_DISABLE_UPDATE_CHECK = "true";
const manifest = pathToFileURL(createRequire(import.meta.url).resolve("astro/package.json"));
await import(new URL("astro.js", manifest).href);
