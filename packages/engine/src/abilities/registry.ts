import type { Definition } from "./define.ts";
import { deploymentAbilities } from "./deployment.ts";
import { movementAbilities } from "./movement.ts";
import { offenseAbilities } from "./offense.ts";
import { terrainAbilities } from "./terrain.ts";
import { thyrAbilities } from "./thyr.ts";
import { unitTypes } from "./unit-types.ts";

/** The abilities and Unit Types that have code. The others play from their text, or are left to the table. */
export const definitions: readonly Definition[] = [
  ...deploymentAbilities,
  ...movementAbilities,
  ...offenseAbilities,
  ...terrainAbilities,
  ...thyrAbilities,
  ...unitTypes,
];
