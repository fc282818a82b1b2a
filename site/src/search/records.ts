import type { Rule, Ruling } from "coffin-canyon/rules";
import { loadApi } from "../api/load.ts";
import { books, games, getRule } from "../lib/books.ts";
import { NAVIGATION } from "../lib/navigation.ts";
import { summarise, termsDefinedBy } from "../lib/outline.ts";
import { type Game, rulePath, rulingPath } from "../lib/paths.ts";
import type { Catalog, SearchRecord } from "./catalog.ts";
import { wordsOf } from "./words.ts";

function ruleRecord(rule: Rule, game: Game): SearchRecord {
  const { name, kind, timing, category, qualifier, text } = rule;
  // A ruling with a one-word id, such as `panic`, would take that word from the rule that defines it.
  const rulings = rule.rulings.filter((id) => id.includes("-"));
  const aliases = [...termsDefinedBy(rule), ...(qualifier ? [qualifier] : []), ...rulings];
  return { path: rulePath(rule, game), name, game, kind, timing, category, aliases, summary: summarise(text), text };
}

function rulingRecord(ruling: Ruling, game: Game): SearchRecord {
  const { id, provisional } = ruling;
  const parts = [ruling.text, ...ruling.options.map(({ text }) => text), ruling.reason];
  const text = parts
    .filter((part, index) => index === 0 || !ruling.text.includes(part))
    .join(" ")
    .replaceAll("`", "");
  const summary = `On ${getRule(ruling.rule, game).name}: ${summarise(text, 120)}`;
  return { path: rulingPath(id, game), name: id, game, kind: "ruling", provisional, aliases: [], summary, text };
}

/** Everything that search can find: each rule and ruling of both books, the site's tools and the package's exports. */
export async function searchRecords(): Promise<SearchRecord[]> {
  const written = games.flatMap((game) => [
    ...books[game].rules.map((rule) => ruleRecord(rule, game)),
    ...books[game].rulings.map((ruling) => rulingRecord(ruling, game)),
  ]);
  const pages = NAVIGATION.flatMap(({ links }) => links).map(
    ({ label, path, blurb, aliases = [], game = "coffin-canyon" }): SearchRecord => ({
      path,
      name: label,
      game,
      kind: "page",
      aliases,
      summary: blurb,
      text: blurb,
    }),
  );
  const api = import.meta.env.DEV ? [] : await loadApi();
  const exported = api.flatMap(({ slug, specifier, symbols }) =>
    symbols
      .filter(({ kind }) => kind !== "Type")
      .map(
        ({ name }): SearchRecord => ({
          path: `/api/${slug}/#${name}`,
          name,
          game: slug === "grave-coffins" ? slug : "coffin-canyon",
          kind: "api",
          aliases: [],
          summary: `From ${specifier}`,
          text: "",
        }),
      ),
  );
  return [...written, ...pages, ...exported];
}

function vocabularyOf(records: readonly SearchRecord[], game: Game): string {
  const counts = new Map<string, number>();
  for (const record of records.filter((each) => each.game === game && each.kind !== "api")) {
    for (const word of wordsOf([record.name, ...record.aliases, record.text].join(" "))) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  return [...counts]
    .sort((first, second) => second[1] - first[1])
    .map(([word]) => word)
    .join(" ");
}

export function catalogOf(records: readonly SearchRecord[]): Catalog {
  return {
    entries: records.map(({ text: _, ...entry }) => entry),
    synonyms: games.flatMap((game) => books[game].synonyms),
    vocabulary: {
      "coffin-canyon": vocabularyOf(records, "coffin-canyon"),
      "grave-coffins": vocabularyOf(records, "grave-coffins"),
    },
  };
}
