import { loseQuality } from "../combat/damage.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import type { Model } from "../state/state.ts";

export function takeTerrainDamage(play: Play, model: Model, amount: number, cite: Citation): void {
  loseQuality(play, { model, amount, cause: "terrain", cite });
}

export function fall(play: Play, model: Model, drop: number): void {
  const { damage, inches } = play.rules.numbers.falling;
  if (drop <= 0 || drop < inches) return;
  takeTerrainDamage(play, model, damage * Math.floor(drop / inches), {
    rule: "climbing-and-vertical-movement",
    ruling: "falling",
  });
}
