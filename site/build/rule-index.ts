import * as published from "coffin-canyon/rules";
import type { Plugin, ViteDevServer } from "vite";

const RULE_INDEX_ID = "\0virtual:rule-index";

function index(book: published.Book): object {
  return Object.fromEntries(book.rules.map(({ key, name, kind }) => [key, [name, kind]]));
}

/** Serves `virtual:rule-index`: each rule's name and kind, so that an island can link a rule without the book. */
export function ruleIndex(): Plugin {
  let devServer: ViteDevServer | undefined;
  return {
    name: "rule-index",
    // Astro starts and closes a server of its own before it builds, with this same plugin.
    configResolved() {
      devServer = undefined;
    },
    configureServer(server) {
      devServer = server;
    },
    resolveId: (id) => (id === "virtual:rule-index" ? RULE_INDEX_ID : undefined),
    async load(id) {
      if (id !== RULE_INDEX_ID) return;
      const rules = devServer
        ? ((await devServer.ssrLoadModule("coffin-canyon/rules")) as typeof published)
        : published;
      const games = { "coffin-canyon": index(rules.book), "grave-coffins": index(rules.graveCoffinsBook) };
      return `export const ruleIndex = ${JSON.stringify(games)};`;
    },
  };
}
