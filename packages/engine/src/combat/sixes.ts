import type { Card } from "../cards/card.ts";
import { tally } from "../dispatch/sums.ts";
import { type ChoiceOption, DECLINE, pick } from "../play/choices.ts";
import type { Citation, Line } from "../play/events.ts";
import { DIE_SIDES, type Play } from "../play/play.ts";
import type { Attack, Roll } from "../play/subjects.ts";
import { earnsLuckyBreak, LUCKY_BREAK, luckyBreakOptions } from "../rolls/lucky-break.ts";
import { hasSix, isAll } from "../rolls/quality-roll.ts";

const CITE = {
  six: { rule: "natural-sixes", ruling: "natural-six" },
  choosing: { rule: "choosing-six-based-effects" },
  critical: { rule: "critical-limit" },
} as const satisfies Record<string, Citation>;

export const NATURAL_SIX: ChoiceOption = { id: "natural-six", label: "Natural Six" };
export const CRITICAL: ChoiceOption = { id: "critical", label: "Critical-triggered ability" };

/** Which one of the six-based effects the roll resolves, if any: one of the two above, or a Lucky Break's option. */
export function chooseSixEffect(play: Play, { attacker }: Attack, roll: Roll, hit: boolean): string | null {
  if (!hasSix(roll)) return null;
  const isLucky = earnsLuckyBreak(roll);
  const reading = play.rules.rulings["natural-six"];
  const forcesDamage = hit || reading === "any-six" || (reading === "all-sixes" && isLucky);
  const hasCritical = hit && !!attacker.card.criticals?.length;
  if (!isLucky && !hasCritical) return forcesDamage ? NATURAL_SIX.id : null;
  const options = [
    forcesDamage ? NATURAL_SIX : DECLINE,
    ...(hasCritical ? [CRITICAL] : []),
    ...(isLucky ? luckyBreakOptions(play, attacker) : []),
  ];
  const prompt = `Which effect of the ${DIE_SIDES}s does ${attacker.name} take?`;
  const chosen = pick(play, attacker, isLucky ? LUCKY_BREAK : CITE.choosing, prompt, options);
  return chosen === DECLINE.id ? null : chosen;
}

/** What the Natural Six minimum adds to this much damage. */
export function naturalSixBonus(
  play: Play,
  roll: Roll,
  six: string | null,
  damage: number,
  lines: Line[] | null,
): number {
  const shortfall = play.rules.numbers.naturalSix.damage - damage;
  if (shortfall <= 0 || !hasSix(roll)) return 0;
  if (six === NATURAL_SIX.id) return tally(lines, CITE.six, NATURAL_SIX.label, shortfall);
  if (six) return tally(lines, CITE.choosing, NATURAL_SIX.label, "a roll resolves only one effect of its sixes");
  return tally(lines, CITE.six, NATURAL_SIX.label, whyMissStands(play, roll));
}

function whyMissStands(play: Play, roll: Roll): string {
  if (play.rules.rulings["natural-six"] !== "all-sixes") return "Natural Six applies only to a hit";
  if (isAll(roll, DIE_SIDES)) return "there is no Lucky Break left to give up for a Natural Six";
  return `Natural Six rescues a miss only when every die is a ${DIE_SIDES}`;
}

type Criticals = NonNullable<Card["criticals"]>;

/** The Critical-triggered abilities that one attack may use, the most damaging first. */
function criticalsOf(play: Play, card: Card): Criticals {
  const { usual, hero } = play.rules.numbers.criticalLimit;
  const limit = card.heroCriticals && card.types.includes("hero") ? hero : usual;
  const all = card.criticals ?? [];
  const damaging = all.filter(({ damage }) => damage).sort((a, b) => (b.damage ?? 0) - (a.damage ?? 0));
  return [...damaging.slice(0, limit), ...all.filter(({ damage }) => !damage)];
}

export function criticalDamage(play: Play, { attacker: { card } }: Attack, lines: Line[] | null): number {
  const usable = criticalsOf(play, card);
  let total = 0;
  for (const critical of card.criticals ?? []) {
    const damage = usable.includes(critical) ? critical.damage : `${critical.name} is over the Critical Limit`;
    total += tally(lines, CITE.critical, critical.name, damage);
  }
  return total;
}

export function applyCriticalEffects(play: Play, { attacker, target }: Attack): void {
  for (const { effect } of criticalsOf(play, attacker.card)) {
    if (effect) play.rules.consequences.applyCardEffect(play, attacker, target, effect, CITE.critical);
  }
}
