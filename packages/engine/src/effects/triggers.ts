import type { Pick as Choosing, Deed, TriggeredClause } from "@coffin-canyon/rulebook/core";
import { allWithin } from "../board/space.ts";
import { barToAttack } from "../combat/reach.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, shrugsOff, whyIgnored } from "../dispatch/kit.ts";
import { DECLINE, pick } from "../play/choices.ts";
import type { Binding, HookName } from "../play/hooks.ts";
import { count } from "../play/play.ts";
import type { Movement } from "../play/subjects.ts";
import { asWritten } from "../play/wording.ts";
import { isSpent } from "../state/limits.ts";
import { activationOf, areEnemies, byId, inPlay, type Model, type Piece } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { afterAttack, inChain } from "./chain.ts";
import { firstUnmet } from "./conditions.ts";
import { mustWait, perform } from "./deeds.ts";
import { isMember, membersOf } from "./facts.ts";
import { type Gate, isWanted, spendLimits, spentLimit } from "./gate.ts";
import { isOffered, isWholeMove, type Move, moveFreely } from "./moves.ts";
import { amountOf, modelAs, recast, type Scene, sceneOf } from "./scene.ts";

/** The clause's one effect, if that is a move of the holder's own, which its player may decline. */
function soleMove({ effects: [deed, ...rest], choose }: TriggeredClause): Move | undefined {
  return deed?.do === "move" && (deed.who ?? "self") === "self" && rest.length === 0 && !choose && isOffered(deed)
    ? deed
    : undefined;
}

/** Whether the moment has gone by, because an earlier rule has dealt with it. */
function isPast([deed]: readonly Deed[], { hook, loss, attack, about, movement, play, self }: Scene): boolean {
  if (deed?.do === "gain-action" && (!activationOf(play.state, self) || hook === "activation-end")) return true;
  if (deed?.do === "reveal") return !play.state.models.some((model) => model.hidden && areEnemies(self, model));
  if (hook === "would-take-damage") return (loss?.amount ?? 0) <= 0;
  if (hook === "would-be-destroyed") return loss?.survival !== undefined;
  if (hook === "moves") return (movement as Movement).gait === "forced" || !inPlay(about);
  return deed?.do === "intercept" && attack?.target !== about;
}

/** Whether the clause opens with an attack that cannot be made. */
function lacksTarget([deed]: readonly Deed[], scene: Scene): boolean {
  if (deed?.do !== "attack" || typeof deed.who !== "string" || (deed.who === "chosen" && !scene.chosen)) return false;
  const target = modelAs(deed.who, scene);
  return !target || barToAttack(scene.play, scene.self, target, deed.kind) !== null;
}

function candidates(choosing: Choosing, effects: readonly Deed[], scene: Scene): readonly (Model | Piece)[] {
  if ("model" in choosing)
    return membersOf(choosing.model, scene).filter((chosen) => !lacksTarget(effects, { ...scene, chosen }));
  const { play, self, rule } = scene;
  const { within, trait } = choosing.terrain;
  const pieces = play.state.terrain.filter(({ is }) => !trait || is.includes(trait as TerrainTag));
  return within === undefined ? pieces : allWithin(play, self, pieces, amountOf(within, scene), rule.rule);
}

function withChoice(choosing: Choosing, clause: TriggeredClause, gate: Gate, scene: Scene): Scene | null {
  const { play, self, rule } = scene;
  const items = candidates(choosing, clause.effects, scene);
  const options = [...(gate.may ? [DECLINE] : []), ...items.map(({ id, name }) => ({ id, label: name }))];
  const what = "model" in choosing ? "model" : "terrain";
  const item = byId(items, pick(play, self, rule, `${rule.name}: which ${what}?`, options));
  if (!item) return null;
  return "shape" in item
    ? { ...scene, ground: item }
    : { ...scene, chosen: item, that: scene.that === self ? item : scene.that };
}

/** Whether every effect falls on one model that is not the holder, which is then the one that the rule acts on. */
function victimOf(effects: readonly Deed[], scene: Scene): Model | null {
  const who = effects[0]?.who;
  if (typeof who !== "string" || effects.some((deed) => deed.who !== who)) return null;
  const model = modelAs(who, scene);
  return model === scene.self ? null : model;
}

function fire(clause: TriggeredClause, gate: Gate, start: Scene): boolean {
  const { play, rule, self, attack } = start;
  const move = soleMove(clause);
  if (move && gate.chances.length === 0) {
    const offer = (): void => {
      if (!spentLimit(gate, start) && inPlay(self)) moveFreely(move, self, start, () => spendLimits(gate, start));
    };
    if (mustWait(move, start)) afterAttack(start, offer);
    else offer();
    return false;
  }
  const scene = clause.choose ? withChoice(clause.choose, clause, gate, start) : isWanted(gate, start) && start;
  if (!scene) return false;
  const victim = victimOf(clause.effects, scene);
  if (
    victim &&
    clause.effects[0]?.do !== "attack" &&
    (!inPlay(victim) || shrugsOff(play, victim, asWritten(rule), attack))
  )
    return victim === scene.about;
  spendLimits(gate, scene);
  if (firstUnmet(gate.chances, scene)) return false;
  count(play, rule.rule);
  if (!clause.effects.every((deed) => SELF_EXPLAINING.includes(deed.do)))
    play.log?.note(
      asWritten(rule),
      self,
      `${gate.may ? `${self.name} uses ${rule.name}` : `${self.name}'s ${rule.name} takes effect`}${victim ? ` on ${victim.name}` : ""}.`,
      victim ? { targets: [victim.id] } : undefined,
    );
  perform(clause.effects, scene);
  return victim === scene.about;
}

/** These name their rule as they happen. */
const SELF_EXPLAINING: readonly Deed["do"][] = [
  "grant",
  "prevent",
  "survive",
  "intercept",
  "take-cover",
  "damage",
  "restore",
];

function isDue(clause: TriggeredClause, gate: Gate, scene: Scene, subject: unknown): boolean {
  const { play, rule, self, about, hook } = scene;
  if ((!inPlay(self) && !(hook === "destroyed" && about === self)) || isPast(clause.effects, scene)) return false;
  const spent = spentLimit(gate, scene);
  if (spent && !spent.each) return false;
  if (clause.watches && ((about.hidden && about !== self) || !isMember(clause.watches, about, scene))) return false;
  if (firstUnmet(gate.conditions, scene) || lacksTarget(clause.effects, scene)) return false;
  if (spent) play.log?.note(rule, scene.that, `${scene.that.name} has faced ${rule.name} already, and does not again.`);
  // An attacker that ignores a rule of its target's gets past it. What a rule does to a model is checked with the deed.
  const isDefence = scene.attack !== null && scene.attack.attacker !== self;
  if (spent || (isDefence && whyIgnored(play, self, about, subject, rule.rule))) return false;
  return rule.timing !== "reactive" || !firstAnswer(play, self, HOOK["cannot-reactions"], self);
}

/** The hooks that carry out a clause at its moment. */
export function triggersOf(clause: TriggeredClause, gate: Gate): Binding[] {
  const move = soleMove(clause);
  // A move before the first activation is part of deploying.
  const isDeploying = clause.when === "game-start" && clause.effects.some((deed) => deed.do === "move");
  const hook = (isDeploying ? "afterDeployment" : clause.when) as HookName;
  const isLastMove =
    hook === "activation-end" &&
    !clause.watches &&
    gate.limits.length + gate.chances.length === 0 &&
    move &&
    isWholeMove(move) &&
    !move.clearOfEnemies;
  const trigger: Binding = {
    hook,
    scope: clause.watches ? "any" : "own",
    run(subject, rule, play, self, about) {
      if (isLastMove && isSpent(self, rule.rule)) return false;
      const watched = sceneOf(hook, subject, rule, play, self, about);
      const scene = clause.watches ? recast(watched, about) : watched;
      return isDue(clause, gate, scene, subject) && inChain(clause, scene, () => fire(clause, gate, scene));
    },
  };
  if (!isLastMove) return [trigger];
  // A whole Move as the activation ends may as well be taken as its last action.
  const early: Binding["run"] = (subject, rule, play, self) =>
    !isSpent(self, rule.rule) && !firstUnmet(gate.conditions, sceneOf(hook, subject, rule, play, self, self));
  return [trigger, { hook: "extraMove", scope: "own", run: early }];
}
