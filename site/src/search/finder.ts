import type { Game } from "../lib/paths.ts";
import { type Catalog, type Entry, type Filters, SEARCH_KINDS } from "./catalog.ts";
import { searchText, type TextMatch } from "./full-text.ts";
import { createNameScorer, NAMED } from "./names.ts";
import { createQueryReader, type Query } from "./query.ts";
import { stem } from "./words.ts";

export interface Hit {
  readonly entry: Entry;
  readonly score: number;
  /** Absent where the name was found, since the rule's opening words then serve better. */
  readonly excerpt?: string | undefined;
}

export interface Findings {
  readonly query: Query;
  /** One group for each game that has a hit, in the order to show them. */
  readonly groups: readonly { readonly game: Game; readonly hits: readonly Hit[] }[];
  readonly hasMore: boolean;
}

export interface SearchRequest {
  readonly text: string;
  readonly filters: Filters;
  readonly limit: number;
}

export interface Finder {
  /** From the catalog alone, at once. */
  byName(request: SearchRequest): Findings;
  /** Names and full text together. */
  everywhere(request: SearchRequest): Promise<Findings>;
}

const GAMES: readonly Game[] = ["coffin-canyon", "grave-coffins"];
const KIND_ORDER = Object.keys(SEARCH_KINDS);
const NAME_WEIGHT = 1.5;
const RULING_WEIGHT = 0.6;

function lessOneWord(words: readonly string[]): string[][] {
  return words.length > 1 ? words.map((_, left) => words.filter((_, index) => index !== left)) : [];
}

export function createFinder(catalog: Catalog): Finder {
  const { read, isKnown } = createQueryReader(catalog);
  const nameScore = createNameScorer(catalog.entries);
  const canyonWords = catalog.vocabulary["coffin-canyon"].split(" ");
  const canyonStems = new Set(canyonWords.map(stem));

  function hitOn(entry: Entry, query: Query, match: TextMatch | undefined): Hit {
    if (query.words.length === 0) return { entry, score: 1 };
    const byName = nameScore(entry, query);
    if (byName >= NAMED) return { entry, score: byName };
    // Part of a name counts for less where the page lacks the other words.
    const inPart = byName * (match ? NAME_WEIGHT : NAME_WEIGHT / 2) + (match?.score ?? 0);
    const score = inPart * (entry.kind === "ruling" ? RULING_WEIGHT : 1);
    return { entry, score, excerpt: byName >= 0.3 ? undefined : match?.excerpt };
  }

  /** Grave Coffins leads only where the query cannot be about Coffin Canyon. */
  function meansGraveCoffins({ readings: [keywords = []] }: Query, best: Hit | undefined): boolean {
    const isShared = (word: string): boolean =>
      canyonStems.has(stem(word)) || canyonWords.some((each) => each.startsWith(word));
    const graveWords = catalog.vocabulary["grave-coffins"].split(" ");
    if (keywords.some((word) => graveWords.includes(word) && !isShared(word))) return true;
    return keywords.length > 1 && (best?.score ?? 0) >= NAMED;
  }

  function rank(
    query: Query,
    { filters, limit }: SearchRequest,
    matches: readonly TextMatch[],
    hasMore: boolean,
  ): Findings {
    const matchAt = new Map(matches.map((match) => [match.path, match]));
    const hits = catalog.entries
      .filter((entry) => Object.entries(filters).every(([name, value]) => entry[name as keyof Filters] === value))
      .map((entry) => hitOn(entry, query, matchAt.get(entry.path)))
      .filter(({ score }) => score > 0)
      .sort(
        (first, second) =>
          second.score - first.score || KIND_ORDER.indexOf(first.entry.kind) - KIND_ORDER.indexOf(second.entry.kind),
      );
    const [canyon = [], grave = []] = GAMES.map((game) => hits.filter(({ entry }) => entry.game === game));
    const groups = [
      { game: "coffin-canyon", hits: canyon.slice(0, limit) } as const,
      { game: "grave-coffins", hits: grave.slice(0, limit) } as const,
    ].filter((group) => group.hits.length > 0);
    if ((canyon[0]?.score ?? 0) < NAMED && meansGraveCoffins(query, grave[0])) groups.reverse();
    return { query, groups, hasMore: hasMore || canyon.length > limit || grave.length > limit };
  }

  async function everywhere(request: SearchRequest): Promise<Findings> {
    const query = read(request.text);
    if (query.words.length === 0) return rank(query, request, [], false);
    const inBothGames = (terms: string[][]): Promise<Awaited<ReturnType<typeof searchText>>[]> =>
      Promise.all(GAMES.map((game) => searchText(terms, { ...request.filters, game }, request.limit)));
    // Pagefind would shorten a word that no page has until it matched something, however little.
    const terms = query.readings.map((words) => words.filter(isKnown)).filter(({ length }) => length > 0);
    let found = await inBothGames(terms);
    if (found.every(({ matches }) => matches.length === 0)) found = await inBothGames(terms.flatMap(lessOneWord));
    return rank(
      query,
      request,
      found.flatMap(({ matches }) => matches),
      found.some(({ hasMore }) => hasMore),
    );
  }

  return { byName: (request) => rank(read(request.text), request, [], false), everywhere };
}
