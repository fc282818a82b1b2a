import type { Amount, Role } from "@coffin-canyon/rulebook/core";
import { movementOf } from "../board/movement.ts";
import { attackIn } from "../dispatch/kit.ts";
import type { HeldRule, HookName } from "../play/hooks.ts";
import { DIE_SIDES, type Play, throwDice } from "../play/play.ts";
import type { Attack, Loss, Movement } from "../play/subjects.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Model, Piece, Spot } from "../state/state.ts";

/** All that the words of one clause can refer to. */
export interface Scene {
  readonly play: Play;
  readonly rule: HeldRule;
  /** The moment or the question. */
  readonly hook: HookName | "action" | "card";
  readonly self: Model;
  /** The model that the moment happens to. */
  readonly about: Model;
  readonly that: Model;
  readonly attack: Attack | null;
  readonly loss: Loss | null;
  readonly movement: Movement | null;
  /** The terrain that is being entered. */
  readonly entered: Piece | null;
  readonly chosen: Model | null;
  /** The terrain, or the point, that was chosen. */
  readonly ground: Piece | Spot | null;
}

function lossIn(subject: unknown): Loss | null {
  return (subject as Partial<Loss> | null | undefined)?.cause ? (subject as Loss) : null;
}

export function sceneOf(
  hook: Scene["hook"],
  subject: unknown,
  rule: HeldRule,
  play: Play,
  self: Model,
  about: Model,
): Scene {
  const loss = subject === self ? null : lossIn(subject);
  // Damage that comes with an attack, as Impact's does, is not the attack's own. A kill by it is still made in melee.
  const isApart = loss !== null && loss.cause !== "attack" && hook !== "destroys" && hook !== "destroyed";
  const enemy = hook === "engaged" ? (subject as Model) : hook === "destroys" ? loss?.model : undefined;
  return {
    play,
    rule,
    hook,
    self,
    about,
    that: about === self && enemy ? enemy : about,
    attack: isApart || subject === self ? null : attackIn(subject),
    loss,
    movement: hook === "moves" ? (subject as Movement) : null,
    entered: hook === "enters" ? (subject as Piece) : null,
    chosen: null,
    ground: null,
  };
}

/** The same scene with another model as `that`. A spread would give it a hidden class of its own, and slow its readers. */
export function recast(scene: Scene, that: Model, chosen = scene.chosen): Scene {
  const { play, rule, hook, self, about, attack, loss, movement, entered, ground } = scene;
  return { play, rule, hook, self, about, that, attack, loss, movement, entered, chosen, ground };
}

/** The model that a word names, if this scene has one. */
export function modelAs(role: Role, scene: Scene): Model | null {
  if (role === "self") return scene.self;
  if (role === "that") return scene.that;
  if (role === "chosen") return scene.chosen;
  const { loss, attack } = scene;
  if (role === "attacker") return loss ? (loss.source ?? null) : (attack?.attacker ?? null);
  return loss?.model ?? attack?.target ?? scene.chosen;
}

/** Works out an amount, rolling for it if need be. */
export function amountOf(amount: Amount, scene: Scene, model: Model = scene.self): number {
  if (typeof amount === "number") return amount;
  const { play, rule } = scene;
  const { of, times, plus = 0 } = amount;
  if (of === "x") return (Number.isInteger(times) ? rule.x * times : Math.trunc(rule.x * times)) + plus;
  if (of === "movement") {
    // A change to Movement that is measured in Movement would otherwise ask for itself.
    const inches = scene.hook === "movement" ? model.card.move : movementOf(play, model);
    return (times === 1 ? inches : Math.trunc(inches * times)) + plus;
  }
  const faces = throwDice(play, Math.abs(times), of === "d3" ? DIE_SIDES / 2 : DIE_SIDES, rule, scene.self);
  play.log?.add({ type: "dice", faces }, rule, scene.self, `${rule.name} rolls ${faces.join(" + ")}.`);
  return Math.sign(times) * faces.reduce((total, face) => total + face, 0) + plus;
}

export function rollOneDie(scene: Scene): number {
  return amountOf({ of: "d6", times: 1 }, scene);
}

/** A rule that no card holds, and so has no X and no limit. */
export function bareRule(rules: CompiledRules, id: string): HeldRule {
  return { rule: id, name: rules.nameOf(id), x: 0, timing: "passive", limit: undefined };
}
