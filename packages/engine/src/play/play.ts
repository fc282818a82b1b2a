import type { DiceSource } from "@coffin-canyon/dice";
import type { BoardIndex } from "../board/nearby.ts";
import type { ActivationEffect, ActivationEvent } from "../machines/activation.ts";
import { type Accepted, acceptedIn, stepActivation } from "../machines/steps.ts";
import type { CompiledRules } from "../rules/types.ts";
import { takeTriggered, takeUp, useUpTaken } from "../state/effects.ts";
import { spend } from "../state/limits.ts";
import type { Effect, Model, Mutable, State } from "../state/state.ts";
import type { Chooser } from "./choices.ts";
import type { Aiming, Citation, EventDetail, GameEvent, Line } from "./events.ts";
import type { Holdings } from "./hooks.ts";

export const DIE_SIDES = 6;

/**
 * What a rule reads from the dice that it throws, which is all that exact odds tell apart. `successes` is a plain
 * Quality roll, with its 6s and its all 1s. A number counts the dice that show that or more. `faces` is everything.
 */
export type FacesRead = "successes" | "faces" | number;

/** Writes events down. Call it as `play.log?.add(…)`, so that no text is built when explanations are off. */
export class Log {
  readonly events: GameEvent[] = [];
  /** The latest throw of dice, for a table that is asked to make it. */
  throwing: { readonly cite: Citation; readonly model: Model | null; readonly pool: readonly Line[] | null } | null =
    null;

  add(detail: EventDetail, cite: Citation, model: Model | null, text: string): void {
    // Not a spread, which would give each event a hidden class of its own, and double the size of a long game.
    const event: Mutable<GameEvent> = Object.assign({}, detail, { text, rule: cite.rule });
    if (cite.ruling) event.ruling = cite.ruling;
    if (model) event.model = model.id;
    if (model?.hidden) event.secret = model.side;
    this.events.push(event);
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
  /** What the models hold. Dispatch works it out when it is first wanted, and forgets it when it changes. */
  holdings: Holdings | null;
  /** Finds what is near more quickly, where a whole game runs against this. */
  index: BoardIndex | null;
  /** False only where no model has used a rule that comes back with anyone's activation. */
  hasBriefUses: boolean;
  /** The clauses that are setting each other off, each with its holder, and how many have done so. */
  chain: { readonly open: (readonly [object, Model])[]; length: number } | null;
  /** What the latest throw of dice is read for. */
  reading: FacesRead;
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
    holdings: null,
    index: null,
    hasBriefUses: true,
    chain: null,
    reading: "faces",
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
  reading: FacesRead = "faces",
): number[] {
  play.reading = reading;
  if (play.log) play.log.throwing = { cite, model, pool };
  return play.dice.roll(dice, sides);
}

/** Whatever was waiting for the model's next Action applies from here, up to {@link closeAction}. */
export function openAction(play: Play, model: Model): void {
  play.action = { model, effects: takeTriggered(model, "action") };
  takeUp(model, "action");
}

export function closeAction(play: Play, model: Model): void {
  useUpTaken(model, "action");
  play.action = null;
}

/** Does some work as one Action of the model's. */
export function asOneAction(play: Play, model: Model, work: () => void): void {
  openAction(play, model);
  work();
  closeAction(play, model);
}

/** Uses a rule that comes back when any model activates. False if it has been used. */
export function spendBriefly(play: Play, model: Model, rule: string): boolean {
  play.hasBriefUses = true;
  return spend(model, rule, "any-activation");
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

export function accepts(play: Play): Accepted {
  return acceptedIn(play.state.activation);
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
