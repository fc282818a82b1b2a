import type { Prohibition, Rolls, Standing, Stat } from "@coffin-canyon/rulebook/core";
import type { Model } from "../state/state.ts";

// Rules of thumb: what each word of the vocabulary is worth to the model that it falls on, in points of Quality.

export const STATUS_WORTHS: ReadonlyMap<string, number> = new Map([
  ["shaken", -1],
  ["panicked", -1.5],
  ["pinned", -0.5],
  ["poisoned", -1],
  ["exposed", -0.3],
  ["hidden", 0.5],
]);

/** The traits that the engine plays by code. Any other is weighed by its description. */
export const TRAIT_WORTHS: ReadonlyMap<string, number> = new Map([
  ["burning", -2.5],
  ["hazardous", -0.3],
  ["unstable", -0.4],
  ["choking", -0.3],
  ["haunted", -0.2],
  ["tainted", -0.1],
  ["sacred", 0],
]);

export const DIE_WORTH = 0.5;
const DIE_OFF_AN_ATTACK = 0.1;

const STAT_WORTHS: Readonly<Record<Stat, number>> = {
  defense: 0.6,
  cover: 0.4,
  damage: 0.8,
  "damage-taken": -0.6,
  successes: -0.6,
  movement: 0.1,
  range: 0.04,
  quality: 0.6,
  crystals: 0.1,
};

const BAN_WORTHS: Partial<Record<Prohibition, number>> = { act: -1.5, attack: -1, move: -0.4, "be-targeted": 1 };
const LESSER_BAN = -0.3;
const LESSER_BOON = 0.2;

function dieWorth(rolls: Rolls, { card }: Model): number {
  if (rolls === "ranged") return card.range ? DIE_WORTH : 0;
  return /attack|melee|action|all/.test(rolls) ? DIE_WORTH : DIE_OFF_AN_ATTACK;
}

/** One use of a standing effect. `amount` is the mean of its own, where it has one. */
export function standingWorth(effect: Standing, amount: number, model: Model): number {
  switch (effect.do) {
    case "dice":
      return amount * dieWorth(effect.rolls, model);
    case "modify":
      return amount * STAT_WORTHS[effect.stat];
    case "reroll":
      return (typeof effect.dice === "number" ? effect.dice : model.quality / 2) * dieWorth(effect.rolls, model);
    case "discard":
      return effect.die === "highest" ? -1.5 * dieWorth(effect.rolls, model) : 0;
    case "cannot":
      return BAN_WORTHS[effect.what] ?? LESSER_BAN;
    case "fail":
      return -LESSER_BOON;
    default:
      return LESSER_BOON;
  }
}
