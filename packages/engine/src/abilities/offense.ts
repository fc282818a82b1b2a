import { offerMove } from "../board/free-moves.ts";
import { isWithin, touches } from "../board/space.ts";
import { barToAttack, makeAttack } from "../combat/attack.ts";
import { inflict } from "../combat/card-effects.ts";
import { loseQuality } from "../combat/damage.ts";
import { shrugsOff } from "../dispatch/kit.ts";
import { formatInches } from "../geometry/points.ts";
import { testMorale } from "../morale/morale.ts";
import { type ChoiceOption, DECLINE, offer, pick } from "../play/choices.ts";
import { signed } from "../play/events.ts";
import type { HeldRule } from "../play/hooks.ts";
import { announce, count, type Play } from "../play/play.ts";
import { refusal } from "../play/refusal.ts";
import type { Attack } from "../play/subjects.ts";
import { addEffect, isSpent, spend, stackEffect } from "../state/effects.ts";
import { activationOf, areEnemies, areFriends, inPlay, type Model } from "../state/state.ts";
import { ability } from "./define.ts";

const WEAPON_PROPERTIES: readonly string[] = ["pierce", "blast", "sonic", "poison", "pinning-shot"];

function corrodeEquipment({ attacker, target }: Attack, rule: HeldRule<"defense" | "properties">, play: Play): void {
  const before = target.card;
  const properties = (): ChoiceOption[] =>
    target.card.abilities
      .filter(({ id }) => WEAPON_PROPERTIES.includes(id))
      .map(({ id }) => ({ id, label: `Remove ${play.rules.nameOf(id)}` }));
  const armor = before.defense > 0 ? [{ id: "defense", label: `Reduce Defense by ${rule.defense}` }] : [];
  const prompt = `What does ${rule.name} eat away on ${target.name}?`;
  let chosen = pick(play, attacker, rule, prompt, [...armor, ...properties()]);
  if (chosen === DECLINE.id) {
    play.log?.note(rule, target, `${rule.name} finds nothing left to eat on ${target.name}.`);
    return;
  }
  announce(play, rule, target, `loses ${chosen === "defense" ? `${rule.defense} Defense` : play.rules.nameOf(chosen)}`);
  if (chosen === "defense") target.card = { ...before, defense: Math.max(0, before.defense - rule.defense) };
  for (let removed = 0; chosen !== "defense" && removed < rule.properties; removed++) {
    if (removed > 0) chosen = pick(play, attacker, rule, prompt, properties());
    target.card = { ...target.card, abilities: target.card.abilities.filter(({ id }) => id !== chosen) };
  }
  target.corroded = [...target.corroded, before];
  play.watchers = null;
}

function armFury(self: Model, rule: HeldRule<"dice">): boolean {
  return addEffect(self, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "melee" });
}

export const offenseAbilities = [
  ability("aim", {
    reads: { dice: "dice" },
    action: {
      suggest: (self, _rule, play) => (self.card.range && play.state.activation.actionsLeft > 1 ? [{}] : []),
      plan(_aim, rule, play, self) {
        const active = activationOf(play.state, self);
        if (!active || active.moved)
          return refusal("requirement-unmet", `${self.name} has moved in this activation.`, rule.rule);
        return () => {
          active.rootedBy = rule.rule;
          addEffect(self, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "ranged", until: "activation" });
        };
      },
    },
  }),

  ability("backstab", {
    reads: { damage: "damage" },
    damageDealt: ({ target }, rule, play, self) =>
      areEnemies(self, target) &&
      play.state.models.some((other) => areFriends(self, other) && inPlay(other) && touches(other, target))
        ? rule.damage
        : "Backstab needs the target to be engaged with another friend",
  }),

  ability("brutal-blow", {
    reads: { damage: "damage" },
    damageDealt: (attack, rule) => (attack.kind === "melee" ? rule.damage : "Brutal Blow needs a melee hit"),
  }),

  ability("blood-in-the-air", {
    reads: { inches: "inches", dice: "dice" },
    anyRemoved(fallen, rule, play, self) {
      if (!isWithin(play, self, fallen, rule.inches, rule.rule)) return;
      if (addEffect(self, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "attack" })) {
        announce(play, rule, self, `has ${signed(rule.dice)} on its next attack`);
      }
    },
  }),

  ability("corrode", {
    reads: { damage: "damage", defense: "defense", properties: { unit: "none", cue: /propert/ } },
    rulings: ["card-flags"],
    data: "whether the target is mechanical or has metal equipment",
    hit(attack, rule, play, self) {
      const { kind, target } = attack;
      if (kind !== "melee") return;
      if (target.card.flags.includes("mechan")) {
        count(play, rule.rule);
        loseQuality(play, {
          model: target,
          amount: rule.damage,
          cause: "follow-up",
          cite: { rule: rule.rule },
          source: self,
          attack,
        });
      } else if (target.card.flags.includes("metal")) corrodeEquipment(attack, rule, play);
      else play.log?.note(rule, target, `${rule.name} has no effect: ${target.name} is neither Mechan nor Metal.`);
    },
  }),

  ability("deadeye", {
    keepsLimit: true,
    reroll: ({ attack, faces, successes }, rule, play, self) =>
      attack?.kind === "ranged" &&
      successes < faces.length &&
      !isSpent(self, rule.rule) &&
      offer(play, self, rule, `${self.name} rolled ${faces.join(", ")}. Re-roll the failed dice with ${rule.name}?`) &&
      spend(self, rule.rule, rule.limit) &&
      "failed",
  }),

  ability("furious", {
    reads: { dice: "dice" },
    rulings: ["furious"],
    joins: (self, rule) => self.quality < self.card.quality && armFury(self, rule),
    lostQuality({ model }, rule, play) {
      if (armFury(model, rule)) announce(play, rule, model, `has ${signed(rule.dice)} on its next melee attack`);
    },
  }),

  ability("impact", {
    x: "impact",
    rulings: ["charge"],
    charges(attack, rule, play, self) {
      if (shrugsOff(play, attack.target, rule)) return;
      announce(play, rule, self, `charges home for ${rule.x} automatic damage`);
      loseQuality(play, { model: attack.target, amount: rule.x, cause: "automatic", cite: rule, source: self, attack });
    },
  }),

  ability("press-the-advantage", {
    keepsLimit: true,
    reads: { successes: "successes", damage: "damage", inches: "inches", quality: "quality", dice: "dice" },
    rulings: ["excess-success"],
    damageDealt(attack, rule, play, self) {
      if (self.quality <= rule.quality) return `${rule.name} needs a Quality above ${rule.quality}`;
      if (isSpent(self, rule.rule)) return `${rule.name} has been used`;
      if (attack.successes - attack.defense - 1 < rule.successes) return `${rule.name} needs an excess Success`;
      const chosen = pick(play, self, rule, `${rule.name}?`, [
        DECLINE,
        { id: "damage", label: `${signed(rule.damage)} damage` },
        { id: "move", label: `Move ${formatInches(rule.inches)} afterwards` },
      ]);
      if (chosen === DECLINE.id) return false;
      spend(self, rule.rule, rule.limit);
      addEffect(self, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "action" });
      if (chosen === "move") attack.afterwards.push(() => offerMove(play, self, rule.inches, rule));
      return chosen === "damage" && rule.damage;
    },
  }),

  ability("pierce", { reads: { defense: "defense" }, targetDefense: (_attack, rule) => -rule.defense }),

  ability("panic-fire", {
    keepsLimit: true,
    reads: { dice: "dice" },
    rulings: ["panic-fire"],
    targeted({ kind, attacker }, rule, play, self) {
      if (kind !== "melee" || isSpent(self, rule.rule) || barToAttack(play, self, attacker, "ranged")) return;
      if (!offer(play, self, rule, `Answer ${attacker.name} with ${rule.name}?`)) return;
      spend(self, rule.rule, rule.limit);
      announce(play, rule, self, "shoots first");
      const dice = { rule: rule.rule, kind: "dice", amount: rule.dice } as const;
      makeAttack(play, self, attacker, "ranged", { reaction: true, dice });
      testMorale(play, self, rule, { source: attacker.at });
    },
  }),

  ability("pinning-shot", {
    rulings: ["pinned"],
    hit({ target }, rule, play) {
      count(play, rule.rule);
      inflict(play, target, "pinned", rule);
    },
  }),

  ability("poison", {
    rulings: ["poison"],
    hit({ target }, rule, play, self) {
      count(play, rule.rule);
      inflict(play, target, "poisoned", rule, self);
    },
  }),

  ability("blast", {
    x: "blast",
    rulings: ["blast"],
    area: ({ kind }, rule, _play, self) => (kind === "ranged" || !self.card.range) && rule.x,
  }),

  ability("relentless", {
    reads: { inches: "inches" },
    destroysEnemy: ({ attack }, rule, play, self) =>
      attack?.kind === "melee" && attack.afterwards.push(() => offerMove(play, self, rule.inches, rule)),
  }),

  ability("sonic", {
    data: "immunity to physical damage, and any further effect such as Deafening",
    ignoresCover: () => true,
    harmsIncorporeal: () => true,
    hit({ target }, rule, play) {
      const extra = play.state.options.sonic;
      if (
        extra &&
        addEffect(target, { rule: rule.rule, kind: "dice", amount: extra.dice, on: "action", label: extra.name })
      ) {
        announce(play, rule, target, `is ${extra.name}`);
      }
    },
  }),

  ability("vengeful", {
    reads: { dice: "dice" },
    lostQuality({ cause, source }, rule, play, self) {
      if (cause !== "attack" || !source || !areEnemies(self, source)) return;
      stackEffect(self, { rule: rule.rule, kind: "dice", amount: rule.dice, on: "attack" });
      announce(play, rule, self, `has a further ${signed(rule.dice)} on its next attack`);
    },
  }),
] as const;
