import type { SearchCatalog } from "coffin-canyon/search";
import { KIND_LABELS } from "../lib/labels.ts";
import type { Game, SitePath } from "../lib/paths.ts";

/** What search can find. */
export const SEARCH_KINDS = {
  ability: KIND_LABELS.ability,
  trait: KIND_LABELS.trait,
  "unit-type": KIND_LABELS["unit-type"],
  section: KIND_LABELS.section,
  "canyon-state": KIND_LABELS["canyon-state"],
  "game-mode": KIND_LABELS["game-mode"],
  page: "Page",
  ruling: "Ruling",
  api: "API",
} as const;

export type SearchKind = keyof typeof SEARCH_KINDS;

/** Something on the site that is no rule: a tool, a list or an export of the package. It is found by name alone. */
export interface Place {
  readonly path: SitePath;
  readonly name: string;
  readonly game: Game;
  readonly kind: "page" | "api";
  readonly aliases: readonly string[];
  readonly summary: string;
}

/** What the browser fetches in order to search. */
export interface SiteCatalog {
  readonly rules: SearchCatalog;
  readonly places: readonly Place[];
}

/** All the words on a rule's page, for Pagefind. */
export interface TextRecord {
  readonly path: SitePath;
  readonly name: string;
  readonly game: Game;
  readonly kind: SearchKind;
  readonly text: string;
}
