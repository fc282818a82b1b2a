import { bindings, firstAnswer, isImmune, kitOf, tally } from "../dispatch/kit.ts";
import type { Line } from "../play/events.ts";
import type { Modifier } from "../play/hooks.ts";
import { count, type Play } from "../play/play.ts";
import type { Attack } from "../play/subjects.ts";

/** The sum of one of the attacker's hooks, leaving out the rules that the target is immune to. */
export function sumAgainst(
  play: Play,
  lines: Line[] | null,
  attack: Attack,
  hook: "damageDealt" | "targetDefense",
): number {
  const { attacker, target } = attack;
  let total = 0;
  for (const { run, rule } of bindings(play, attacker, hook)) {
    const protection = kitOf(play, target).immunities.get(rule.rule);
    const modifier: Modifier = protection
      ? `${target.name} ignores ${rule.name}, by ${protection}`
      : run(attack, rule, play, attacker);
    const amount = tally(lines, rule, rule.name, modifier);
    if (amount !== 0) count(play, rule.rule);
    total += amount;
  }
  return total;
}

/** The name of the attacker's rule that gets past one of the target's protections, if any does. */
export function getsPast(play: Play, attack: Attack, hook: "ignoresCover" | "harmsIncorporeal"): string | undefined {
  const rule = firstAnswer(play, attack.attacker, hook, attack)?.rule;
  if (!rule || isImmune(play, attack.target, rule.rule)) return undefined;
  count(play, rule.rule);
  return rule.name;
}
