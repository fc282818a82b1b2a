import type { Citation } from "../play/events.ts";
import type { Bound, HookName, ResultOf, SubjectOf, Watcher } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import type { Attack } from "../play/subjects.ts";
import { inSight, type Model } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import { kitOf, mayBeHeeded, watchers } from "./holdings.ts";
import { HOOK, type HookNumber } from "./hook-numbers.ts";

/** The model's own rules that have a hook. */
export function bindings<Hook extends HookName>(
  play: Play,
  model: Model,
  hook: HookNumber<Hook>,
): readonly Bound<Hook>[] {
  return mayBeHeeded(play, model, hook) ? (kitOf(play, model).own[hook] as unknown as readonly Bound<Hook>[]) : NONE;
}

function hasHolders(play: Play, model: Model, hook: HookNumber): boolean {
  return kitOf(play, model).own[hook]?.length !== 0 || watchers(play, hook).length > 0;
}

/** Whether any rule at all, the model's or another's, could answer a hook. */
export function isHeeded(play: Play, model: Model, hook: HookNumber): boolean {
  return mayBeHeeded(play, model, hook) && hasHolders(play, model, hook);
}

/** The attack that a hook's subject is, or is part of. */
export function attackIn(subject: unknown): Attack | null {
  if (typeof subject !== "object" || subject === null) return null;
  return "attacker" in subject ? (subject as Attack) : ((subject as { attack?: Attack | null }).attack ?? null);
}

let isAskingImmunity = false;

/** The name of what makes the model immune to a rule, a trait or a status, if anything does. */
export function protectionOf(play: Play, model: Model, rule: string, attack: Attack | null = null): string | undefined {
  const protection = kitOf(play, model).immunities.get(rule);
  if (protection !== undefined || isAskingImmunity || !isHeeded(play, model, HOOK.immune)) return protection;
  // An immunity is not itself subject to one, or two could cancel each other for ever.
  isAskingImmunity = true;
  try {
    return firstAnswer(play, model, HOOK.immune, { rule, attack })?.rule.name;
  } finally {
    isAskingImmunity = false;
  }
}

export function isImmune(play: Play, model: Model, rule: string): boolean {
  return protectionOf(play, model, rule) !== undefined;
}

/** Whether the model is immune to the rule. If so, says so. */
export function shrugsOff(play: Play, model: Model, cite: Citation, attack: Attack | null = null): boolean {
  const protection = protectionOf(play, model, cite.rule, attack);
  if (protection === undefined) return false;
  play.log?.note(cite, model, `${play.rules.nameOf(cite.rule)} has no effect on ${model.name}, by ${protection}.`);
  return true;
}

/** Why a rule of the holder's counts for nothing here: the model asked about, or its foe in the attack, ignores it. */
export function whyIgnored(
  play: Play,
  holder: Model,
  about: Model,
  subject: unknown,
  rule: string,
  asksFoe = true,
): string | undefined {
  const attack = attackIn(subject);
  const foe = asksFoe && attack && (attack.attacker === about ? attack.target : attack.attacker);
  let party = about;
  let protection = about === holder ? undefined : protectionOf(play, about, rule, attack);
  if (protection === undefined && foe && foe !== holder) {
    party = foe;
    protection = protectionOf(play, foe, rule, attack);
  }
  return protection && `${party.name} ignores ${play.rules.nameOf(rule)}, by ${protection}`;
}

/** Tells the model's own rules of a moment. */
export function notifyOwn<Hook extends HookName>(
  play: Play,
  model: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): void {
  for (const { run, rule } of bindings(play, model, hook)) run(subject, rule, play, model, model);
}

/** Tells the rules that watch other models. One that answers `true` has acted on the model, and does not again. */
export function notifyWatchers<Hook extends HookName>(
  play: Play,
  about: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): void {
  let done: readonly unknown[] = NONE;
  for (const { run, rule, model, binding } of watchers(play, hook)) {
    if (!inSight(model) || done.includes(binding)) continue;
    if (run(subject, rule, play, model, about) === true) done = [...done, binding];
  }
}

/** Tells every rule of a moment that has come for a model. */
export function notify<Hook extends HookName>(
  play: Play,
  model: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): void {
  if (!isHeeded(play, model, hook)) return;
  notifyOwn(play, model, hook, subject);
  notifyWatchers(play, model, hook, subject);
}

/** A rule that has answered, and the model that holds it. */
export interface Answered<Hook extends HookName> extends Pick<Watcher<Hook>, "rule" | "model"> {
  readonly answer: Exclude<ResultOf<Hook>, false>;
}

/** The first of the model's own rules that answers. */
export function ownAnswer<Hook extends HookName>(
  play: Play,
  model: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): Answered<Hook> | undefined {
  for (const { run, rule } of bindings(play, model, hook)) {
    if (subject !== model && whyIgnored(play, model, model, subject, rule.rule)) continue;
    const answer = run(subject, rule, play, model, model);
    if (answer !== false) return { rule, model, answer: answer as Answered<Hook>["answer"] };
  }
  return undefined;
}

/** The first rule that watches other models, and answers about this one. */
export function watcherAnswer<Hook extends HookName>(
  play: Play,
  about: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): Answered<Hook> | undefined {
  for (const { run, rule, model } of watchers(play, hook)) {
    if (!inSight(model) || whyIgnored(play, model, about, subject, rule.rule)) continue;
    const answer = run(subject, rule, play, model, about);
    if (answer !== false) return { rule, model, answer: answer as Answered<Hook>["answer"] };
  }
  return undefined;
}

/** The first rule that answers about a model: its own, and then those of others. */
export function firstAnswer<Hook extends HookName>(
  play: Play,
  model: Model,
  hook: HookNumber<Hook>,
  subject: SubjectOf<Hook>,
): Answered<Hook> | undefined {
  if (!isHeeded(play, model, hook)) return undefined;
  return ownAnswer(play, model, hook, subject) ?? watcherAnswer(play, model, hook, subject);
}
