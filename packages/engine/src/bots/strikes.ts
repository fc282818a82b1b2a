import { gap, isEngaged, terrainCover } from "../board/space.ts";
import { newAttack } from "../combat/reach.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { bindings, firstAnswer } from "../dispatch/kit.ts";
import type { AttackKind } from "../play/subjects.ts";
import { areEnemies, copyModel, inSight, type Model } from "../state/state.ts";
import { attackWorth, fighterOf } from "./attack-worth.ts";
import type { Mind } from "./stakes.ts";
import { priceOn } from "./timing.ts";

export const SHOT_WHILE_ENGAGED = 0.6;

/** The inches round its target that an attack catches. Negative where it catches nothing else. */
function areaOf({ play }: Mind, self: Model, target: Model, kind: AttackKind): number {
  if (bindings(play, self, HOOK.area).length === 0) return -1;
  // Asking may use up a limit, so a copy is asked.
  const attacker = copyModel(self);
  return firstAnswer(play, attacker, HOOK.area, newAttack(play, attacker, target, kind, false))?.answer ?? -1;
}

/** What an attack with so many extra dice is worth to the attacker's side, bystanders and all. */
export function strikeWorth(mind: Mind, self: Model, target: Model, kind: AttackKind, dice = 0): number {
  const { play } = mind;
  const attacker = fighterOf(play, self);
  const worthAgainst = (model: Model): number => {
    const cover = kind === "ranged" && terrainCover(play, self, model) === true && !isEngaged(play, model);
    const worth = attackWorth(
      play,
      attacker,
      fighterOf(play, model, attacker),
      kind,
      cover,
      priceOn(mind, model),
      dice,
    );
    return areEnemies(self, model) ? worth : -worth;
  };
  let worth = worthAgainst(target);
  const radius = areaOf(mind, self, target, kind);
  for (const other of radius < 0 ? [] : play.state.models) {
    const isSpared = other === target || (other === self && kind === "melee") || !inSight(other);
    if (!isSpared && gap(target, other) <= radius) worth += worthAgainst(other);
  }
  return kind === "ranged" && isEngaged(play, self) ? worth * SHOT_WHILE_ENGAGED : worth;
}
