import type { BookFacts, RuleKind, Timing } from "coffin-canyon/rules";
import { createStore, type Store } from "./storage.ts";

/** A rule that the house rules change or add, as players read it. */
export interface HouseRule {
  readonly key: string;
  readonly name: string;
  readonly kind: RuleKind;
  readonly timing?: Timing | undefined;
  readonly text: string;
  /** The text of each ruling beside it that is changed too. */
  readonly rulings: readonly string[];
  readonly isNew: boolean;
  /** False where the engine does not follow its words, so that the players must. */
  readonly isFollowed: boolean;
}

/** The house rules that are switched on. The workshop has parsed them, so that no other page needs the parser. */
export interface HouseRules {
  /** The workshop's set that they come from. */
  readonly setId: string;
  readonly name: string;
  readonly book: BookFacts;
  readonly changes: readonly HouseRule[];
  /** The data of the examples that they rewrite, by title. */
  readonly examples: Readonly<Record<string, unknown>>;
}

export const houseRulesStore: Store<HouseRules> = createStore({
  name: "house-rules",
  version: 1,
  parse(data) {
    const { name, book, changes, examples } = data as HouseRules;
    if (typeof name === "string" && examples && [book.rules, book.rulings, changes].every(Array.isArray))
      return data as HouseRules;
    throw new Error("It does not hold house rules.");
  },
});

/** The house rules that are switched on in this browser. None in a worker, or while the site is built. */
export function houseRules(): HouseRules | undefined {
  const loaded = typeof document === "undefined" ? undefined : houseRulesStore.load();
  return loaded?.status === "loaded" ? loaded.value : undefined;
}

/** The `books` for `createRules`. They are plain data, so a page can post them to its worker. */
export function houseBooks(): BookFacts[] {
  const book = houseRules()?.book;
  return book ? [book] : [];
}
