import { makeAttack } from "../combat/attack.ts";
import { applyCardEffect } from "../combat/card-effects.ts";
import { calm, shake } from "../morale/morale.ts";
import { offerFreeInteract } from "../objectives/interact.ts";
import type { Consequences } from "../play/consequences.ts";
import { fall } from "../terrain/harm.ts";
import { resolveTerrainAfterMove } from "../terrain/traits.ts";

export const consequences: Consequences = {
  strikePartingBlow: (play, attacker, target) => makeAttack(play, attacker, target, "melee", { reaction: true }),
  fall,
  meetTerrain: resolveTerrainAfterMove,
  shake,
  calm,
  offerFreeInteract,
  applyCardEffect,
};
