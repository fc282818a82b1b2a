import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const siteRoot = fileURLToPath(new URL("..", import.meta.url));
export const repositoryRoot = resolve(siteRoot, "..");

/** BASE_PATH with a slash at each end, however it was typed. */
export const basePath = `/${process.env.BASE_PATH ?? ""}/`.replace(/\/+/g, "/");

/** Where the built site goes: site/dist unless SITE_OUT_DIR says otherwise. */
export const outDir = resolve(siteRoot, process.env.SITE_OUT_DIR ?? "dist");
