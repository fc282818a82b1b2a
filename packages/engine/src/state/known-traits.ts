import { type TraitId, traitIds } from "@coffin-canyon/definitions/ids";
import type { TerrainTag } from "./view.ts";

// The words that the schemas take for terrain. A house rule can add a Terrain Trait, so these lists can grow.

export const knownTraits: TraitId[] = [...traitIds];
export const knownTags: TerrainTag[] = ["difficult", "impassable", "solid", "cover", ...traitIds];

/** Checks some input while the schemas know the traits of these rules too. */
export function knowingTraits<Result>(
  { traits }: { readonly traits: readonly TraitId[] },
  check: () => Result,
): Result {
  const added = traits.filter((id) => !knownTraits.includes(id));
  for (const list of [knownTraits, knownTags]) list.push(...added);
  try {
    return check();
  } finally {
    for (const list of [knownTraits, knownTags]) list.length -= added.length;
  }
}
