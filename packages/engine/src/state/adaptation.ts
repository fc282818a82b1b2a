import type { TraitId } from "@coffin-canyon/definitions/ids";
import type { Card } from "../cards/card.ts";

type Adapted = Pick<Card, "adaptation" | "moreAdaptations">;

/** Every Terrain Trait that a card's Terrain Adaptation names. */
export function adaptationsOf({ adaptation, moreAdaptations = [] }: Adapted): TraitId[] {
  return adaptation ? [adaptation, ...moreAdaptations] : [...moreAdaptations];
}

/** The fields of a card that is adapted to these traits. */
export function adaptedTo(traits: readonly TraitId[]): Adapted {
  const [adaptation, ...moreAdaptations] = new Set(traits);
  return { ...(adaptation && { adaptation }), ...(moreAdaptations.length > 0 && { moreAdaptations }) };
}
