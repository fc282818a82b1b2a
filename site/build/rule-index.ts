import * as published from "coffin-canyon/rules";
import type { Plugin, ViteDevServer } from "vite";

type Rules = typeof published;

function index(book: published.Book): object {
  return Object.fromEntries(book.rules.map(({ key, name, kind }) => [key, [name, kind]]));
}

function ruleIndexModule({ book, graveCoffinsBook, rulingTitle }: Rules): string {
  const byGame = (read: (book: published.Book, game: string) => object): string =>
    JSON.stringify({
      "coffin-canyon": read(book, "coffin-canyon"),
      // Only built pages link into the supplement, so that no island carries its names.
      supplement: {},
      "grave-coffins": read(graveCoffinsBook, "grave-coffins"),
    });
  const titles = byGame(({ rulings }, game) =>
    Object.fromEntries(rulings.map(({ id }) => [id, rulingTitle(id, game)])),
  );
  return `export const ruleIndex = ${byGame(index)}; export const rulingTitles = ${titles};`;
}

function rulingOptionsModule({ book, optionSentence }: Rules): string {
  const open = book.rulings
    .filter(({ options }) => options.length > 0)
    .map(({ id, options }) => [id, Object.fromEntries(options.map((option) => [option.id, optionSentence(option)]))]);
  return `export const rulingOptions = ${JSON.stringify(Object.fromEntries(open))};`;
}

const MODULES = new Map([
  ["\0virtual:rule-index", ruleIndexModule],
  ["\0virtual:ruling-options", rulingOptionsModule],
]);

/** Serves the names of rules and rulings, and the options of rulings, so that an island needs no book to show them. */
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
    resolveId: (id) => (MODULES.has(`\0${id}`) ? `\0${id}` : undefined),
    async load(id) {
      const write = MODULES.get(id);
      return write?.(devServer ? ((await devServer.ssrLoadModule("coffin-canyon/rules")) as Rules) : published);
    },
  };
}
