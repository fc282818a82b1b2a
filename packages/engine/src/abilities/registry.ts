import type { Definition } from "./define.ts";
import { deploymentAbilities } from "./deployment.ts";
import { deviceAbilities } from "./devices.ts";
import { duelAbilities } from "./duel-registry.ts";
import { purify } from "./purify.ts";
import { transportAbilities } from "./transport.ts";
import { unitTypes } from "./unit-types.ts";

/** The abilities that act only in a game: at deployment, or on a device, a prisoner or a terrain piece. */
export const gameAbilities: readonly Definition[] = [
  ...deploymentAbilities,
  ...transportAbilities,
  purify,
  ...deviceAbilities,
];

/** The abilities and Unit Types that have code. The others play from their text, or are left to the table. */
export const definitions: readonly Definition[] = [...duelAbilities, ...gameAbilities, ...unitTypes];
