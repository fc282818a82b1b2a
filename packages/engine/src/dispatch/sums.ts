import type { Citation, Line } from "../play/events.ts";
import type { HookName, Modifier, ResultOf, SubjectOf } from "../play/hooks.ts";
import { count, type Play } from "../play/play.ts";
import { inSight, type Model } from "../state/state.ts";
import { watchers } from "./holdings.ts";
import { HOOK, type HookNumber } from "./hook-numbers.ts";
import { bindings, isHeeded, whyIgnored } from "./kit.ts";

/** Adds a modifier to a sum's lines, and returns what it is worth. `lines` is null when explanations are off. */
export function tally(lines: Line[] | null, cite: Citation, label: string, modifier: Modifier): number {
  if (modifier === false || modifier === undefined) return 0;
  const amount = typeof modifier === "number" ? modifier + 0 : 0;
  lines?.push({
    rule: cite.rule,
    ...(cite.ruling && { ruling: cite.ruling }),
    label,
    amount,
    ...(typeof modifier === "string" && { withheld: modifier }),
  });
  return amount;
}

type SummedHook = { [Hook in HookName]: Modifier extends ResultOf<Hook> ? Hook : never }[HookName];

/** These are asked whenever a move or a shot is planned, which is no use of a rule. */
function isPlanning(hook: HookNumber): boolean {
  return hook === HOOK.movement || hook === HOOK.range || hook === HOOK.crystals;
}

function isDice(hook: HookNumber): boolean {
  return hook === HOOK.dice;
}

/** What the model's own rules and those of others add to a number. A rule counts once, however many models give it. */
export function sum<Hook extends SummedHook>(
  play: Play,
  lines: Line[] | null,
  model: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): number {
  return isHeeded(play, model, hook)
    ? sumOfOwn(play, lines, model, hook, subject) + sumOfOthers(play, lines, model, hook, subject)
    : 0;
}

function sumOfOwn<Hook extends SummedHook>(
  play: Play,
  lines: Line[] | null,
  model: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): number {
  let total = 0;
  for (const { run, rule } of bindings(play, model, hook)) {
    // A model's immunity to a rule does not take the dice out of an attacker's hand.
    const ignored = isDice(hook) ? undefined : whyIgnored(play, model, model, subject, rule.rule);
    const amount = tally(lines, rule, rule.name, ignored ?? (run(subject, rule, play, model, model) as Modifier));
    if (amount !== 0 && !isPlanning(hook)) count(play, rule.rule);
    total += amount;
  }
  return total;
}

function sumOfOthers<Hook extends SummedHook>(
  play: Play,
  lines: Line[] | null,
  about: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): number {
  let total = 0;
  const applied: unknown[] = [];
  for (const { run, rule, model, binding } of watchers(play, hook)) {
    const isRepeat = applied.includes(binding);
    if (!inSight(model) || (isRepeat && (binding.hasCost || !lines))) continue;
    let modifier = run(subject, rule, play, model, about) as Modifier;
    if (typeof modifier === "number") {
      const ignored = whyIgnored(play, model, about, subject, rule.rule, !isDice(hook));
      modifier = ignored ?? (isRepeat ? `${rule.name} does not stack with itself` : modifier);
    }
    if (typeof modifier === "number") {
      applied.push(binding);
      if (!isPlanning(hook)) count(play, rule.rule);
    }
    total += tally(lines, rule, rule.name, modifier);
  }
  return total;
}
