import { allWithin, enemiesOf, touches } from "../board/space.ts";
import { shrugsOff } from "../dispatch/kit.ts";
import { calm, testMorale } from "../morale/morale.ts";
import { offerOneOf } from "../play/choices.ts";
import type { HeldRule, Modifier } from "../play/hooks.ts";
import { announce, type Play } from "../play/play.ts";
import type { Roll } from "../play/subjects.ts";
import { asWritten, signedDice } from "../play/wording.ts";
import { addEffect, isSpent, spend } from "../state/effects.ts";
import { areEnemies, type Model } from "../state/state.ts";
import { ability } from "./define.ts";
import { friendsAndSelf, isEnemyWithinX, targeting } from "./targets.ts";

function unsettlesEnemies({ purpose, model }: Roll, rule: HeldRule<"dice">, play: Play, self: Model): Modifier {
  return purpose === "morale" && isEnemyWithinX(play, self, model, rule) && rule.dice;
}

function passPanicOn(origin: Model, rule: HeldRule, play: Play, self: Model): void {
  if (isSpent(self, rule.rule) || !isEnemyWithinX(play, self, origin, rule)) return;
  const others = allWithin(
    play,
    self,
    enemiesOf(play, self).filter((enemy) => enemy !== origin),
    rule.x,
    rule.rule,
  );
  const next = offerOneOf(play, self, rule, `${rule.name}: which enemy tests Morale?`, others);
  if (!next) return;
  spend(self, rule.rule, rule.limit);
  announce(play, rule, self, `passes the fear on to ${next.name}`);
  testMorale(play, next, rule, { source: self.at });
}

export const moraleAbilities = [
  ability("fear", { x: "fear", reads: { dice: "dice" }, auraDice: unsettlesEnemies }),

  ability("terror", {
    keepsLimit: true,
    rulings: ["terror", "panic"],
    engaged(enemy, rule, play, self) {
      // The mark goes on the enemy, which tests once however many Terrors it meets.
      if (shrugsOff(play, enemy, asWritten(rule))) return;
      if (spend(enemy, rule.rule, rule.limit)) {
        announce(play, asWritten(rule), self, `makes ${enemy.name} test Morale`);
        testMorale(play, enemy, asWritten(rule), { onlyShakes: true });
      } else play.log?.note(rule, enemy, `${enemy.name} has faced ${rule.name} already, and does not test again.`);
    },
  }),

  ability("dread-aura", {
    x: "radius",
    reads: { dice: "dice" },
    auraDice: unsettlesEnemies,
    forbidsSteadying: (other, rule, play, self) => isEnemyWithinX(play, self, other, rule),
  }),

  ability("intimidate", {
    x: "range",
    action: targeting({
      wants: "an enemy model",
      among: enemiesOf,
      needsSight: true,
      isWorthListing: ({ morale }) => morale === "steady",
      perform: (target, rule, play) => testMorale(play, target, rule, { onlyShakes: true }),
    }),
  }),

  ability("rally", {
    rulings: ["rally"],
    x: "range",
    reads: { dice: "dice" },
    action: targeting<Model, "dice">({
      wants: "a friendly model that is not Panicked",
      among: (play, self) => friendsAndSelf(play, self).filter(({ morale }) => morale !== "panicked"),
      perform(target, rule, play) {
        calm(play, target, asWritten(rule));
        const isNew = addEffect(target, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "morale" });
        const bonus = `${isNew ? "has" : "already has"} ${signedDice(rule.dice)} on its next Morale test`;
        play.log?.note(asWritten(rule), target, `${target.name} ${bonus}.`);
      },
    }),
  }),

  ability("terrifying-presence", {
    reads: { inches: "inches" },
    rulings: ["terrifying-presence"],
    destroysEnemy(_loss, rule, play, self) {
      announce(play, rule, self, "appalls the enemies around it");
      for (const enemy of allWithin(play, self, enemiesOf(play, self), rule.inches, rule.rule)) {
        testMorale(play, enemy, asWritten(rule), { source: self.at });
      }
    },
  }),

  ability("unnerving", {
    reads: { dice: "dice" },
    auraDice: ({ attack, model }, rule, _play, self) =>
      attack !== null && areEnemies(self, model) && touches(self, model) && rule.dice,
  }),

  ability("panic-wave", { keepsLimit: true, x: "radius", anyPanics: passPanicOn, anyRemoved: passPanicOn }),

  ability("fearless", { immuneTo: ["fear", "terror", "dread-aura"] }),

  ability("cowardice", {
    x: "radius",
    reads: { dice: "dice" },
    anyFailedMorale(other, rule, play, self) {
      if (!isEnemyWithinX(play, self, other, rule) || shrugsOff(play, other, rule)) return;
      if (addEffect(other, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "action" })) {
        announce(play, rule, other, `has ${signedDice(rule.dice)} on its next Action`);
      }
    },
  }),
] as const;
