import type { AbilityId } from "@coffin-canyon/definitions/ids";
import type { Need, Read } from "@coffin-canyon/rulebook/core";

// These abilities play from their text and have no code. Here they declare the figures that other rules go by.

function figuresOf<Name extends string>(id: AbilityId, reads: Record<Name, Read>, ...aliases: string[]): Need<Name> {
  return { id, from: "rule", reads, aliases, optional: true };
}

/** Each under the name of what it measures. The core rules ask by that name, and do not know who answers. */
export const abilityFigures = {
  charge: figuresOf("impact", { inches: "inches" }, "charge"),
  firstStrike: figuresOf("first-strike", { dice: { unit: "dice", signed: true } }),
  poisoned: figuresOf("poison", { damage: "damage" }),
} as const;

/** The abilities that the ruling on a missing X names. The first's figure stands for any X that is no distance. */
export const namedXs: readonly [AbilityId, ...AbilityId[]] = ["armored", "impact", "blast", "fear"];
