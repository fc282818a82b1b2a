import type { Card } from "../cards/card.ts";
import type { AttackKind } from "../combat/attack.ts";
import { attackOdds } from "../odds/attack-odds.ts";
import type { Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/rules.ts";
import type { Model } from "../state/state.ts";

/** What an attack is expected to do. */
interface Forecast {
  readonly damage: number;
  readonly removal: number;
}

/** The part of a card that bears on the odds, with the forecasts made so far of its attacks. */
interface Profile {
  readonly index: number;
  readonly card: Card;
  readonly forecasts: Map<number, Forecast>;
}

interface Memory {
  readonly byCard: WeakMap<Card, Profile>;
  readonly byText: Map<string, Profile>;
}

/** Past this many different cards the memory starts afresh, so that a long-lived program does not grow. */
const MOST_PROFILES = 2000;
/** Any higher Quality is weighed as this, which keeps the odds quick. */
const MOST_QUALITY = 15;
const memories = new WeakMap<CompiledRules, Memory>();

function memoryOf(rules: CompiledRules): Memory {
  let memory = memories.get(rules);
  if (!memory || memory.byText.size > MOST_PROFILES) {
    memory = { byCard: new WeakMap(), byText: new Map() };
    memories.set(rules, memory);
  }
  return memory;
}

function profileOf({ byCard, byText }: Memory, whole: Card): Profile {
  let profile = byCard.get(whole);
  if (profile) return profile;
  const { defense, range, types, abilities, flags, immunities, criticals } = whole;
  const card = { quality: 1, defense, move: 0, range: range && 1, types, abilities, flags, immunities, criticals };
  const text = JSON.stringify(card);
  profile = byText.get(text) ?? { index: byText.size, card, forecasts: new Map() };
  byText.set(text, profile);
  byCard.set(whole, profile);
  return profile;
}

function forecast({ rules }: Play, attacker: Model, target: Model, kind: AttackKind, cover: boolean): Forecast {
  const memory = memoryOf(rules);
  const [from, to] = [profileOf(memory, attacker.card), profileOf(memory, target.card)];
  const penalty = attacker.morale === "steady" ? 0 : rules.numbers[attacker.morale].dice;
  const dice = Math.max(1, Math.min(MOST_QUALITY, attacker.quality + penalty));
  const quality = Math.min(MOST_QUALITY, target.quality);
  const ranged = kind === "ranged";
  const key =
    ((to.index * (MOST_QUALITY + 1) + dice) * (MOST_QUALITY + 1) + quality) * 3 + (ranged ? 1 + Number(cover) : 0);
  let known = from.forecasts.get(key);
  if (!known) {
    const { mean, removed } = attackOdds(
      { ...from.card, quality: dice },
      { ...to.card, quality },
      { ranged, cover, rules },
    );
    known = { damage: mean.approx, removal: removed.approx };
    from.forecasts.set(key, known);
  }
  return known;
}

/** The worth of an attack, by its exact odds. Wounds earn half of the target's bounty, and the kill earns the rest. */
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
