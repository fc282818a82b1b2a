import type { Rule } from "coffin-canyon/rules";
import { KIND_LABELS } from "../lib/labels.ts";
import type { Game, SitePath } from "../lib/paths.ts";

/** What search can find, in the order that breaks a tie between two things of one name. */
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

export interface Entry {
  readonly path: SitePath;
  readonly name: string;
  readonly game: Game;
  readonly kind: keyof typeof SEARCH_KINDS;
  readonly timing?: Rule["timing"];
  readonly category?: string;
  readonly provisional?: boolean;
  /** Other words that lead here, such as the terms that a rule introduces. */
  readonly aliases: readonly string[];
  readonly summary: string;
}

/** An entry with the full text that Pagefind indexes. */
export interface SearchRecord extends Entry {
  readonly text: string;
}

/** What the browser needs beside Pagefind's index in order to know names, spellings and synonyms. */
export interface Catalog {
  readonly entries: readonly Entry[];
  readonly synonyms: readonly { readonly from: string; readonly to: string }[];
  /** The words of each book, commonest first, with spaces between them. */
  readonly vocabulary: Record<Game, string>;
}

export type Filters = Partial<Record<"game" | "kind" | "timing" | "category", string>>;
