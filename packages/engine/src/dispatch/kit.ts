import type { Card } from "../cards/card.ts";
import type { Citation, Line } from "../play/events.ts";
import type { AbilityAction, HeldRule, HookFunction, HookName, Modifier, ResultOf, SubjectOf } from "../play/hooks.ts";
import { count, type Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/rules.ts";
import { inSight, type Model } from "../state/state.ts";

export interface Binding<Hook extends HookName> {
  readonly run: HookFunction<Hook>;
  readonly rule: HeldRule;
}

export interface Watcher<Hook extends HookName = HookName> extends Binding<Hook> {
  readonly model: Model;
}

/** A card's abilities and Unit Types, bound to their numbers once. */
export interface Kit {
  readonly hooks: ReadonlyMap<string, readonly Binding<HookName>[]>;
  readonly actions: readonly { readonly rule: HeldRule; readonly action: AbilityAction }[];
  /** Each rule that has no effect on the model, with the name of what protects it. */
  readonly immunities: ReadonlyMap<string, string>;
}

const NONE: readonly never[] = [];

function buildKit(rules: CompiledRules, card: Card): Kit {
  const held = new Map<string, number | undefined>(card.types.map((id) => [id, undefined]));
  for (const { id, x } of card.abilities) held.set(id, x === undefined ? held.get(id) : Math.max(x, held.get(id) ?? x));
  for (const id of [...held.keys()]) {
    const granted = rules.coded.get(id)?.definition.grants;
    if (granted && !held.has(granted)) held.set(granted, undefined);
  }
  const hooks = new Map<string, Binding<HookName>[]>();
  const actions: Kit["actions"][number][] = [];
  const immunities = new Map((card.immunities ?? []).map((id) => [id, "its card"]));
  // The rulebook's order, not the card's, so that two cards with the same abilities play alike.
  for (const [id, { definition, rule: unheld }] of rules.coded) {
    if (!held.has(id)) continue;
    const rule = { ...unheld, x: held.get(id) ?? unheld.x };
    for (const [name, run] of Object.entries(definition)) {
      if (typeof run === "function") hooks.set(name, [...(hooks.get(name) ?? []), { run, rule }]);
    }
    if (definition.action) actions.push({ rule, action: definition.action as AbilityAction });
    for (const other of definition.immuneTo ?? []) immunities.set(other, rule.name);
  }
  return { hooks, actions, immunities };
}

/** Most questions in a row are about the same model. */
const latest: { rules: CompiledRules | null; card: Card | null; kit: Kit | null } = {
  rules: null,
  card: null,
  kit: null,
};

export function kitOf({ rules }: Play, { card }: Model): Kit {
  return latest.card === card && latest.rules === rules ? (latest.kit as Kit) : findKit(rules, card);
}

function findKit(rules: CompiledRules, card: Card): Kit {
  let kit = rules.kits.get(card);
  if (!kit) {
    kit = buildKit(rules, card);
    rules.kits.set(card, kit);
  }
  latest.rules = rules;
  latest.card = card;
  latest.kit = kit;
  return kit;
}

export function bindings<Hook extends HookName>(play: Play, model: Model, hook: Hook): readonly Binding<Hook>[] {
  return (kitOf(play, model).hooks.get(hook) ?? NONE) as unknown as readonly Binding<Hook>[];
}

/** Every holder of a hook, whether or not it is in play. */
export function watchers<Hook extends HookName>(play: Play, hook: Hook): readonly Watcher<Hook>[] {
  play.watchers ??= new Map();
  let found = play.watchers.get(hook);
  if (!found) {
    const holders: Watcher[] = [];
    for (const model of play.state.models) {
      for (const { run, rule } of bindings<HookName>(play, model, hook)) holders.push({ run, rule, model });
    }
    found = holders;
    play.watchers.set(hook, found);
  }
  return found as unknown as readonly Watcher<Hook>[];
}

export function isImmune(play: Play, model: Model, rule: string): boolean {
  return kitOf(play, model).immunities.has(rule);
}

/** Whether the model is immune to the rule. If so, says so. */
export function shrugsOff(play: Play, model: Model, cite: Citation): boolean {
  const protection = kitOf(play, model).immunities.get(cite.rule);
  if (protection === undefined) return false;
  play.log?.note(cite, model, `${play.rules.nameOf(cite.rule)} has no effect on ${model.name}, by ${protection}.`);
  return true;
}

/** Runs one of the model's own hooks for each rule that has it. */
export function notify<Hook extends HookName>(play: Play, model: Model, hook: Hook, subject: SubjectOf<Hook>): void {
  const held = bindings(play, model, hook);
  for (let index = 0; index < held.length; index++) {
    const { run, rule } = held[index] as Binding<Hook>;
    run(subject, rule, play, model);
  }
}

/** Runs a hook for every model in sight that has it. */
export function notifyAll<Hook extends HookName>(play: Play, hook: Hook, subject: SubjectOf<Hook>): void {
  for (const { run, rule, model } of watchers(play, hook)) if (inSight(model)) run(subject, rule, play, model);
}

/** The first of the model's own rules that answers, with its answer. */
export function firstAnswer<Hook extends HookName>(
  play: Play,
  model: Model,
  hook: Hook,
  subject: SubjectOf<Hook>,
): { readonly rule: HeldRule; readonly answer: Exclude<ResultOf<Hook>, false> } | undefined {
  const held = bindings(play, model, hook);
  for (let index = 0; index < held.length; index++) {
    const { run, rule } = held[index] as Binding<Hook>;
    const answer = run(subject, rule, play, model);
    if (answer !== false) return { rule, answer: answer as Exclude<ResultOf<Hook>, false> };
  }
  return undefined;
}

/** The first model in sight whose rule answers yes about `affected`, leaving out rules that it is immune to. */
export function firstWatcher<Hook extends HookName>(
  play: Play,
  hook: Hook,
  subject: SubjectOf<Hook>,
  affected: Model,
): Watcher<Hook> | undefined {
  for (const watcher of watchers(play, hook)) {
    const { run, rule, model } = watcher;
    if (inSight(model) && !isImmune(play, affected, rule.rule) && run(subject, rule, play, model)) return watcher;
  }
  return undefined;
}

/** Adds a modifier to a sum's lines, and returns what it is worth. `lines` is null when explanations are off. */
export function tally(lines: Line[] | null, { rule, ruling }: Citation, label: string, modifier: Modifier): number {
  if (modifier === false || modifier === undefined) return 0;
  const amount = typeof modifier === "number" ? modifier + 0 : 0;
  lines?.push({
    rule,
    ...(ruling && { ruling }),
    label,
    amount,
    ...(typeof modifier === "string" && { withheld: modifier }),
  });
  return amount;
}

type SummedHook = { [Hook in HookName]: Modifier extends ResultOf<Hook> ? Hook : never }[HookName];

/** The sum of one of the model's own hooks. */
export function sumOwn<Hook extends SummedHook>(
  play: Play,
  lines: Line[] | null,
  model: Model,
  hook: Hook,
  subject: SubjectOf<Hook>,
): number {
  let total = 0;
  for (const { run, rule } of bindings(play, model, hook)) {
    const amount = tally(lines, rule, rule.name, run(subject, rule, play, model) as Modifier);
    if (amount !== 0) count(play, rule.rule);
    total += amount;
  }
  return total;
}

/** The sum of a hook over every model in sight. A rule counts once, however many models have it. */
export function sumAuras<Hook extends SummedHook>(
  play: Play,
  lines: Line[] | null,
  affected: Model,
  hook: Hook,
  subject: SubjectOf<Hook>,
): number {
  let total = 0;
  let applied: readonly string[] = NONE;
  for (const { run, rule, model } of watchers(play, hook)) {
    if (!inSight(model)) continue;
    let modifier = run(subject, rule, play, model) as Modifier;
    if (typeof modifier === "number") {
      const protection = kitOf(play, affected).immunities.get(rule.rule);
      if (protection) modifier = `${affected.name} ignores ${rule.name}, by ${protection}`;
      else if (applied.includes(rule.rule)) modifier = `${rule.name} does not stack with itself`;
      else {
        applied = [...applied, rule.rule];
        count(play, rule.rule);
      }
    }
    total += tally(lines, rule, rule.name, modifier);
  }
  return total;
}
