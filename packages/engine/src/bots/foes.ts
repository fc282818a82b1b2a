import { enemiesOf, standsIn } from "../board/space.ts";
import { nearestFew } from "../board/suggestions.ts";
import type { Model } from "../state/state.ts";
import { attackWorth, fighterOf } from "./attack-worth.ts";
import { bountyOn, type Mind } from "./stakes.ts";
import { priceOn } from "./timing.ts";

const NEAREST_WEIGHED = 5;
const HIGH_BOUNTY = 5;

/** An enemy, with the worth of each attack that could pass between it and the bot's model. */
export interface Foe {
  readonly model: Model;
  readonly melee: number;
  readonly ranged: number;
  readonly meleeThreat: number;
  readonly rangedThreat: number;
  readonly threatInCover: number;
}

/** The nearest enemies, and those that are worth a walk. */
export function foesOf(mind: Mind, self: Model): Foe[] {
  const { play } = mind;
  const enemies = enemiesOf(play, self);
  const near = nearestFew(self, enemies, NEAREST_WEIGHED);
  const prized: Model[] = [];
  for (const enemy of enemies) if (!near.includes(enemy) && bountyOn(mind, enemy) > HIGH_BOUNTY) prized.push(enemy);
  const own = bountyOn(mind, self);
  const us = fighterOf(play, self);
  const foes: Foe[] = [];
  for (const model of prized.length > 0 ? [...near, ...nearestFew(self, prized)] : near) {
    const bounty = priceOn(mind, model);
    const them = fighterOf(play, model, us);
    foes.push({
      model,
      melee: attackWorth(play, us, them, "melee", false, bounty),
      ranged: self.card.range ? attackWorth(play, us, them, "ranged", !!standsIn(play, model, "cover"), bounty) : 0,
      meleeThreat: attackWorth(play, them, us, "melee", false, own),
      rangedThreat: model.card.range ? attackWorth(play, them, us, "ranged", false, own) : 0,
      threatInCover: model.card.range ? attackWorth(play, them, us, "ranged", true, own) : 0,
    });
  }
  return foes;
}
