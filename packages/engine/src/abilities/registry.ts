import { defenseAbilities } from "./defense.ts";
import type { Definition } from "./define.ts";
import { deploymentAbilities } from "./deployment.ts";
import { moraleAbilities } from "./morale.ts";
import { movementAbilities } from "./movement.ts";
import { offenseAbilities } from "./offense.ts";
import { terrainAbilities } from "./terrain.ts";
import { thyrAbilities } from "./thyr.ts";
import { unitTypes } from "./unit-types.ts";

/** The built-in abilities and Unit Types that have code. */
export const definitions: readonly Definition[] = [
  ...deploymentAbilities,
  ...movementAbilities,
  ...offenseAbilities,
  ...defenseAbilities,
  ...moraleAbilities,
  ...terrainAbilities,
  ...thyrAbilities,
  ...unitTypes,
];
