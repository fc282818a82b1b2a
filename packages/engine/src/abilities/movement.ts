import { forceMove } from "../board/free-moves.ts";
import { barToMoving, completeMove, heldFrom, holdOn, movementOf, resistsForce } from "../board/movement.ts";
import { canSee, contactPoint, enemiesOf, isEngaged, nearest } from "../board/space.ts";
import { walkToward } from "../board/walk.ts";
import { shrugsOff } from "../dispatch/kit.ts";
import { distance, EPSILON, formatInches, nearestOnSegment, type Point, towards } from "../geometry/points.ts";
import { testMorale } from "../morale/morale.ts";
import { askTable, offer, pick } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import { accepts, advanceActivation, announce, type Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import type { Movement } from "../play/subjects.ts";
import { takeTriggered } from "../state/effects.ts";
import { isSpent, spend } from "../state/limits.ts";
import { activationOf, inPlay, type Model, WALL } from "../state/state.ts";
import { ability } from "./define.ts";

function visibleEnemies(play: Play, self: Model): Model[] {
  return enemiesOf(play, self).filter((enemy) => canSee(play, self, enemy));
}

function seesEnemy(play: Play, self: Model, { rule }: HeldRule): boolean {
  if (play.state.board || isEngaged(play, self)) return visibleEnemies(play, self).length > 0;
  return !play.assuming && askTable(play, rule, `Can ${self.name} see an enemy?`);
}

export function rushNearestEnemy(self: Model, rule: HeldRule, play: Play): void {
  const isFree = play.rules.rulings.berserk === "free-move";
  if (
    isEngaged(play, self) ||
    barToMoving(play, self, "move") ||
    !(isFree || accepts(play).MOVE) ||
    !seesEnemy(play, self, rule)
  )
    return;
  const prey = play.state.board && nearest(self, visibleEnemies(play, self));
  const goal = prey && contactPoint(self, prey);
  const route = goal ? walkToward(play, self, goal, movementOf(play, self)) : null;
  if (play.state.board && (!route || heldFrom(play, self, route))) return;
  announce(play, rule, self, `rushes at ${prey?.name ?? "the nearest enemy that it can see"}`);
  if (!isFree) {
    advanceActivation(play, "MOVE");
    advanceActivation(play, "MOVE_SPENT");
    takeTriggered(self, "action");
  }
  completeMove(play, self, route, "move", rule);
}

/** The point `inches` to the side of a stampede's line. */
function aside({ model, from }: Movement, victim: Model, inches: number): Point | null {
  if (!from || !model.at || !victim.at) return null;
  const onLine = nearestOnSegment(victim.at, from, model.at);
  if (distance(onLine, victim.at) > EPSILON) return towards(victim.at, onLine, -inches);
  return towards(victim.at, [victim.at[0] - (model.at[1] - from[1]), victim.at[1] + (model.at[0] - from[0])], inches);
}

function sizeOf({ card, radius }: Model): number {
  return card.size ?? 2 * radius;
}

function bulkOf({ card: { types } }: Model): number {
  if (types.includes("titan")) return 2;
  return types.includes("brute") || types.includes("cavalry") ? 1 : 0;
}

function isSmaller(model: Model, than: Model): boolean {
  return (sizeOf(model) - sizeOf(than) || bulkOf(model) - bulkOf(than)) < 0;
}

export const movementAbilities = [
  ability("berserk", {
    reads: { dice: "dice" },
    rulings: ["berserk"],
    activationBegun: (self, rule, play) => play.rules.game?.rushNearestEnemy(self, rule, play),
    dice({ attack }, rule, play, self) {
      if (attack?.kind !== "melee") return attack !== null && "Berserk needs a melee attack";
      return attack.target.side !== WALL || seesEnemy(play, self, rule) ? rule.dice : "Berserk needs an enemy in sight";
    },
    "cannot-interact": (_subject, rule, play, self) => seesEnemy(play, self, rule),
  }),

  ability("disengage", {
    rulings: ["leaving-contact"],
    action: {
      costs: "move",
      suggest: (self, _rule, play) => (isEngaged(play, self) ? [{}] : []),
      plan({ at }, rule, play, self) {
        const holder = holdOn(play, self);
        if (holder)
          return refusal(
            "cannot-move",
            `${self.name} cannot Disengage, because of ${holder.rule.name}.`,
            holder.rule.rule,
          );
        if (play.rules.game) return play.rules.game.planOpenMove(play, self, at, rule);
        // Between cards nobody names a place to go.
        return barToMoving(play, self, "move") ?? (() => Object.assign(play.state.active ?? {}, { disengaging: true }));
      },
    },
  }),

  ability("fast", {
    keepsLimit: true,
    reads: { inches: "inches" },
    extraInches: (self, rule) => !isSpent(self, rule.rule) && rule.inches,
    "ignore-parting-blows"(_subject, rule, play, self) {
      const mayUse = activationOf(play.state, self) !== null && !isSpent(self, rule.rule);
      if (!mayUse || !offer(play, self, rule, `Use ${rule.name} to Disengage?`)) return false;
      announce(play, rule, self, "Disengages");
      return spend(self, rule.rule, rule.limit);
    },
  }),

  ability("stampede", {
    reads: { inches: "inches" },
    rulings: ["stampede"],
    data: "each model's size",
    tramples: (other, _rule, _play, self) => isSmaller(other, self),
    moves(movement, rule, play, self) {
      for (const victim of movement.trampled) {
        if (!inPlay(victim) || shrugsOff(play, victim, rule)) continue;
        announce(play, rule, self, `goes through ${victim.name}`);
        const fate = pick(play, self, rule, `What becomes of ${victim.name}?`, [
          { id: "morale", label: "It tests Morale" },
          { id: "push", label: `It is pushed ${formatInches(rule.inches)} aside` },
        ]);
        const wasPushed =
          fate === "push" &&
          !resistsForce(play, victim, self) &&
          forceMove(play, victim, aside(movement, victim, rule.inches), rule.inches, rule);
        if (!wasPushed) testMorale(play, victim, rule, { source: self.at });
      }
    },
  }),
] as const;
