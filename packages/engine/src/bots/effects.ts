import type { Amount, Clause, Deed, Duration, Ground, Role, Standing, Who } from "@coffin-canyon/rulebook/core";
import { enemiesOf, gap, isIn, nearest } from "../board/space.ts";
import { firstUnmet, rollsDice } from "../effects/conditions.ts";
import { membersOf } from "../effects/facts.ts";
import { amountOf, recast, type Scene, sceneOf } from "../effects/scene.ts";
import { hasStatus } from "../effects/statuses.ts";
import type { HeldRule } from "../play/hooks.ts";
import { DIE_SIDES } from "../play/play.ts";
import { inSight, type Model, type Piece } from "../state/state.ts";
import { bountyOn, favour, type Mind, roundsLeft, VICTORY_POINT, woundWorth } from "./stakes.ts";
import { strikeWorth } from "./strikes.ts";
import { STATUS_WORTHS, standingWorth, TRAIT_WORTHS } from "./worths.ts";

// What a description is worth to a side, in points of Quality. It knows the vocabulary, and no rule by its name.

/** Who plays each part in a clause, as far as a bot can tell. */
export type Cast = Partial<Record<Role, Model>> & { readonly ground?: Piece | undefined };

interface Case {
  readonly mind: Mind;
  readonly scene: Scene;
  readonly cast: Cast;
  /** How many rules deep it has looked, since a trait or status may name itself. */
  readonly depth: number;
}

const MOST_DEPTH = 3;
/** The chance given to a condition that cannot be told beforehand. */
const EVEN = 0.5;
const CHANCE_TO_HIT = 0.6;
/** The chance that a clause which is given for a time meets its moment. */
const CHANCE_OF_MOMENT = 0.4;
const SMALL_FAVOURS = { move: 0.3, shove: 0.2, shelter: 0.5, intercept: 0.3 };

function mean(amount: Amount, scene: Scene): number {
  if (typeof amount === "number" || amount.of === "x" || amount.of === "movement") return amountOf(amount, scene);
  const sides = amount.of === "d6" ? DIE_SIDES : DIE_SIDES / 2;
  return (amount.times * (sides + 1)) / 2 + (amount.plus ?? 0);
}

function sum<Item>(items: readonly Item[], worth: (item: Item) => number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += worth(items[index] as Item);
  return total;
}

function modelsIn(who: Who | undefined, { scene, cast }: Case): readonly Model[] {
  if (typeof who === "object") return membersOf(who, scene);
  const model = cast[who ?? "self"];
  return model ? [model] : [];
}

function about(that: Model, given: Case): Case {
  return { ...given, scene: recast(given.scene, that), cast: { ...given.cast, that } };
}

/** How many rolls or moves an effect is likely to bear on. */
function usesIn({ next, until }: Duration, { mind }: Case): number {
  if (next || until === "attack") return 1;
  if (until === "activation") return Math.max(0, mind.play.state.activation.actionsLeft - 1);
  return until ? 1.5 : Math.min(3, roundsLeft(mind.play)) * 1.5;
}

/** What it is worth that a model holds some clauses, for one use. */
function heldWorth(clauses: readonly Clause[], holder: Model, { mind, scene, depth }: Case): number {
  if (depth >= MOST_DEPTH) return 0;
  const held = caseOf(mind, scene.rule, holder, castFor(mind, holder), depth + 1);
  const standing = (effect: Standing): number => {
    const amount = "amount" in effect ? mean(effect.amount, held.scene) : 1;
    return sum(modelsIn(effect.who, held), (model) => favour(mind, model) * standingWorth(effect, amount, model));
  };
  return sum(clauses, (clause) =>
    clause.when === "always"
      ? (clause.if?.length ? EVEN : 1) * sum(clause.effects, standing)
      : CHANCE_OF_MOMENT * deedsWorth(clause.effects, held),
  );
}

function statusWorth(id: string, model: Model, given: Case): number {
  const { mind } = given;
  const usual = STATUS_WORTHS.get(id);
  if (usual !== undefined) return favour(mind, model) * usual;
  return heldWorth(mind.play.rules.statuses.get(id)?.gives ?? [], model, given);
}

function traitWorthIn(trait: string, model: Model, given: Case): number {
  const { mind } = given;
  const usual = TRAIT_WORTHS.get(trait);
  if (usual !== undefined) return favour(mind, model) * usual;
  const { definition, rule } = mind.play.rules.coded.get(trait) ?? {};
  if (!definition?.description || !rule) return 0;
  return 2 * heldWorth(definition.description.clauses, model, { ...given, scene: { ...given.scene, rule } });
}

/** What it is worth to a side that a model stands in terrain with a trait. */
export function traitWorth(mind: Mind, trait: string, model: Model): number {
  const usual = TRAIT_WORTHS.get(trait);
  if (usual !== undefined) return favour(mind, model) * usual;
  const rule = mind.play.rules.coded.get(trait)?.rule;
  return rule ? traitWorthIn(trait, model, caseOf(mind, rule, model, {})) : 0;
}

function piecesAt(ground: Ground, model: Model, { mind, scene, cast }: Case): readonly Piece[] {
  const { terrain } = mind.play.state;
  if (ground === "chosen") return cast.ground ? [cast.ground] : [];
  if (typeof ground === "string") return terrain.filter((piece) => isIn(model, piece));
  return terrain.filter((piece) => gap(model, piece) <= mean(ground.within, scene));
}

/** The sum of something over the models on some terrain. */
function forThoseIn(pieces: readonly Piece[], { mind }: Case, worth: (model: Model, piece: Piece) => number): number {
  const models = mind.play.state.models.filter(inSight);
  return sum(pieces, (piece) => sum(models, (model) => (isIn(model, piece) ? worth(model, piece) : 0)));
}

function layWorth({ trait, to }: Extract<Deed, { do: "add-trait" }>, model: Model, given: Case): number {
  const { mind, scene, cast } = given;
  const pieces = piecesAt(to, model, given);
  const worth = (other: Model): number => traitWorthIn(trait, other, given);
  if (pieces.length > 0)
    return forThoseIn(pieces, given, (other, { is }) => (is.some((tag) => tag === trait) ? 0 : worth(other)));
  // Open ground gets a patch.
  const centre = to === "chosen" ? cast.chosen : model;
  const radius = typeof to === "object" ? mean(to.within, scene) : mind.play.rules.numbers.defaultX.radius;
  return sum(mind.play.state.models, (other) =>
    centre && inSight(other) && gap(centre, other) < radius ? worth(other) : 0,
  );
}

function testWorth(deed: Extract<Deed, { do: "test" }>, model: Model, given: Case): number {
  const { face } = given.mind.play.rules.numbers.success;
  const dice = Math.max(1, model.quality + mean(deed.dice ?? 0, given.scene));
  const fails = ((face - 1) / DIE_SIDES) ** dice;
  const tested = about(model, given);
  const isUsual = deed.of === "morale" && (!deed.failed || deed.usual);
  const failure = deedsWorth(deed.failed ?? [], tested) + (isUsual ? statusWorth("shaken", model, given) : 0);
  return fails * failure + (1 - fails) * deedsWorth(deed.passed ?? [], tested);
}

function branchWorth({ conditions, effects, otherwise = [] }: Extract<Deed, { do: "if" }>, given: Case): number {
  const isKnown = conditions.every(
    (condition) =>
      !rollsDice(condition) &&
      (condition.if === "round" || (condition.if === "model" && /self|that|chosen/.test(condition.who))),
  );
  const chance = isKnown ? Number(!firstUnmet(conditions, given.scene)) : EVEN;
  return chance * deedsWorth(effects, given) + (1 - chance) * deedsWorth(otherwise, given);
}

function deedWorth(deed: Deed, model: Model, given: Case): number {
  const { mind, scene } = given;
  const { play } = mind;
  const { self, rule } = scene;
  const sign = favour(mind, model);
  const wound = (damage: number, victim = model): number =>
    -favour(mind, victim) *
    woundWorth(Math.min(damage, victim.quality), Number(damage >= victim.quality), victim, bountyOn(mind, victim));
  switch (deed.do) {
    case "damage":
      return wound(mean(deed.amount, scene));
    case "destroy":
      return wound(model.quality);
    case "restore":
      return -wound(Math.min(mean(deed.amount, scene), Math.max(0, model.card.quality - model.quality)), {
        ...model,
        quality: model.card.quality,
      });
    case "prevent":
      return -wound(deed.amount === "all" ? 1 : mean(deed.amount, scene), given.cast.that) * (deed.save ? EVEN : 1);
    case "survive":
      return -wound(model.quality, given.cast.that);
    case "intercept":
      return SMALL_FAVOURS.intercept * Math.sign(2 * bountyOn(mind, given.cast.that ?? self) - bountyOn(mind, self));
    case "take-cover":
      return sign * SMALL_FAVOURS.shelter;
    case "test":
      return testWorth(deed, model, given);
    case "roll":
      return sum(deed.outcomes, ({ atLeast = 1, atMost = DIE_SIDES, effects }) => {
        const faces = Math.min(DIE_SIDES, mean(atMost, scene)) - Math.max(1, mean(atLeast, scene)) + 1;
        return (Math.max(0, faces) / DIE_SIDES) * deedsWorth(effects, given);
      });
    case "status":
      return hasStatus(play, model, deed.id) ? 0 : statusWorth(deed.id, model, given);
    case "cure": {
      const reliefs = deed.ids.map((id) => (hasStatus(play, model, id) ? -statusWorth(id, model, given) : 0));
      return deed.one ? Math.max(...reliefs) : sum(reliefs, (relief) => relief);
    }
    case "grant":
      if (!deed.stacks && model.effects.some((effect) => effect.rule === rule.rule)) return 0;
      return usesIn(deed.lasts, given) * heldWorth(deed.gives, model, given);
    case "move":
      return deed.toward || deed.away ? SMALL_FAVOURS.shove : sign * SMALL_FAVOURS.move;
    case "push":
    case "pull":
      return -sign * SMALL_FAVOURS.shove;
    case "attack": {
      const target = model === self ? given.cast.chosen : model;
      if (!target) return 0;
      const hit = { ...given, cast: { ...given.cast, target, that: target, chosen: target } };
      const strike = strikeWorth(mind, self, target, deed.kind, mean(deed.dice ?? 0, scene));
      return favour(mind, self) * strike + Math.min(CHANCE_TO_HIT, strike) * deedsWorth(deed.onHit ?? [], hit);
    }
    case "add-trait":
      return layWorth(deed, model, given);
    case "remove-trait":
      return -forThoseIn(piecesAt(deed.from, model, given), given, (other, { is }) =>
        sum(is, (tag) => (deed.traits?.includes(tag) === false ? 0 : traitWorthIn(tag, other, given))),
      );
    case "collapse":
      return forThoseIn(piecesAt(deed.ground, model, given), given, (other, { is }) =>
        is.includes("unstable") ? wound(play.rules.numbers.collapse.damage, other) : 0,
      );
    case "score":
      return favour(mind, self) * (deed.side === "own" ? 1 : -1) * deed.points * VICTORY_POINT;
    case "either":
      return (
        favour(mind, self) * Math.max(...deed.options.map((deeds) => favour(mind, self) * deedsWorth(deeds, given)))
      );
    case "if":
      return branchWorth(deed, given);
    case "worsen":
      return wound(mean(deed.amount, scene));
    case "gain-action":
      return -wound(1);
    case "spend":
      // A cache is eaten for the lasting mutation that it brings.
      return deed.what === "cache" ? -wound(1) : 0;
    case "crash":
    case "drop":
    case "reveal":
      return 0;
  }
}

function deedsWorth(deeds: readonly Deed[], given: Case): number {
  return sum(deeds, (deed) =>
    sum(modelsIn(deed.who, given), (model) =>
      deedWorth(deed, model, typeof deed.who === "object" ? about(model, given) : given),
    ),
  );
}

function caseOf(mind: Mind, rule: HeldRule, self: Model, parts: Cast, depth = 0): Case {
  const { chosen, attacker, target, ground } = parts;
  const that = "that" in parts ? parts.that : self;
  const cast = { self, that, chosen, attacker, target, ground };
  const scene = recast(sceneOf("action", self, rule, mind.play, self, self), that as Model, chosen ?? target ?? null);
  return { mind, scene, cast, depth };
}

/** A guess at the parts in a moment that is still to come: the nearest enemy is the other party to any attack. */
export function castFor({ play }: Mind, self: Model): Cast {
  const enemy = nearest(self, enemiesOf(play, self));
  return { attacker: enemy, target: enemy };
}

/** What some deeds of a rule's are worth to the side. */
export function worthOfDeeds(mind: Mind, deeds: readonly Deed[], rule: HeldRule, self: Model, cast: Cast): number {
  return deeds.length === 0 ? 0 : deedsWorth(deeds, caseOf(mind, rule, self, cast));
}

/** What it is worth to the side that a model holds some clauses for a while. */
export function worthOfHolding(mind: Mind, clauses: readonly Clause[], rule: HeldRule, holder: Model): number {
  return heldWorth(clauses, holder, caseOf(mind, rule, holder, {}));
}

/** The mean of an amount in a rule that a model holds. */
export function meanOf(mind: Mind, amount: Amount, rule: HeldRule, self: Model): number {
  return typeof amount === "number" ? amount : mean(amount, caseOf(mind, rule, self, {}).scene);
}
