import { DISPLACED } from "../board/free-moves.ts";
import { barToMoving, completeMove, heldFrom } from "../board/movement.ts";
import { isIn, nearest, touches } from "../board/space.ts";
import { walkToward } from "../board/walk.ts";
import { distance, formatInches, TOUCH, towards } from "../geometry/points.ts";
import { nearestIn } from "../geometry/shapes.ts";
import { askTable, offer } from "../play/choices.ts";
import type { HeldRule } from "../play/hooks.ts";
import { announce, type Play } from "../play/play.ts";
import { asWritten, signedDice } from "../play/wording.ts";
import { addEffect, isSpent, spend } from "../state/effects.ts";
import { areEnemies, areFriends, inSight, type Model } from "../state/state.ts";
import { attackAction } from "./attack-action.ts";
import { ability } from "./define.ts";

function diveForCover(self: Model, rule: HeldRule<"inches">, play: Play): void {
  if (barToMoving(play, self, "free")) return;
  if (!self.at) {
    const question = `Does ${self.name} move toward Cover, up to ${formatInches(rule.inches)}?`;
    if (askTable(play, rule.rule, question)) completeMove(play, self, null, "free", rule);
    return;
  }
  const shelter = nearest(
    self,
    play.state.terrain.filter(({ is }) => is.includes("cover") && !is.includes("burning")),
  );
  if (!shelter?.shape || isIn(self, shelter)) return;
  const edge = nearestIn(shelter.shape, self.at);
  const route = walkToward(play, self, towards(self.at, edge, distance(self.at, edge) + 3 * TOUCH), rule.inches);
  if (route && !heldFrom(play, self, route)) completeMove(play, self, route, "free", rule);
}

export const defenseAbilities = [
  ability("armored", { x: "armored", damageTaken: (_attack, rule) => -rule.x }),

  ability("dodge", {
    keepsLimit: true,
    reads: { successes: "successes" },
    rulings: ["dodge"],
    cancelSuccesses(attack, rule, _play, self) {
      if (attack.successes === 0) return false;
      if (self.morale === "shaken") return "a Shaken model cannot Dodge";
      return spend(self, rule.rule, rule.limit) ? -Math.min(rule.successes, attack.successes) : "Dodge has been used";
    },
  }),

  ability("shield-wall", {
    reads: { defense: "defense" },
    defense(attack, rule, play, self) {
      const isInWall = play.state.models.some(
        (other) =>
          areFriends(self, other) &&
          inSight(other) &&
          touches(self, other) &&
          other.card.abilities.some(({ id }) => id === rule.rule),
      );
      if (!isInWall) return "Shield Wall needs an adjacent friend that has it too";
      return attack.blast ? "Shield Wall does not apply against Blast" : rule.defense;
    },
  }),

  ability("hardened", {
    keepsLimit: true,
    rulings: ["hardened"],
    ignoresShaken: (self, rule) => spend(self, rule.rule, rule.limit ?? "round"),
  }),

  ability("steadfast", { rulings: ["panic"], neverPanics: () => true }),

  ability("take-cover", {
    keepsLimit: true,
    reads: { inches: "inches" },
    rulings: ["take-cover"],
    targeted(attack, rule, play, self) {
      if (
        attack.kind !== "ranged" ||
        isSpent(self, rule.rule) ||
        !offer(play, self, rule, `Does ${self.name} ${rule.name}?`)
      )
        return;
      spend(self, rule.rule, rule.limit);
      announce(play, rule, self, "has Cover for this attack");
      attack.coverFrom = rule.rule;
      diveForCover(self, rule, play);
    },
  }),

  ability("suppress", {
    reads: { dice: "dice" },
    action: attackAction<"dice">("ranged", (target, rule, play) => {
      addEffect(target, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "action" });
      play.log?.note(rule, target, `${target.name} is Suppressed: ${signedDice(rule.dice)} on its next Action.`);
    }),
  }),

  ability("grit", {
    keepsLimit: true,
    reads: { quality: { unit: "quality", nth: 1 } },
    rulings: ["grit"],
    survivesOn: ({ cause }, rule, _play, self) =>
      cause !== "terrain" && cause !== "follow-up" && spend(self, rule.rule, rule.limit) && rule.quality,
  }),

  ability("unyielding", { resistsForce: () => true }),

  ability("guard", {
    keepsLimit: true,
    rulings: ["guard"],
    intercepts(attack, rule, play, self) {
      const { kind, target } = attack;
      if (kind !== "melee" || !areFriends(self, target) || !touches(self, target) || isSpent(self, rule.rule))
        return false;
      if (!offer(play, self, rule, `Does ${self.name} take the attack on ${target.name}?`)) return false;
      announce(play, asWritten(rule), self, `becomes the target in place of ${target.name}`);
      attack.target = self;
      return spend(self, rule.rule, rule.limit);
    },
  }),

  ability("lockdown", {
    rulings: ["leaving-contact", "lockdown"],
    holds: (other, _rule, _play, self) =>
      areEnemies(self, other) && self.morale === "steady" && touches(self, other) && !isSpent(self, DISPLACED),
  }),
] as const;
