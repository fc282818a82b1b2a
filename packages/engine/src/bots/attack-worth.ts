import type { AttackKind } from "../combat/attack.ts";
import { DIE_SIDES, type Play } from "../play/play.ts";
import type { Model } from "../state/state.ts";

/** What an attack is expected to do. */
export interface Forecast {
  readonly damage: number;
  readonly removal: number;
}

export function forecast(play: Play, attacker: Model, target: Model, kind: AttackKind, cover: boolean): Forecast {
  const { success, cover: shelter } = play.rules.numbers;
  const chance = (DIE_SIDES + 1 - success.face) / DIE_SIDES;
  const defense = target.card.defense + (cover && kind === "ranged" ? shelter.defense : 0);
  let damage = 0;
  let removal = 0;
  let ways = 1;
  for (let successes = 0; successes <= attacker.quality; successes++) {
    const probability = ways * chance ** successes * (1 - chance) ** (attacker.quality - successes);
    const dealt = Math.min(target.quality, Math.max(0, successes - defense));
    damage += probability * dealt;
    if (dealt === target.quality) removal += probability;
    ways *= (attacker.quality - successes) / (successes + 1);
  }
  return { damage, removal };
}

/** The worth of an attack on a target with this bounty: wounds earn half of it bit by bit, and the kill earns the rest. */
export function attackWorth(
  play: Play,
  attacker: Model,
  target: Model,
  kind: AttackKind,
  cover: boolean,
  bounty: number,
): number {
  const { damage, removal } = forecast(play, attacker, target, kind, cover);
  return damage + (bounty * (damage / target.quality + removal)) / 2;
}
