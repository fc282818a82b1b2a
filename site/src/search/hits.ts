import type { FoundRuling, Search, SearchOptions, SearchResult } from "coffin-canyon/search";
import { type Game, rulePath, rulingPath, type SitePath } from "../lib/paths.ts";
import type { Place, SearchKind } from "./catalog.ts";

/** One row of the results. */
export interface Hit {
  readonly path: SitePath;
  readonly name: string;
  readonly game: Game;
  readonly kind: SearchKind;
  readonly text: string;
  readonly timing?: SearchResult["timing"];
  readonly isDraft?: SearchResult["isDraft"];
  readonly isHouseRule?: boolean;
  readonly ruling?: FoundRuling | undefined;
}

export interface Filters extends Pick<SearchOptions, "timing" | "category"> {
  readonly kind?: SearchKind;
}

export interface Findings {
  readonly hits: readonly Hit[];
  readonly mended?: string | undefined;
  readonly note?: string | undefined;
}

/** A text's words in lower case, one space apart. */
export const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

function hitOn(result: SearchResult, wantsRulings: boolean): Hit {
  const { name, kind, timing, isDraft, ruling, answer } = result;
  const game = result.book === "grave-coffins" || result.book === "supplement" ? result.book : "coffin-canyon";
  const path = wantsRulings && ruling ? rulingPath(ruling.id, game) : rulePath(result, game);
  return { path, name, game, kind, timing, isDraft, ruling, text: answer };
}

/** Whether the words are a place's name, which puts it first. A plain word that is also an export's name is not. */
function names(words: string, { name, aliases, kind }: Place): boolean {
  if (kind === "api") return /[a-z][A-Z]/.test(name) && plain(name) === words;
  return [name, ...aliases]
    .map(plain)
    .some((each) => each === words || (each.includes(" ") && words.endsWith(` ${each}`)));
}

function begins(words: string, { name, aliases }: Place): boolean {
  return [name, ...aliases].some((each) => ` ${plain(each)}`.includes(` ${words}`));
}

/** The package's results in its order, with the site's own pages before them if named, or else after. */
export function find(search: Search, places: readonly Place[], text: string, filters: Filters): Findings {
  const { kind, timing, category } = filters;
  const isOfPlaces = kind === "page" || kind === "api";
  const found = isOfPlaces ? undefined : search(text, { kind, timing, category, limit: Number.POSITIVE_INFINITY });
  const rules = found?.results.map((result) => hitOn(result, kind === "ruling")) ?? [];
  const words = plain(text);
  const open = timing || category ? [] : places.filter((place) => !kind || place.kind === kind);
  const named = rules.some(({ name }) => plain(name) === words) ? [] : open.filter((place) => names(words, place));
  const begun = open.filter((place) => !named.includes(place) && begins(words, place));
  const asHit = (place: Place): Hit => ({ ...place, text: place.summary });
  const hits = [...named.map(asHit), ...rules, ...begun.map(asHit)];
  return named.length > 0 ? { hits } : { hits, mended: found?.mended, note: found?.note };
}
