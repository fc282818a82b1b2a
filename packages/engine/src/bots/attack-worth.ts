import type { Card } from "../cards/card.ts";
import { type AttackOddsOptions, oddsOfDuel } from "../odds/attack-odds.ts";
import { duelOfCards } from "../odds/duel.ts";
import type { Odds } from "../odds/summary.ts";
import type { Play } from "../play/play.ts";
import type { AttackKind } from "../play/subjects.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { Model } from "../state/state.ts";
import { woundWorth } from "./stakes.ts";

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
  readonly without: Map<string, Profile>;
}

interface Memory {
  readonly byCard: WeakMap<Card, Profile>;
  readonly byText: Map<string, Profile>;
}

/** Past this many different cards the memory starts afresh, so that a long-lived program does not grow. */
const MOST_PROFILES = 2000;
/** Any higher Quality is weighed as this, which keeps the odds quick. */
const MOST_QUALITY = 15;
const DAMAGE_A_DIE = 0.4;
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
  const { defense, range, types, abilities, flags, tags, immunities, criticals } = whole;
  const card = {
    quality: 1,
    defense,
    move: 0,
    range: range && 1,
    types,
    abilities,
    flags,
    tags,
    immunities,
    criticals,
  };
  const text = JSON.stringify(card);
  profile = byText.get(text) ?? { index: byText.size, card, forecasts: new Map(), without: new Map() };
  byText.set(text, profile);
  byCard.set(whole, profile);
  return profile;
}

/** The profile without the abilities that the model has used up. */
function worn(memory: Memory, { card, spent }: Model): Profile {
  let profile = profileOf(memory, card);
  for (const { rule, left } of spent) {
    if (left) continue;
    let lesser = profile.without.get(rule);
    if (!lesser) {
      lesser = profileOf(memory, {
        ...profile.card,
        abilities: profile.card.abilities.filter(({ id }) => id !== rule),
      });
      profile.without.set(rule, lesser);
    }
    profile = lesser;
  }
  return profile;
}

function workOut(attacker: Card, target: Card, options: AttackOddsOptions, rules: CompiledRules): Forecast {
  const odds = (attacks: number): Odds =>
    oddsOfDuel(duelOfCards([attacker], target, options, rules), { ...options, attacks }, rules);
  const once = odds(1);
  // An attack that can only use up a limited defence of the target's is worth its share of the one that follows.
  const attacks = once.mean.approx > 0 ? 1 : 2;
  const { mean, removed } = attacks === 1 ? once : odds(attacks);
  return { damage: mean.approx / attacks, removal: removed.approx / attacks };
}

function forecast(
  { rules }: Play,
  attacker: Model,
  target: Model,
  kind: AttackKind,
  cover: boolean,
  extra: number,
): Forecast {
  const memory = memoryOf(rules);
  const from = profileOf(memory, attacker.card);
  const to = target.spent.length > 0 ? worn(memory, target) : profileOf(memory, target.card);
  const penalty = attacker.morale === "steady" ? 0 : rules.numbers[attacker.morale].dice;
  const most = Math.min(MOST_QUALITY, rules.numbers.qualityCap.quality);
  const pool = Math.max(1, attacker.quality + penalty + Math.round(extra));
  const dice = Math.min(most, pool);
  const quality = Math.min(most, target.quality);
  const ranged = kind === "ranged";
  const key =
    ((to.index * (MOST_QUALITY + 1) + dice) * (MOST_QUALITY + 1) + quality) * 3 + (ranged ? 1 + Number(cover) : 0);
  let known = from.forecasts.get(key);
  if (!known) {
    known = workOut({ ...from.card, quality: dice }, { ...to.card, quality }, { ranged, cover }, rules);
    from.forecasts.set(key, known);
  }
  if (pool === dice) return known;
  // No card may have so many dice, so the odds cannot be asked for them.
  return { ...known, damage: Math.min(target.quality, known.damage + DAMAGE_A_DIE * (pool - dice)) };
}

/** The worth of an attack, by its exact odds. */
export function attackWorth(
  play: Play,
  attacker: Model,
  target: Model,
  kind: AttackKind,
  cover: boolean,
  bounty: number,
  extraDice = 0,
): number {
  const { damage, removal } = forecast(play, attacker, target, kind, cover, extraDice);
  return woundWorth(damage, removal, target, bounty);
}
