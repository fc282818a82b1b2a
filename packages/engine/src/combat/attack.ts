import { reveal } from "../board/hiding.ts";
import { allWithin, isEngaged, touches } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, notify, notifyOwn, notifyWatchers, shrugsOff } from "../dispatch/kit.ts";
import { count, type Play } from "../play/play.ts";
import type { Attack, AttackKind } from "../play/subjects.ts";
import { NO_EFFECTS, takeTriggered, takeUp, useUpTaken } from "../state/effects.ts";
import { activationOf, type Effect, inPlay, inSight, type Model } from "../state/state.ts";
import { loseQuality } from "./damage.ts";
import { newAttack } from "./reach.ts";
import { strike } from "./strike.ts";

/** What sets one attack apart from a plain one. */
export interface AttackExtras {
  /** Made outside an Action, so that what bears on Actions leaves it alone. */
  readonly reaction?: boolean;
  readonly dice?: readonly Effect[];
  /** What the ability that makes the attack does when it hits. */
  readonly onHit?: (attack: Attack) => void;
  /** Runs once all the damage has been dealt, before any move that waits for that. */
  readonly onDealt?: () => void;
}

export function declareAttack(play: Play, attacker: Model, target: Model, kind: AttackKind, reaction: boolean): Attack {
  const { state } = play;
  reveal(play, attacker);
  const attack = newAttack(play, attacker, target, kind, reaction);
  const active = activationOf(state, attacker);
  if (active) active.attacked = true;
  if (active && attack.charge) active.charged = active.charged.filter((id) => id !== target.id);
  if (kind === "melee") state.meleeThisRound = true;
  play.log?.note({ rule: `${kind}-attacks` }, attacker, `${attacker.name} makes a ${kind} attack on ${target.name}.`, {
    declared: kind,
    targets: [target.id],
  });
  return attack;
}

/** Uses up the dice effects that were waiting for this attack. Only an attack that is rolled does so. */
function diceEffectsFor(play: Play, attack: Attack, extra = NO_EFFECTS): readonly Effect[] {
  const { attacker, kind } = attack;
  let effects = takeTriggered(attacker, "attack", kind);
  if (kind === "melee") attacker.revealedIn = null;
  if (extra.length > 0) effects = [...effects, ...extra];
  if (
    kind === "melee" ||
    !isEngaged(play, attacker) ||
    firstAnswer(play, attacker, HOOK["ignore-melee-pressure"], attack)
  )
    return effects;
  return [...effects, { rule: "melee-pressure", kind: "dice", amount: play.rules.numbers.meleePressure.dice }];
}

/** Lets the target's side answer. False if the attack can no longer be made. */
function answerTargeting(play: Play, attack: Attack): boolean {
  const { attacker, kind } = attack;
  const aimedAt = attack.target;
  const before = { at: aimedAt.at, contacts: aimedAt.contacts };
  const from = attacker.at;
  notify(play, attacker, HOOK.attacks, attack);
  if (inPlay(aimedAt)) notifyWatchers(play, aimedAt, HOOK.targeted, attack);
  const { target } = attack;
  const { at, contacts } = target === aimedAt ? before : target;
  notifyOwn(play, target, HOOK.targeted, attack);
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
  const area = firstAnswer(play, attacker, HOOK.area, attack);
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
  notify(play, attacker, hit ? HOOK.hits : HOOK.misses, attack);
  if (hit) {
    extras.onHit?.(attack);
    notify(play, target, HOOK["is-hit"], attack);
  }
  finish?.();
}

const DAMAGE = { rule: "damage" } as const;
const PLAIN: AttackExtras = {};

/** Plays out an attack that has been checked, in the order of the `attack-order` ruling. */
export function makeAttack(play: Play, attacker: Model, target: Model, kind: AttackKind, extras = PLAIN): void {
  const attack = declareAttack(play, attacker, target, kind, extras.reaction ?? false);
  const goesAhead = answerTargeting(play, attack);
  if (goesAhead && attack.charge) notify(play, attacker, HOOK.charges, attack);
  if (goesAhead && inPlay(attack.target) && inPlay(attacker)) {
    let effects = NO_EFFECTS;
    takeUp(attacker, "attack", kind);
    for (const model of modelsCaught(play, attack)) {
      if (model === attack.target) effects = diceEffectsFor(play, attack, extras.dice);
      if (!inPlay(model) || !inPlay(attacker)) continue;
      const against = model === attack.target ? attack : { ...attack, target: model, coverFrom: null };
      resolveAgainst(play, against, effects, extras);
    }
    useUpTaken(attacker, "attack", kind);
  }
  extras.onDealt?.();
  for (const effect of attack.afterwards) effect();
  attack.isOver = true;
  if (!goesAhead) return;
  notify(play, attacker, HOOK["after-attack"], attack);
  notify(play, attack.target, HOOK["after-attacked"], attack);
}
