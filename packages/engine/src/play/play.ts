import type { DiceSource } from "@coffin-canyon/dice";
import type { Watcher } from "../dispatch/kit.ts";
import { type ActivationEffect, type ActivationEvent, stepActivation } from "../machines/activation.ts";
import type { CompiledRules } from "../rules/rules.ts";
import type { Effect, Model, State } from "../state/state.ts";
import type { Chooser } from "./choices.ts";
import type { Aiming, Citation, EventDetail, GameEvent, Line } from "./events.ts";

export const DIE_SIDES = 6;

/** Writes events down. Call it as `play.log?.add(…)`, so that no text is built when explanations are off. */
export class Log {
  readonly events: GameEvent[] = [];
  /** The latest throw of dice, for a table that is asked to make it. */
  throwing: { readonly cite: Citation; readonly model: Model | null; readonly pool: readonly Line[] | null } | null =
    null;

  add(detail: EventDetail, cite: Citation, model: Model | null, text: string): void {
    this.events.push({
      ...detail,
      text,
      rule: cite.rule,
      ...(cite.ruling && { ruling: cite.ruling }),
      ...(model && { model: model.id }),
      ...(model?.hidden && { secret: model.side }),
    });
  }

  note(cite: Citation, model: Model | null, text: string, aim?: Aiming): void {
    this.add({ type: "rule", ...aim }, cite, model, text);
  }
}

/** Everything that rule code runs against. Play, examples, odds and simulation differ only in the dice and chooser. */
export interface Play {
  readonly state: State;
  readonly rules: CompiledRules;
  dice: DiceSource;
  choose: Chooser;
  readonly log: Log | null;
  /** Counts how often each ability or Unit Type took effect. */
  fired: Map<string, number> | null;
  /** The Action being taken: who takes it, and the dice effects that it used up. */
  action: { readonly model: Model; effects: readonly Effect[] } | null;
  /** While listing actions at a real table, every question is taken to allow them. */
  assuming: boolean;
  /** Questions that the table has answered since anything last moved. */
  answered: Map<string, boolean> | null;
  /** The models that hold each hook. Set to null when a model joins or a card changes. */
  watchers: Map<string, readonly Watcher[]> | null;
  /** The models that have tested in the current chain of Cascading Fear. */
  cascade: Set<Model> | null;
}

export function createPlay(
  state: State,
  rules: CompiledRules,
  dice: DiceSource,
  choose: Chooser,
  log: Log | null,
): Play {
  return {
    state,
    rules,
    dice,
    choose,
    log,
    fired: null,
    action: null,
    assuming: false,
    answered: null,
    watchers: null,
    cascade: null,
  };
}

export function throwDice(
  play: Play,
  dice: number,
  sides: number,
  cite: Citation,
  model: Model | null,
  pool: readonly Line[] | null = null,
): number[] {
  if (play.log) play.log.throwing = { cite, model, pool };
  return play.dice.roll(dice, sides);
}

/** Counts a rule as having taken effect. */
export function count(play: Play, rule: string): void {
  play.fired?.set(rule, (play.fired.get(rule) ?? 0) + 1);
}

/** Counts a rule as having taken effect, and says so. */
export function announce(play: Play, cite: Citation, model: Model, what: string, aim?: Aiming): void {
  count(play, cite.rule);
  play.log?.note(cite, model, `${play.rules.nameOf(cite.rule)}: ${model.name} ${what}.`, aim);
}

export function accepts(play: Play, event: ActivationEvent["type"]): boolean {
  return stepActivation(play.state.activation, event) !== null;
}

/** Moves the activation machine on, and returns the effects that it calls for. */
export function advanceActivation(
  play: Play,
  event: ActivationEvent | ActivationEvent["type"],
): readonly ActivationEffect[] {
  const step = stepActivation(play.state.activation, event);
  if (!step)
    throw new Error(`An activation that is ${play.state.activation.phase} cannot take ${JSON.stringify(event)}.`);
  play.state.activation = step.state;
  return step.effects;
}
