import { ambush } from "./ambush.ts";
import type { Definition } from "./define.ts";
import { movementAbilities } from "./movement.ts";
import { offenseAbilities } from "./offense.ts";
import { terrainAbilities } from "./terrain.ts";
import { thyrAbilities } from "./thyr.ts";

/** The abilities whose code an attack between two cards can set off. */
export const duelAbilities: readonly Definition[] = [
  ambush,
  ...movementAbilities,
  ...offenseAbilities,
  ...terrainAbilities,
  ...thyrAbilities,
];
