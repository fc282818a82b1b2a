export type { CatalogEntry, CatalogGap, CatalogPart, FoundRule, FoundRuling, SearchCatalog } from "./catalog.ts";
export { type CatalogOptions, searchCatalog } from "./make-catalog.ts";
export { createSearch, type Search, type SearchFindings, type SearchOptions, type SearchResult } from "./search.ts";
