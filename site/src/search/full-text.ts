import { href } from "../lib/href.ts";
import type { Filters } from "./catalog.ts";

interface PagefindResult {
  readonly id: string;
  readonly score: number;
  data(): Promise<{ readonly raw_url: string; readonly excerpt: string }>;
}

interface Pagefind {
  search(term: string, options: { filters: Filters }): Promise<{ results: PagefindResult[] }>;
}

export interface TextMatch {
  readonly path: string;
  /** From 0 to 1, the best match being 1. */
  readonly score: number;
  /** Escaped text in which `<mark>` surrounds the words found. */
  readonly excerpt: string;
}

let loading: Promise<Pagefind> | undefined;

/** Starts fetching Pagefind. A failure is forgotten, so that the next search tries again. */
export function loadPagefind(): Promise<Pagefind> {
  const address = href("/pagefind/pagefind.js");
  loading ??= (import(/* @vite-ignore */ address) as Promise<Pagefind>).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** The best pages that hold every word of any one of `terms`. */
export async function searchText(
  terms: readonly (readonly string[])[],
  filters: Filters,
  limit: number,
): Promise<{ matches: TextMatch[]; hasMore: boolean }> {
  const pagefind = await loadPagefind();
  const searches = await Promise.all(terms.map((words) => pagefind.search(words.join(" "), { filters })));
  // Pagefind's scores compare only within one search.
  const results = searches
    .flatMap((search) =>
      search.results.map((result) => ({ ...result, score: result.score / (search.results[0]?.score || 1) })),
    )
    .sort((first, second) => second.score - first.score);
  const distinct = results.filter(({ id }, index) => results.findIndex((other) => other.id === id) === index);
  const matches = await Promise.all(
    distinct.slice(0, limit).map(async (result) => {
      const { raw_url: path, excerpt } = await result.data();
      return { path, score: result.score, excerpt };
    }),
  );
  return { matches, hasMore: distinct.length > limit };
}
