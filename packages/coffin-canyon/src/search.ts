/**
 * Search by what a player means: a name, a slip of one, or a question in everyday words.
 *
 * @module
 */
import {
  createSearch,
  type Search,
  type SearchFindings,
  type SearchOptions,
  searchCatalog,
} from "@coffin-canyon/search";

export type { Book, RuleKind, Timing } from "@coffin-canyon/rulebook/core";
export {
  type CatalogEntry,
  type CatalogGap,
  type CatalogOptions,
  type CatalogPart,
  createSearch,
  type FoundRule,
  type FoundRuling,
  type Search,
  type SearchCatalog,
  type SearchFindings,
  type SearchOptions,
  type SearchResult,
  searchCatalog,
} from "@coffin-canyon/search";

let builtIn: Search | undefined;

/**
 * Finds the built-in rules that answer a name or a question. The first call makes the index.
 *
 * @example
 * ```ts
 * import { search } from "coffin-canyon/search";
 *
 * const { results, note } = search("can I give up");
 * console.log(note ?? results[0]?.answer);
 * ```
 */
export function search(query: string, options?: SearchOptions): SearchFindings {
  builtIn ??= createSearch(searchCatalog());
  return builtIn(query, options);
}
