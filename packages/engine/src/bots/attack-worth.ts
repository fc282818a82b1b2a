import { InputError } from "@coffin-canyon/rulebook/core";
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
  /** By the target's profile: the damage and the chance of removal, side by side, for each kind of attack. */
  readonly forecasts: (Float64Array | undefined)[];
  readonly without: Map<string, Profile>;
}

interface Memory {
  readonly byCard: WeakMap<Card, Profile>;
  readonly byText: Map<string, Profile>;
  pairs: number;
}

/** A model, with what is needed to look up the attacks that it makes and takes. */
export interface Fighter {
  readonly model: Model;
  readonly memory: Memory;
  readonly attacking: Profile;
  readonly defending: Profile;
}

/** Past this many different cards, or pairs of them, the memory starts afresh, so that a long-lived program does not grow. */
const MOST_PROFILES = 2000;
const MOST_PAIRS = 10_000;
/** Any higher Quality is weighed as this, which keeps the odds quick. */
const MOST_QUALITY = 15;
/** Melee, a shot, and a shot into Cover. */
const KINDS = 3;
const DAMAGE_A_DIE = 0.4;
const memories = new WeakMap<CompiledRules, Memory>();

function memoryOf(rules: CompiledRules): Memory {
  let memory = memories.get(rules);
  if (!memory || memory.byText.size > MOST_PROFILES || memory.pairs > MOST_PAIRS) {
    memory = { byCard: new WeakMap(), byText: new Map(), pairs: 0 };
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
  profile = byText.get(text) ?? { index: byText.size, card, forecasts: [], without: new Map() };
  byText.set(text, profile);
  byCard.set(whole, profile);
  return profile;
}

/** The profile without the abilities that the model has used up. */
function worn(memory: Memory, whole: Profile, { spent }: Model): Profile {
  let profile = whole;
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

function exactly(attacker: Card, target: Card, options: AttackOddsOptions, rules: CompiledRules): Forecast {
  const odds = (attacks: number): Odds =>
    oddsOfDuel(duelOfCards([attacker], target, options, rules), { ...options, attacks }, rules);
  const once = odds(1);
  // An attack that can only use up a limited defence of the target's is worth its share of the one that follows.
  const attacks = once.mean.approx > 0 ? 1 : 2;
  const { mean, removed } = attacks === 1 ? once : odds(attacks);
  return { damage: mean.approx / attacks, removal: removed.approx / attacks };
}

/** Where the dice can fall in too many ways to follow, the bot counts them instead. */
function workOut(attacker: Card, target: Card, options: AttackOddsOptions, rules: CompiledRules): Forecast {
  try {
    return exactly(attacker, target, options, rules);
  } catch (error) {
    if (!(error instanceof InputError && error.code === "too-many-outcomes")) throw error;
    return { damage: Math.min(target.quality, DAMAGE_A_DIE * attacker.quality), removal: 0 };
  }
}

/** `beside` is a fighter that this one will be weighed against, since the two must share a memory. */
export function fighterOf({ rules }: Play, model: Model, beside?: Fighter): Fighter {
  const memory = beside?.memory ?? memoryOf(rules);
  const attacking = profileOf(memory, model.card);
  return { model, memory, attacking, defending: worn(memory, attacking, model) };
}

function forecastsFor({ memory, attacking }: Fighter, { defending }: Fighter, most: number): Float64Array {
  let forecasts = attacking.forecasts[defending.index];
  if (!forecasts) {
    forecasts = new Float64Array(2 * KINDS * (most + 1) ** 2).fill(Number.NaN);
    attacking.forecasts[defending.index] = forecasts;
    memory.pairs++;
  }
  return forecasts;
}

/** The worth of an attack, by its exact odds. */
export function attackWorth(
  { rules }: Play,
  attacker: Fighter,
  target: Fighter,
  kind: AttackKind,
  cover: boolean,
  bounty: number,
  extraDice = 0,
): number {
  const { morale, quality: own } = attacker.model;
  const penalty = morale === "steady" ? 0 : rules.numbers[morale].dice;
  const most = Math.min(MOST_QUALITY, rules.numbers.qualityCap.quality);
  const pool = Math.max(1, own + penalty + Math.round(extraDice));
  const dice = Math.min(most, pool);
  const quality = Math.min(most, target.model.quality);
  const ranged = kind === "ranged";
  const forecasts = forecastsFor(attacker, target, most);
  const place = 2 * ((dice * (most + 1) + quality) * KINDS + (ranged ? 1 + Number(cover) : 0));
  if (Number.isNaN(forecasts[place])) {
    const [from, to] = [attacker.attacking.card, target.defending.card];
    const { damage, removal } = workOut({ ...from, quality: dice }, { ...to, quality }, { ranged, cover }, rules);
    forecasts.set([damage, removal], place);
  }
  const known = forecasts[place] as number;
  // No card may have more dice than the cap, so the odds cannot be asked for them.
  const damage = pool === dice ? known : Math.min(target.model.quality, known + DAMAGE_A_DIE * (pool - dice));
  return woundWorth(damage, forecasts[place + 1] as number, target.model, bounty);
}
