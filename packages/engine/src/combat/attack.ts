import { reveal } from "../board/hiding.ts";
import { allWithin, canSee, isAdjacent, isEngaged, isWithin, touches } from "../board/space.ts";
import { bindings, firstAnswer, firstWatcher, notify, shrugsOff } from "../dispatch/kit.ts";
import { count, type Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import type { Attack, AttackKind } from "../play/subjects.ts";
import { NO_EFFECTS, takeTriggered } from "../state/effects.ts";
import { activationOf, areEnemies, type Effect, inPlay, inSight, type Model } from "../state/state.ts";
import { loseQuality } from "./damage.ts";
import { strike } from "./strike.ts";

/** What sets one attack apart from a plain one. */
export interface AttackExtras {
  /** Made outside an Action, so that what bears on Actions leaves it alone. */
  readonly reaction?: boolean;
  readonly dice?: Effect;
  /** What the ability that makes the attack does to a model that it hits. */
  readonly onHit?: (target: Model) => void;
}

/** Why the attacker cannot reach the target in this way, if it cannot. */
export function barToReaching(play: Play, attacker: Model, target: Model, kind: AttackKind): Refusal | null {
  if (kind === "melee") {
    if (isAdjacent(play, attacker, target, "melee-attacks")) return null;
    return refusal("out-of-range", `${attacker.name} is not in base contact with ${target.name}.`, "melee-attacks");
  }
  const { range } = attacker.card;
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

export function declareAttack(play: Play, attacker: Model, target: Model, kind: AttackKind, reaction: boolean): Attack {
  const { state } = play;
  reveal(play, attacker);
  const active = activationOf(state, attacker);
  const charge = kind === "melee" && active !== null && active.charged.includes(target.id);
  if (active) active.attacked = true;
  if (active && charge) active.charged = active.charged.filter((id) => id !== target.id);
  const attack: Attack = {
    kind,
    attacker,
    target,
    reaction,
    charge,
    firstMeleeOfRound: kind === "melee" && !state.meleeThisRound,
    revealedIn: attacker.revealedIn,
    blast: false,
    coverFrom: null,
    successes: 0,
    defense: 0,
    afterwards: [],
  };
  if (kind === "melee") state.meleeThisRound = true;
  play.log?.note({ rule: `${kind}-attacks` }, attacker, `${attacker.name} makes a ${kind} attack on ${target.name}.`, {
    declared: kind,
    targets: [target.id],
  });
  return attack;
}

/** Uses up the dice effects that were waiting for this attack. Only an attack that is rolled does so. */
export function diceEffectsFor(play: Play, { attacker, kind }: Attack, extra?: Effect): readonly Effect[] {
  let effects = takeTriggered(attacker, "attack", kind);
  if (kind === "melee") attacker.revealedIn = null;
  if (extra) effects = [...effects, extra];
  if (kind === "melee" || !isEngaged(play, attacker)) return effects;
  return [...effects, { rule: "melee-pressure", kind: "dice", amount: play.rules.numbers.meleePressure.dice }];
}

/** Lets the target's side answer. False if the attack can no longer be made. */
function answerTargeting(play: Play, attack: Attack): boolean {
  const { attacker, kind } = attack;
  firstWatcher(play, "intercepts", attack, attacker);
  const { target } = attack;
  const { at, contacts } = target;
  const from = attacker.at;
  notify(play, target, "targeted", attack);
  const isUnmoved = target.at === at && target.contacts === contacts && attacker.at === from;
  const isInReach = kind === "ranged" || isUnmoved || touches(attacker, target);
  if (inPlay(attacker) && inPlay(target) && isInReach) return true;
  play.log?.note(
    { rule: "making-an-attack", ruling: "lost-attack" },
    attacker,
    `The attack on ${target.name} is lost.`,
    { targets: [target.id] },
  );
  return false;
}

function modelsCaught(play: Play, attack: Attack): readonly Model[] {
  const { attacker, target, kind } = attack;
  const area = firstAnswer(play, attacker, "area", attack);
  if (!area) return [target];
  attack.blast = true;
  count(play, area.rule.rule);
  const bystanders = play.state.models.filter((model) => inPlay(model) && model !== target && model !== attacker);
  if (kind === "ranged") bystanders.push(attacker);
  const known = play.state.board ? bystanders : bystanders.filter(inSight);
  const caught = allWithin(play, target, known, area.answer, area.rule.rule).filter(
    (model) => !shrugsOff(play, model, area.rule),
  );
  play.log?.note(
    area.rule,
    attacker,
    `${area.rule.name} catches ${[target, ...caught].map(({ name }) => name).join(", ")}.`,
    { targets: [target, ...caught].map(({ id }) => id) },
  );
  return [target, ...caught];
}

function resolveAgainst(play: Play, attack: Attack, effects: readonly Effect[], extras: AttackExtras): void {
  const { attacker, target } = attack;
  reveal(play, target);
  const { hit, damage, finish } = strike(play, attack, effects);
  loseQuality(play, { model: target, amount: damage, cause: "attack", cite: DAMAGE, source: attacker, attack });
  if (hit) {
    for (const { run, rule } of bindings(play, attacker, "hit")) {
      if (inPlay(target) && !shrugsOff(play, target, rule)) run(attack, rule, play, attacker);
    }
    if (inPlay(target)) extras.onHit?.(target);
  }
  finish?.();
}

const DAMAGE = { rule: "damage" } as const;
const PLAIN: AttackExtras = {};

/** Plays out an attack that has been checked, in the order of the `attack-order` ruling. */
export function makeAttack(play: Play, attacker: Model, target: Model, kind: AttackKind, extras = PLAIN): void {
  const attack = declareAttack(play, attacker, target, kind, extras.reaction ?? false);
  if (!answerTargeting(play, attack)) return;
  if (attack.charge) notify(play, attacker, "charges", attack);
  if (inPlay(attack.target) && inPlay(attacker)) {
    let effects = NO_EFFECTS;
    for (const model of modelsCaught(play, attack)) {
      if (model === attack.target) effects = diceEffectsFor(play, attack, extras.dice);
      if (!inPlay(model) || !inPlay(attacker)) continue;
      resolveAgainst(
        play,
        model === attack.target ? attack : { ...attack, target: model, coverFrom: null },
        effects,
        extras,
      );
    }
  }
  for (const effect of attack.afterwards) effect();
}
