import type { TerrainTag } from "coffin-canyon";
import { createContext } from "preact";
import { houseRules } from "../../lib/house-rules.ts";

/** The little of the rulebook that /play/ shows, picked out when the site is built. */
export interface Reference {
  /** The text of each rule that can fall due or is left to the players, by key. */
  readonly texts: Readonly<Record<string, string>>;
  /** The abilities that the engine does not play in full, with its note on each. */
  readonly byHand: Readonly<Record<string, string>>;
  readonly traits: readonly { readonly id: TerrainTag; readonly key: string; readonly name: string }[];
  /** The bot’s levels, the weakest first. The bots themselves load only in their worker. */
  readonly levels: readonly { readonly id: string; readonly name: string; readonly summary: string }[];
  /** The rulings that have alternatives. */
  readonly rulings: readonly {
    readonly id: string;
    readonly title: string;
    readonly standard: string;
    readonly options: readonly { readonly id: string; readonly text: string }[];
  }[];
}

export const ReferenceContext = createContext<Reference>({
  texts: {},
  byHand: {},
  traits: [],
  levels: [],
  rulings: [],
});

const CATEGORIES = [
  { id: "cover", key: "cover", name: "Cover" },
  { id: "difficult", key: "difficult-terrain", name: "Difficult" },
  { id: "impassable", key: "impassable-terrain", name: "Impassable" },
  { id: "solid", key: "line-of-sight", name: "Solid" },
] as const;

/** All that a terrain piece can be, each with the key of its rule. */
export function terrainTags({ traits }: Reference): Reference["traits"] {
  return [...CATEGORIES, ...traits];
}

/** The reference with the text of the house rules that are switched on. */
export function withHouseRules(reference: Reference): Reference {
  const changes = houseRules()?.changes ?? [];
  const unfollowed = changes.filter(({ isFollowed }) => !isFollowed);
  return {
    ...reference,
    texts: { ...reference.texts, ...Object.fromEntries(changes.map(({ key, text }) => [key, text])) },
    byHand: { ...reference.byHand, ...Object.fromEntries(unfollowed.map(({ key }) => [key, "A house rule."])) },
  };
}
