import { exec } from "node:child_process";
import { join, normalize } from "node:path";
import { promisify } from "node:util";
import type { Plugin, ViteDevServer } from "vite";
import { repositoryRoot } from "./settings.ts";

const rulesSource = join(repositoryRoot, "rules-source");
const entryPoints = join(repositoryRoot, "packages/coffin-canyon/src").replaceAll("\\", "/");
const SETTLE_MILLISECONDS = 60;

async function regenerate(server: ViteDevServer): Promise<void> {
  try {
    await promisify(exec)("npm run --silent generate", { cwd: repositoryRoot });
    server.moduleGraph.invalidateAll();
    server.ws.send({ type: "full-reload" });
  } catch (error) {
    const { stdout = "", stderr = "" } = error as { stdout?: string; stderr?: string };
    const message = `rules-source could not be read:\n${stdout}${stderr}`;
    server.config.logger.error(message);
    server.ws.send({ type: "error", err: { message, stack: "" } });
  }
}

/**
 * For the dev server only: a save in rules-source regenerates the definitions and reloads the page. The package's
 * entry points are read from source there, so that no bundling stands between the save and the page.
 */
export function liveRules(): Plugin {
  return {
    name: "live-rules",
    apply: "serve",
    config: () => ({
      resolve: {
        alias: [
          { find: /^coffin-canyon$/, replacement: `${entryPoints}/index.ts` },
          { find: /^coffin-canyon\/([a-z-]+)$/, replacement: `${entryPoints}/$1.ts` },
        ],
      },
    }),
    configureServer(server) {
      let timer: NodeJS.Timeout | undefined;
      let queue = Promise.resolve();
      server.watcher.add(rulesSource);
      server.watcher.on("all", (event, path) => {
        if (event === "addDir" || !normalize(path).startsWith(rulesSource)) return;
        clearTimeout(timer);
        timer = setTimeout(() => {
          queue = queue.then(() => regenerate(server));
        }, SETTLE_MILLISECONDS);
      });
    },
  };
}
