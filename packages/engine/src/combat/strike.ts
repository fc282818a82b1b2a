import { bindings, firstAnswer, sumAuras, sumOwn, tally } from "../abilities/kit.ts";
import { isEngaged, standsIn, terrainCover } from "../board/space.ts";
import type { Card } from "../cards/card.ts";
import { type ChoiceOption, pick } from "../play/choices.ts";
import { type Citation, counted, type Line } from "../play/events.ts";
import { count, DIE_SIDES, type Play } from "../play/play.ts";
import { hasEffect } from "../state/effects.ts";
import type { Effect } from "../state/state.ts";
import { ignoresPenalty } from "../terrain/traits.ts";
import type { Attack } from "./attack.ts";
import { applyCardEffect } from "./card-effects.ts";
import {
  claimLuckyBreak,
  earnsLuckyBreak,
  LUCKY_BREAK,
  luckyBreakOptions,
  sufferCriticalFailure,
} from "./lucky-break.ts";
import { hasSix, isAll, type Roll, rollQuality } from "./quality-roll.ts";

const CITE = {
  melee: { rule: "melee-attacks" },
  ranged: { rule: "ranged-attacks" },
  success: { rule: "success" },
  defense: { rule: "defense" },
  cover: { rule: "cover" },
  losingCover: { rule: "losing-cover" },
  floor: { rule: "defense", ruling: "attack-order" },
  six: { rule: "natural-sixes", ruling: "natural-six" },
  critical: { rule: "critical-limit" },
  incorporeal: { rule: "sonic", ruling: "card-flags" },
} as const satisfies Record<string, Citation>;

const NATURAL_SIX: ChoiceOption = { id: "natural-six", label: "Natural Six" };
const CRITICAL: ChoiceOption = { id: "critical", label: "Critical-triggered ability" };

/** Why no kind of Cover helps the target, if none does. */
function barToCover(play: Play, attack: Attack): string | false {
  const { attacker, target } = attack;
  const piercing = firstAnswer(play, attacker, "ignoresCover", attack);
  if (piercing) {
    count(play, piercing.rule.rule);
    return `${piercing.rule.name} ignores Cover`;
  }
  if (hasEffect(target, "exposed")) return "an Exposed model has no Cover";
  return (
    !!standsIn(play, target, "burning") && !ignoresPenalty(play, target, "burning") && "Burning terrain gives no Cover"
  );
}

function coverBonus(play: Play, attack: Attack, lines: Line[] | null): number {
  const { attacker, target, kind, coverFrom } = attack;
  if (kind === "melee") {
    return tally(
      lines,
      CITE.cover,
      "Cover",
      !!lines && !!standsIn(play, target, "cover") && "Cover never applies in melee",
    );
  }
  let cover = coverFrom !== null || terrainCover(play, attacker, target);
  if (cover === true && !coverFrom && isEngaged(play, target)) cover = "an engaged model gains no Cover from terrain";
  if (cover === true) cover = barToCover(play, attack) || true;
  const own =
    cover === true
      ? tally(lines, coverFrom ? { rule: coverFrom } : CITE.cover, "Cover", play.rules.numbers.cover.defense)
      : tally(lines, CITE.losingCover, "Cover", cover);
  const offered: Line[] | null = lines && [];
  const lent = sumAuras(play, offered, attacker, "lendsCover", attack);
  const bar = lent !== 0 && cover !== true && barToCover(play, attack);
  for (const line of offered ?? []) {
    const withheld = line.withheld ?? (cover === true ? `${line.label} does not stack with Cover` : bar);
    tally(lines, line, line.label, withheld || line.amount);
  }
  return cover === true || bar ? own : lent;
}

function defenseOf(play: Play, attack: Attack, lines: Line[] | null): number {
  const { attacker, target } = attack;
  const defense =
    tally(lines, CITE.defense, "on the card", target.card.defense) +
    coverBonus(play, attack, lines) +
    sumOwn(play, lines, target, "defense", attack) +
    sumOwn(play, lines, attacker, "targetDefense", attack);
  return defense < 0 ? defense + tally(lines, CITE.floor, "Defense is never below 0", -defense) : defense;
}

/** The Critical-triggered abilities that one attack may use, the most damaging first. */
function criticalsOf(play: Play, card: Card): NonNullable<Card["criticals"]> {
  const { usual, hero } = play.rules.numbers.criticalLimit;
  const limit = card.heroCriticals && card.types.includes("hero") ? hero : usual;
  const all = card.criticals ?? [];
  const damaging = all.filter(({ damage }) => damage).sort((a, b) => (b.damage ?? 0) - (a.damage ?? 0));
  return [...damaging.slice(0, limit), ...all.filter(({ damage }) => !damage)];
}

/** Which one of the six-based effects the roll resolves, if it has any. */
function chooseSixEffect(play: Play, { attacker }: Attack, roll: Roll, hit: boolean): string | null {
  if (!hasSix(roll)) return null;
  const isLucky = earnsLuckyBreak(roll);
  const reading = play.rules.rulings["natural-six"];
  const forcesDamage = hit || reading === "any-six" || (reading === "all-sixes" && isLucky);
  const hasCritical = hit && !!attacker.card.criticals?.length;
  if (!isLucky && !hasCritical) return forcesDamage ? NATURAL_SIX.id : null;
  const options = [
    forcesDamage ? NATURAL_SIX : { id: "decline", label: "Decline" },
    ...(hasCritical ? [CRITICAL] : []),
    ...(isLucky ? luckyBreakOptions(play, attacker) : []),
  ];
  const cite = isLucky ? LUCKY_BREAK : { rule: "choosing-six-based-effects" };
  const chosen = pick(play, attacker, cite, `Which effect of the ${DIE_SIDES}s does ${attacker.name} take?`, options);
  return chosen === "decline" ? null : chosen;
}

function damageOf(play: Play, attack: Attack, hit: boolean, six: string | null, lines: Line[] | null): number {
  const { attacker, target } = attack;
  const { numbers } = play.rules;
  let damage = 0;
  if (hit) {
    damage += tally(
      lines,
      CITE.defense,
      "Successes beyond Defense",
      (attack.successes - attack.defense) * numbers.defense.damage,
    );
    damage += sumOwn(play, lines, attacker, "damageDealt", attack);
    if (six === CRITICAL.id) {
      for (const critical of criticalsOf(play, attacker.card))
        damage += tally(lines, CITE.critical, critical.name, critical.damage);
    }
    damage += sumOwn(play, lines, target, "damageTaken", attack);
    if (damage < 0) damage += tally(lines, CITE.floor, "damage is never below 0", -damage);
  }
  if (six === NATURAL_SIX.id && damage < numbers.naturalSix.damage) {
    damage += tally(lines, CITE.six, "Natural Six", numbers.naturalSix.damage - damage);
  }
  if (
    damage > 0 &&
    target.card.flags.includes("incorporeal") &&
    !firstAnswer(play, attacker, "harmsIncorporeal", attack)
  ) {
    damage += tally(lines, CITE.incorporeal, "immune to physical damage", -damage);
  }
  return damage;
}

/** One roll against one target. `finish` is what the roll itself still owes, once the damage has been dealt. */
export interface Strike {
  readonly hit: boolean;
  readonly damage: number;
  readonly finish: (() => void) | null;
}

/** Rolls against the target and works out the damage, without dealing it. */
export function strike(play: Play, attack: Attack, effects: readonly Effect[]): Strike {
  const { attacker, target, kind } = attack;
  const lines = play.log && { successes: [] as Line[], defense: [] as Line[], damage: [] as Line[] };
  // Defense is settled first so that a real table is asked about Cover before it sees the dice.
  attack.defense = defenseOf(play, attack, lines?.defense ?? null);
  const roll = rollQuality(play, attacker, "attack", CITE[kind], effects, attack);
  attack.successes = tally(lines?.successes ?? null, CITE.success, "rolled", roll.successes);
  if (bindings(play, target, "cancelSuccesses").length > 0) {
    attack.successes = Math.max(
      0,
      attack.successes + sumOwn(play, lines?.successes ?? null, target, "cancelSuccesses", attack),
    );
  }
  const hit = attack.successes > attack.defense;
  const six = chooseSixEffect(play, attack, roll, hit);
  if (six && six !== NATURAL_SIX.id && six !== CRITICAL.id)
    attack.afterwards.push(claimLuckyBreak(play, attacker, six));
  const damage = damageOf(play, attack, hit, six, lines?.damage ?? null);
  if (lines) {
    const against = `${counted(attack.successes, "Success", "Successes")} against Defense ${attack.defense}`;
    const text = `${attacker.name} ${hit ? "hits" : "misses"} ${target.name}, ${against}: ${damage} damage.`;
    play.log?.add({ type: "attack", target: target.id, hit, ...lines }, CITE.defense, attacker, text);
  }
  let finish: Strike["finish"] = null;
  if (isAll(roll, 1)) finish = () => sufferCriticalFailure(play, attacker);
  if (six === CRITICAL.id) {
    finish = () => {
      for (const { effect } of criticalsOf(play, attacker.card))
        if (effect) applyCardEffect(play, attacker, target, effect, CITE.critical);
    };
  }
  return { hit, damage, finish };
}
