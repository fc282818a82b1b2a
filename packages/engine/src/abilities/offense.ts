import { loseQuality } from "../combat/damage.ts";
import { setCard } from "../dispatch/holdings.ts";
import { shrugsOff } from "../dispatch/kit.ts";
import { formatInches } from "../geometry/points.ts";
import { type ChoiceOption, DECLINE, pick } from "../play/choices.ts";
import { signed } from "../play/events.ts";
import type { HeldRule } from "../play/hooks.ts";
import { announce, count, type Play } from "../play/play.ts";
import type { Attack } from "../play/subjects.ts";
import { addEffect } from "../state/effects.ts";
import { isSpent, spend } from "../state/limits.ts";
import { inPlay, WALL } from "../state/state.ts";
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
  if (chosen === "defense") setCard(play, target, { ...before, defense: Math.max(0, before.defense - rule.defense) });
  for (let removed = 0; chosen !== "defense" && removed < rule.properties; removed++) {
    if (removed > 0) chosen = pick(play, attacker, rule, prompt, properties());
    setCard(play, target, { ...target.card, abilities: target.card.abilities.filter(({ id }) => id !== chosen) });
  }
  target.corroded = [...target.corroded, before];
}

function isStruck(play: Play, attack: Attack, rule: HeldRule): boolean {
  return inPlay(attack.target) && attack.target.side !== WALL && !shrugsOff(play, attack.target, rule, attack);
}

export const offenseAbilities = [
  ability("corrode", {
    reads: { damage: "damage", defense: "defense", properties: { unit: "none", cue: /propert/ } },
    rulings: ["card-flags"],
    data: "whether the target is mechanical or has metal equipment",
    hits(attack, rule, play, self) {
      const { kind, target } = attack;
      if (kind !== "melee" || !isStruck(play, attack, rule)) return;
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

  ability("press-the-advantage", {
    keepsLimit: true,
    reads: { successes: "successes", damage: "damage", inches: "inches", quality: "quality", dice: "dice" },
    rulings: ["excess-success"],
    damage(attack, rule, play, self) {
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
      if (chosen === "move") attack.afterwards.push(() => play.rules.game?.offerMove(play, self, rule.inches, rule));
      return chosen === "damage" && rule.damage;
    },
  }),

  ability("sonic", {
    data: "immunity to physical damage, and any further effect such as Deafening",
    "ignore-cover": () => true,
    harmsIncorporeal: () => true,
    hits(attack, rule, play) {
      const { target } = attack;
      const extra = isStruck(play, attack, rule) && play.state.options.sonic;
      if (
        extra &&
        addEffect(target, { rule: rule.rule, kind: "dice", amount: extra.dice, on: "action", label: extra.name })
      ) {
        announce(play, rule, target, `is ${extra.name}`);
      }
    },
  }),
] as const;
