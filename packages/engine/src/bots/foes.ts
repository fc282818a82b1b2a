import { enemiesOf, standsIn } from "../board/space.ts";
import { nearestFew } from "../board/suggestions.ts";
import type { Model } from "../state/state.ts";
import { attackWorth } from "./attack-worth.ts";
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
  const prized = enemies.filter((enemy) => bountyOn(mind, enemy) > HIGH_BOUNTY && !near.includes(enemy));
  const own = bountyOn(mind, self);
  return [...near, ...nearestFew(self, prized)].map((model): Foe => {
    const bounty = priceOn(mind, model);
    const isCovered = standsIn(play, model, "cover") !== undefined;
    return {
      model,
      melee: attackWorth(play, self, model, "melee", false, bounty),
      ranged: self.card.range ? attackWorth(play, self, model, "ranged", isCovered, bounty) : 0,
      meleeThreat: attackWorth(play, model, self, "melee", false, own),
      rangedThreat: model.card.range ? attackWorth(play, model, self, "ranged", false, own) : 0,
      threatInCover: model.card.range ? attackWorth(play, model, self, "ranged", true, own) : 0,
    };
  });
}
