import { canSee, isAdjacent, isWithin } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, isHeeded } from "../dispatch/kit.ts";
import { sum } from "../dispatch/sums.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import type { Attack, AttackKind } from "../play/subjects.ts";
import { activationOf, areEnemies, inPlay, type Model } from "../state/state.ts";

const NO_FACES: readonly number[] = [];

/** An attack as it stands before anything has answered it. */
export function newAttack(
  { state }: Play,
  attacker: Model,
  target: Model,
  kind: AttackKind,
  reaction: boolean,
): Attack {
  const active = activationOf(state, attacker);
  return {
    kind,
    attacker,
    target,
    reaction,
    charge: kind === "melee" && active !== null && active.charged.includes(target.id),
    firstMeleeOfRound: kind === "melee" && !state.meleeThisRound,
    revealedIn: attacker.revealedIn,
    isRepeat: active?.attacked === true,
    blast: false,
    coverFrom: null,
    successes: 0,
    defense: 0,
    faces: NO_FACES,
    damage: 0,
    isRolled: false,
    isOver: false,
    afterwards: [],
  };
}

/** How far the model shoots: 0 with no ranged weapon. */
export function rangeOf(play: Play, model: Model): number {
  const { range } = model.card;
  return range ? Math.max(0, range + sum(play, null, model, HOOK.range, model)) : 0;
}

/** The rule that forbids this attack, wherever the two stand, if one does. */
export function barToStriking(play: Play, attacker: Model, target: Model, kind: AttackKind): Refusal | null {
  const ofKind = kind === "melee" ? HOOK["cannot-melee"] : HOOK["cannot-ranged"];
  const isAsked =
    isHeeded(play, attacker, ofKind) ||
    isHeeded(play, attacker, HOOK["cannot-attack"]) ||
    isHeeded(play, target, HOOK["cannot-be-targeted"]);
  if (!isAsked) return null;
  const attack = newAttack(play, attacker, target, kind, false);
  const own = firstAnswer(play, attacker, HOOK["cannot-attack"], attack) ?? firstAnswer(play, attacker, ofKind, attack);
  const { rule } = own ?? firstAnswer(play, target, HOOK["cannot-be-targeted"], attack) ?? {};
  if (!rule) return null;
  const what = own ? `${attacker.name} cannot make that attack` : `${target.name} cannot be targeted`;
  return refusal(own ? "requirement-unmet" : "bad-target", `${what}, because of ${rule.name}.`, rule.rule);
}

/** Why the attacker cannot reach the target in this way, if it cannot. */
export function barToReaching(play: Play, attacker: Model, target: Model, kind: AttackKind): Refusal | null {
  const bar = barToStriking(play, attacker, target, kind);
  if (bar) return bar;
  if (kind === "melee") {
    if (isAdjacent(play, attacker, target, "melee-attacks")) return null;
    return refusal("out-of-range", `${attacker.name} is not in base contact with ${target.name}.`, "melee-attacks");
  }
  const range = rangeOf(play, attacker);
  if (!range) return refusal("no-weapon", `${attacker.name} has no ranged weapon.`, "ranged-attacks");
  if (!isWithin(play, attacker, target, range, "ranged-attacks")) {
    return refusal("out-of-range", `${target.name} is out of range.`, "ranged-attacks");
  }
  if (canSee(play, attacker, target)) return null;
  return refusal("no-line-of-sight", `${attacker.name} cannot see ${target.name}.`, "line-of-sight");
}

export function barToAttack(play: Play, attacker: Model, target: Model, kind: AttackKind): Refusal | null {
  if (!inPlay(target)) return refusal("bad-target", `${target.name} is not in play.`, "making-an-attack");
  if (target.hidden) return refusal("bad-target", "A Hidden model cannot be targeted.", "hidden");
  if (!areEnemies(attacker, target))
    return refusal("bad-target", `${target.name} is not an enemy.`, "making-an-attack");
  return barToReaching(play, attacker, target, kind);
}
