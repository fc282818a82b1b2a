import type { AbilityId, UnitTypeId } from "@coffin-canyon/definitions/ids";
import { defenseAbilities } from "./defense.ts";
import type { Definition } from "./define.ts";
import { deploymentAbilities } from "./deployment.ts";
import { moraleAbilities } from "./morale.ts";
import { movementAbilities } from "./movement.ts";
import { offenseAbilities } from "./offense.ts";
import { terrainAbilities } from "./terrain.ts";
import { thyrAbilities } from "./thyr.ts";
import { unitTypes } from "./unit-types.ts";

const all = [
  ...deploymentAbilities,
  ...movementAbilities,
  ...offenseAbilities,
  ...defenseAbilities,
  ...moraleAbilities,
  ...terrainAbilities,
  ...thyrAbilities,
  ...unitTypes,
];

type WithoutCode = Exclude<AbilityId | UnitTypeId, (typeof all)[number]["id"]>;

/** Every built-in ability and Unit Type. A rule in the text with no code here is a type error that names it. */
export const definitions: [WithoutCode] extends [never] ? readonly Definition[] : { rulesWithoutCode: WithoutCode } =
  all;
