import type { RuleKind, Timing } from "@coffin-canyon/rulebook/core";

/** The book that general questions are about. */
export const CORE_BOOK = "coffin-canyon";
/** The one book that belongs to another game. */
export const OTHER_GAME = "grave-coffins";

/** A ruling, as a search result names it. It is this project's reading, never the author's rule. */
export interface FoundRuling {
  readonly id: string;
  readonly title: string;
  readonly provisional: boolean;
}

/** What a search result says of the rule that it found. */
export interface FoundRule {
  readonly id: string;
  readonly name: string;
  readonly kind: RuleKind;
  /** `coffin-canyon`, `grave-coffins`, or the folder name of a further book. */
  readonly book: string;
  readonly timing?: Timing | undefined;
  readonly category?: string | undefined;
  /** Set where its author has yet to settle it. */
  readonly isDraft?: true | undefined;
}

/** A rule's own text, or one of its rulings. */
export interface CatalogPart {
  readonly ruling?: FoundRuling;
  /** Each is whole sentences, fit to be shown alone. */
  readonly passages: readonly string[];
  /** The questions that it answers, and for an ability its reading. Searched, but never shown. */
  readonly questions: readonly string[];
}

/** A rule as search knows it. */
export interface CatalogEntry extends FoundRule {
  readonly key: string;
  readonly aliases: readonly string[];
  /** Whether it is only a chapter's opening words. */
  readonly opensChapter: boolean;
  /** The rule's own text first, then its rulings. */
  readonly parts: readonly CatalogPart[];
}

/** Something that players ask after and the game does not have. */
export interface CatalogGap {
  readonly book: string;
  readonly note: string;
  /** The keys of the rules to offer instead. */
  readonly nearest: readonly string[];
  readonly questions: readonly string[];
}

/** All that a search needs, as plain JSON, so that a page can fetch it without the books. */
export interface SearchCatalog {
  readonly version: 1;
  readonly entries: readonly CatalogEntry[];
  readonly gaps: readonly CatalogGap[];
  /** Groups of words and phrases that mean much the same. */
  readonly wordGroups: readonly (readonly string[])[];
  /** English words, with spaces between them, that are never taken for a misspelling. */
  readonly english: string;
}
