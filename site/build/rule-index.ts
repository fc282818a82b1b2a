import * as published from "coffin-canyon/rules";
import type { Plugin, ViteDevServer } from "vite";

type Rules = typeof published;

/** Most keys are their rule's name in kebab case, so that an island need download only the names. */
const keyOf = (name: string): string => name.toLowerCase().replace(/\W+/g, "-");

/** Each kind's rules, by name, or by name and key. */
function index({ rules }: published.Book): object {
  const kinds = [...new Set(rules.map(({ kind }) => kind))];
  return kinds.map((kind) => [
    kind,
    rules.filter((rule) => rule.kind === kind).map(({ key, name }) => (keyOf(name) === key ? name : [name, key])),
  ]);
}

/** The inverse of `index`, as it runs in the browser. */
const UNPACK = `(games) => Object.fromEntries(Object.entries(games).map(([game, kinds]) => [game, Object.fromEntries(
  Object.values(kinds).flatMap(([kind, rules]) => rules.map((rule) => {
    const [name, key = name.toLowerCase().replace(/\\W+/g, "-")] = [rule].flat();
    return [key, [name, kind]];
  })))]))`;

function ruleIndexModule({ book, graveCoffinsBook, rulingTitle }: Rules, isForPages: boolean): string {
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
  // The companion links to rulings alone.
  const names = byGame((each) => (each === book || isForPages ? index(each) : {}));
  return `export const ruleIndex = /* @__PURE__ */ (${UNPACK})(${names}); export const rulingTitles = ${titles};`;
}

function rulingOptionsModule({ book, optionSentence }: Rules): string {
  const open = book.rulings
    .filter(({ options }) => options.length > 0)
    .map(({ id, options }) => [id, Object.fromEntries(options.map((option) => [option.id, optionSentence(option)]))]);
  return `export const rulingOptions = ${JSON.stringify(Object.fromEntries(open))};`;
}

const MODULES = new Map<string, (rules: Rules, isForPages: boolean) => string>([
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
    async load(id, options) {
      const write = MODULES.get(id);
      return write?.(
        devServer ? ((await devServer.ssrLoadModule("coffin-canyon/rules")) as Rules) : published,
        options?.ssr === true,
      );
    },
  };
}
