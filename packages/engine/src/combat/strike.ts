import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { sum, tally } from "../dispatch/sums.ts";
import { type Citation, counted, type Line } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { count } from "../play/play.ts";
import type { Attack, Roll } from "../play/subjects.ts";
import { claimLuckyBreak, QUICK_STEP } from "../rolls/lucky-break.ts";
import { isAll, rollQuality } from "../rolls/quality-roll.ts";
import { sufferCriticalFailure } from "../rolls/quality-test.ts";
import type { Effect } from "../state/state.ts";
import { defenseOf } from "./defense.ts";
import {
  applyCriticalEffects,
  CRITICAL,
  chooseSixEffect,
  criticalDamage,
  NATURAL_SIX,
  naturalSixBonus,
} from "./sixes.ts";

const CITE = {
  melee: { rule: "melee-attacks" },
  ranged: { rule: "ranged-attacks" },
  success: { rule: "success" },
  defense: { rule: "defense" },
  floor: { rule: "damage", ruling: "attack-order" },
  incorporeal: { rule: "unit-cards", ruling: "card-flags" },
} as const satisfies Record<string, Citation>;

function damageOfHit(play: Play, attack: Attack, six: string | null, lines: Line[] | null): number {
  const margin = (attack.successes - attack.defense) * play.rules.numbers.defense.damage;
  const damage =
    tally(lines, CITE.defense, "Successes beyond Defense", margin) +
    sum(play, lines, attack.attacker, HOOK.damage, attack) +
    (six === CRITICAL.id ? criticalDamage(play, attack, lines) : 0) +
    sum(play, lines, attack.target, HOOK["damage-taken"], attack);
  return damage < 0 ? damage + tally(lines, CITE.floor, "since damage is never below 0", -damage) : damage;
}

function damageOf(play: Play, attack: Attack, roll: Roll, six: string | null, lines: Line[] | null): number {
  let damage = attack.successes > attack.defense ? damageOfHit(play, attack, six, lines) : 0;
  damage += naturalSixBonus(play, roll, six, damage, lines);
  if (damage <= 0 || !attack.target.card.flags.includes("incorporeal")) return damage;
  const harms = firstAnswer(play, attack.attacker, HOOK.harmsIncorporeal, attack);
  if (harms) count(play, harms.rule.rule);
  return harms ? damage : damage + tally(lines, CITE.incorporeal, "immune to physical damage", -damage);
}

/** One roll against one target. `finish` is what the roll itself still owes, once the damage has been dealt. */
export interface Strike {
  readonly hit: boolean;
  readonly damage: number;
  readonly finish: (() => void) | null;
}

function owedBy(play: Play, attack: Attack, roll: Roll, six: string | null): Strike["finish"] {
  if (isAll(roll, 1)) return () => sufferCriticalFailure(play, attack.attacker);
  if (six === null || six === NATURAL_SIX.id) return null;
  if (six === CRITICAL.id) return () => applyCriticalEffects(play, attack);
  const luckyBreak = claimLuckyBreak(play, attack.attacker, six);
  if (six !== QUICK_STEP.id) return luckyBreak;
  // The attacker stays where it is until a Blast has made all its rolls.
  attack.afterwards.push(luckyBreak);
  return null;
}

function resultInWords({ attacker, target, successes, defense, damage }: Attack, hit: boolean): string {
  const against = `${counted(successes, "Success", "Successes")} against Defense ${defense}`;
  if (hit) return `${attacker.name} hits ${target.name}, ${against}: ${damage || "no"} damage.`;
  if (damage <= 0) return `${attacker.name} misses ${target.name}, ${against}.`;
  return `${attacker.name}'s Natural Six gets through to ${target.name}, despite ${against}: ${damage} damage.`;
}

/** Rolls against the target and works out the damage, without dealing it. */
export function strike(play: Play, attack: Attack, effects: readonly Effect[]): Strike {
  const { attacker, target, kind } = attack;
  const lines = play.log && { successes: [] as Line[], defense: [] as Line[], damage: [] as Line[] };
  // Defense is settled first so that a real table is asked about Cover before it sees the dice.
  attack.defense = defenseOf(play, attack, lines?.defense ?? null);
  const roll = rollQuality(play, attacker, "attack", kind === "melee" ? CITE.melee : CITE.ranged, effects, attack);
  attack.faces = roll.faces;
  attack.isRolled = true;
  attack.successes = tally(lines?.successes ?? null, CITE.success, "rolled", roll.successes);
  const cancelled = sum(play, lines?.successes ?? null, target, HOOK.successes, attack);
  attack.successes = Math.max(0, attack.successes + cancelled);
  const hit = attack.successes > attack.defense;
  const six = chooseSixEffect(play, attack, roll, hit);
  const finish = owedBy(play, attack, roll, six);
  const damage = damageOf(play, attack, roll, six, lines?.damage ?? null);
  attack.damage = damage;
  if (lines) {
    const text = resultInWords(attack, hit);
    play.log?.add({ type: "attack", target: target.id, hit, ...lines }, CITE.defense, attacker, text);
  }
  return { hit, damage, finish };
}
