import { makeAttack } from "../combat/attack.ts";
import { barToStriking } from "../combat/reach.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { applyCardEffect } from "../effects/card-effects.ts";
import { common, heldBy } from "../effects/lent.ts";
import { cure, hasStatus } from "../effects/statuses.ts";
import { shake } from "../morale/morale.ts";
import type { Consequences } from "../play/consequences.ts";
import { fall } from "../terrain/harm.ts";
import { resolveTerrainAfterMove } from "../terrain/traits.ts";

export const consequences: Consequences = {
  strikePartingBlow: (play, attacker, target) => {
    if (
      !firstAnswer(play, attacker, HOOK["cannot-reactions"], attacker) &&
      !barToStriking(play, attacker, target, "melee")
    )
      makeAttack(play, attacker, target, "melee", { reaction: true });
  },
  fall,
  meetTerrain: resolveTerrainAfterMove,
  shake,
  heldBy,
  common,
  hasStatus,
  cure,
  applyCardEffect,
};
