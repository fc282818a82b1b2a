import type { Amount, Clause, Deed, Duration, Standing } from "@coffin-canyon/rulebook/core";
import { setQuality } from "../combat/damage.ts";
import { addRules } from "../dispatch/holdings.ts";
import { signed } from "../play/events.ts";
import { signedDice } from "../play/wording.ts";
import type { CompiledRules } from "../rules/types.ts";
import { stackEffect } from "../state/effects.ts";
import { activationOf, type Effect, type Model, type Mutable } from "../state/state.ts";
import { mapped } from "../state/uniform.ts";
import { expire } from "./durations.ts";
import { durationInWords } from "./reasons.ts";
import { amountOf, type Scene } from "./scene.ts";
import { hasStatus, isAffliction, reportStatus, resistsStatus, STATUSES } from "./statuses.ts";

export type Grant = Extract<Deed, { do: "grant" }>;

/** The limits of clauses that were given for a time are counted under this name. */
export const GIVEN = "given";

function isOf(value: unknown, ...kinds: string[]): value is Exclude<Amount, number> {
  return (
    typeof value === "object" &&
    value !== null &&
    "times" in value &&
    kinds.includes((value as { of?: string }).of ?? "")
  );
}

const open = new WeakMap<readonly Clause[], boolean>();

/** Whether some clauses hold an X or a die. */
function isOpen(gives: readonly Clause[]): boolean {
  if (!open.has(gives)) open.set(gives, /"of":"(x|d3|d6)"/.test(JSON.stringify(gives)));
  return open.get(gives) === true;
}

/** Puts the giver's X into the clauses, and rolls once for any amount that is to stand. */
function settled(gives: readonly Clause[], scene: Scene): readonly Clause[] {
  if (!isOpen(gives)) return gives;
  return gives.map((clause) => {
    const kinds = clause.when === "always" ? ["x", "d3", "d6"] : ["x"];
    return JSON.parse(
      JSON.stringify(clause, (_key, value) => (isOf(value, ...kinds) ? amountOf(value, scene) : value)),
    );
  });
}

/** The effects that a clause has on its holder, if it has them come what may. */
function plainEffects(clause: Clause): readonly Standing[] {
  if (clause.when !== "always" || clause.if?.length || clause.may || clause.limit) return [];
  return clause.effects.filter(({ who = "self" }) => who === "self");
}

function without(gives: readonly Clause[], taken: readonly Standing[]): readonly Clause[] {
  if (taken.length === 0) return gives;
  const rest: Clause[] = [];
  for (const clause of gives) {
    if (clause.when !== "always") rest.push(clause);
    else if (!clause.effects.every((effect) => taken.includes(effect)))
      rest.push({ ...clause, effects: clause.effects.filter((effect) => !taken.includes(effect)) });
  }
  return rest;
}

/** Whether an effect is just so many dice on the one roll or Action that it waits for. */
function isWaitingDice(effect: Standing, { next }: Duration): boolean {
  if (effect.do !== "dice" || !next) return false;
  return effect.rolls === next || effect.rolls === "all" || (effect.rolls === "attack" && /melee|ranged/.test(next));
}

/** Quality that is lent is really gained, up to the cap, and Quality that is taken leaves at least 1. */
function lendQuality({ play, rule }: Scene, model: Model, wanted: number, timed: Effect): void {
  const most = Math.max(model.quality, play.rules.numbers.qualityCap.quality);
  const amount = Math.max(1, Math.min(most, model.quality + wanted)) - model.quality;
  stackEffect(model, { ...timed, kind: "borrowed-quality", amount });
  setQuality(play, model, model.quality + amount, { rule: rule.rule, ruling: "lent-quality" });
}

/** Gives the model one effect in the form that the core rules keep for it, if they have one. Returns what it says. */
function giveAsNumber(effect: Standing, lasts: Duration, timed: Effect, model: Model, scene: Scene): string | null {
  const active = activationOf(scene.play.state, model);
  if (effect.do === "dice" && lasts.next && isWaitingDice(effect, lasts)) {
    const amount = amountOf(effect.amount, scene, model);
    stackEffect(model, Object.assign({}, timed, { kind: "dice", amount, on: lasts.next } as const));
    return signedDice(amount);
  }
  if (effect.do === "modify" && effect.stat === "quality" && !lasts.next && lasts.until !== "during-next-activation") {
    const amount = amountOf(effect.amount, scene, model);
    lendQuality(scene, model, amount, timed);
    return `${signed(amount)} Quality`;
  }
  // A model that gives up its own movement can still be made to flee.
  const staysPut = effect.do === "cannot" && effect.what === "move" && lasts.until === "activation" && !lasts.next;
  if (!staysPut || !active || model !== scene.self) return null;
  active.rootedBy = scene.rule.rule;
  return "no more movement";
}

function effectOf(rule: string, until: Effect["until"], status: string | undefined, part: number): Effect {
  const effect: Mutable<Effect> = { rule, kind: "granted", amount: 0 };
  if (until) effect.until = until;
  if (status) effect.status = status;
  if (part > 0) effect.part = part;
  return effect;
}

/** Gives a model clauses of its own for a time. `part` tells apart the grants of one rule. */
export function grant({ gives, lasts, status, stacks, most }: Grant, model: Model, scene: Scene, part = 0): void {
  const { play, rule, self, attack } = scene;
  const { next, until } = lasts;
  if (status && resistsStatus(play, model, status, rule)) return;
  const isSame = (effect: Effect): boolean =>
    effect.rule === rule.rule && (effect.part ?? 0) === part && (status !== undefined || !isAffliction(effect.kind));
  // One rule may give a status in parts, each of which lasts its own time.
  const isOwn = (effect: Effect): boolean => effect.rule === rule.rule && effect.status === status;
  const hasFromOther = status && hasStatus(play, model, status) && !model.effects.some(isOwn);
  if (!stacks && (model.effects.some(isSame) || hasFromOther)) {
    // Given afresh in the very activation that it was to end with, it lasts through the next.
    if (!status) model.effects = mapped(model.effects, (effect) => (isSame(effect) ? renewed(effect, lasts) : effect));
    if (status) reportStatus(play, model, status, rule, false);
    else play.log?.note(rule, model, `${model.name} already has the effect of ${rule.name}, which does not stack.`);
    return;
  }
  if (most && model.effects.filter(isSame).length >= most) return;
  const isFurther = stacks && model.effects.some(isSame);
  const timed = effectOf(rule.rule, until, status, part);
  const clauses = settled(gives, scene);
  const said = new Map<Standing, string>();
  for (const clause of clauses) {
    for (const effect of plainEffects(clause)) {
      const words = giveAsNumber(effect, lasts, timed, model, scene);
      if (words) said.set(effect, words);
    }
  }
  const rest = without(clauses, [...said.keys()]);
  if (rest.length > 0 || said.size === 0 || (status && isAffliction(status))) {
    const kind = status && isAffliction(status) ? status : "granted";
    model.spent = model.spent.filter((used) => used.rule !== rule.rule || !used.part?.startsWith(GIVEN));
    addRules(play, model, {
      ...timed,
      kind,
      gives: rest,
      source: self.id,
      ...(next && { next }),
      ...(stacks && { stacks }),
    });
  }
  if (until === "attack") attack?.afterwards.push(() => expire(play, model, (effect) => effect.until === "attack"));
  if (!play.log) return;
  const [numbers, time] = [[...said.values()].join(" and "), durationInWords(lasts)];
  if (status) reportStatus(play, model, status, rule, true, rest.length > 0 || !numbers ? "" : `: ${numbers} ${time}`);
  else if (rest.length > 0 || !numbers)
    play.log.note(rule, model, `${rule.name} applies to ${model.name} ${time}${numbers && `, with ${numbers}`}.`);
  else
    play.log.note(rule, model, `${rule.name}: ${model.name} has ${isFurther ? "a further " : ""}${numbers} ${time}.`);
}

function renewed({ due, live: _live, ...effect }: Effect, { until }: Duration): Effect {
  return { ...effect, ...(until && { until }), ...(due && until === "during-next-activation" && { due }) };
}

/** A status as a player would put it on a model by hand. Undefined for one that needs a card's X or a die. */
export function effectOfStatus(rules: CompiledRules, id: string): Effect | undefined {
  if (isAffliction(id)) return { rule: STATUSES[id].rule(rules), kind: id, amount: STATUSES[id].amount?.(rules) ?? 0 };
  const given = rules.statuses.get(id);
  if (!given || isOpen(given.gives)) return undefined;
  const { rule, gives, lasts } = given;
  const timed = { rule, status: id, ...(lasts.until && { until: lasts.until }) };
  const [only, ...others] = gives.flatMap((clause): readonly (Standing | Deed)[] => clause.effects);
  if (only?.do === "dice" && typeof only.amount === "number" && others.length === 0 && isWaitingDice(only, lasts))
    return { ...timed, kind: "dice", amount: only.amount, on: lasts.next };
  return { ...timed, kind: "granted", amount: 0, gives, ...(lasts.next && { next: lasts.next }) };
}
