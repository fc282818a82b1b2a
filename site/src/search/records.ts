import { searchCatalog } from "coffin-canyon/search";
import { loadApi } from "../api/load.ts";
import { books, games } from "../lib/books.ts";
import { NAVIGATION } from "../lib/navigation.ts";
import { rulePath } from "../lib/paths.ts";
import type { Place, SiteCatalog, TextRecord } from "./catalog.ts";

/** A record for each rule, with what the ranked search leaves out: its rulings' options and reasons, and its examples. */
export function textRecords(): TextRecord[] {
  return games.flatMap((game) =>
    books[game].rules.map((rule) => {
      const rulings = books[game].rulings
        .filter((ruling) => ruling.rule === rule.key)
        .flatMap(({ text, options, reason }) => [text, ...options.map((option) => option.text), reason]);
      const text = [rule.text, ...rulings, ...rule.examples.map(({ title }) => `${title}.`)].join(" ");
      return { path: rulePath(rule, game), name: rule.name, game, kind: rule.kind, text };
    }),
  );
}

async function places(): Promise<Place[]> {
  const pages = NAVIGATION.flatMap(({ links }) => links).map(
    ({ label, path, blurb, aliases = [], game = "coffin-canyon" }): Place => ({
      ...{ path, name: label, game, aliases, summary: blurb },
      kind: "page",
    }),
  );
  const api = import.meta.env.DEV ? [] : await loadApi();
  const exported = api.flatMap(({ slug, specifier, symbols }) =>
    symbols
      .filter(({ kind }) => kind !== "Type")
      .map(
        ({ name }): Place => ({
          path: `/api/${slug}/#${name}`,
          name,
          game: slug === "grave-coffins" ? slug : "coffin-canyon",
          kind: "api",
          aliases: [],
          summary: `From ${specifier}`,
        }),
      ),
  );
  return [...pages, ...exported];
}

export async function siteCatalog(): Promise<SiteCatalog> {
  return { rules: searchCatalog({ compact: import.meta.env.MODE === "production" }), places: await places() };
}
