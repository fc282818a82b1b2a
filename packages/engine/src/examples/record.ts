import { type Seed, scriptedDice } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import { listActions } from "../actions/list.ts";
import type { Point } from "../geometry/points.ts";
import type { Rect } from "../geometry/shapes.ts";
import { type Choice, takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { compiled } from "../rules/bind.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import { cloneState, type State } from "../state/state.ts";
import { matches } from "./expectations.ts";
import { type ExampleResult, watchExample } from "./run-example.ts";
import { checkNames } from "./steps.ts";
import { writtenFacts } from "./written-facts.ts";

/** A step of an example that is being made. It has one of the first six keys. */
export interface ScriptStep {
  readonly activate?: string;
  readonly move?: Point;
  readonly attack?: string;
  readonly use?: string;
  readonly reveal?: string;
  readonly end?: "activation";
  readonly with?: "melee" | "ranged";
  readonly target?: string;
  readonly to?: Point;
  readonly choose?: readonly string[];
  /** Faces that are missing are rolled. */
  readonly dice?: readonly number[];
}

/** An example that is being made: the table, and what has been done on it. It expects nothing yet. */
export interface ExampleScript {
  readonly title: string;
  readonly models: Readonly<
    Record<string, { readonly side: string; readonly card: string; readonly at: Point; readonly quality?: number }>
  >;
  readonly terrain?: readonly { readonly id: string; readonly is: readonly string[]; readonly rect: Rect }[];
  readonly first?: string;
  readonly steps: readonly ScriptStep[];
}

/** An optional effect that came up in a step. */
export interface ExampleOffer {
  /** What the step's `choose` lists in order to take it. */
  readonly entry: string;
  readonly label: string;
  /** Whether the step's `to` must say where it takes the model. */
  readonly needsPoint: boolean;
}

/** A script, played. */
export interface Recording {
  /** The finished example: every die is written, and each step expects what it changed. */
  readonly example: unknown;
  readonly result: ExampleResult;
  /** For each step, the optional effects that came up. */
  readonly offers: readonly (readonly ExampleOffer[])[];
  /** The legal next steps, other than Moves. */
  readonly next: readonly ScriptStep[];
  readonly mayMove: boolean;
}

const WATCHED = ["quality", "morale", "at", "hidden", "pinned", "poisoned", "exposed", "defense", "side", "is"];

function expectationsOf(step: ScriptStep, before: State, after: State): Record<string, unknown> {
  const entries = [...after.models, ...after.terrain].flatMap(({ id }) => {
    const [old, now = {}] = [writtenFacts(before, id), writtenFacts(after, id)];
    if (!old) return [[id, { removed: false }]];
    if (now.removed) return old.removed ? [] : [[id, { removed: true }]];
    // A miss is worth pinning down too.
    const isTelling = (key: string): boolean =>
      (id === step.attack && key === "quality") || old[key] === null || !matches(key, old[key], now[key]);
    const keys = WATCHED.filter((key) => now[key] !== undefined && now[key] !== null && isTelling(key));
    return keys.length > 0 ? [[id, Object.fromEntries(keys.map((key) => [key, now[key]]))]] : [];
  });
  return Object.fromEntries(entries);
}

function offersOf(choice: Choice, listed: readonly string[], state: State, rules: CompiledRules): ExampleOffer[] {
  const { kind, rule, options, prompt } = choice;
  const name = rules.nameOf(rule);
  const offers =
    kind === "move" || kind === "place"
      ? [{ entry: listed.find((entry) => entry.startsWith(`${name}/`)) ?? name, label: prompt, needsPoint: true }]
      : options.slice(1).map(({ id, label }) => ({
          entry: id === "use" ? name : `${name}/${id}`,
          label: id === "use" ? `Use ${name}` : `${name}: ${label}`,
          needsPoint: false,
        }));
  return offers.filter(({ entry }) => {
    try {
      checkNames({ end: "activation", choose: [entry] }, state, rules);
      return true;
    } catch (fault) {
      if (fault instanceof InputError) return false;
      throw fault;
    }
  });
}

function stepOf(action: Action, rules: CompiledRules): ScriptStep[] {
  if (action.type === "activate") return [{ activate: action.model }];
  if (action.type === "reveal") return [{ reveal: action.model }];
  if (action.type === "end") return [{ end: "activation" }];
  if (action.type === "attack") return [{ attack: action.target, ...(action.with === "ranged" && { with: "ranged" }) }];
  if (action.type !== "use") return [];
  const { ability, target, at } = action;
  return [{ use: rules.nameOf(ability), ...(target && { target }), ...(at && { to: at }) }];
}

/**
 * Plays the steps made so far, and writes down what happened as an example that passes.
 *
 * @throws InputError for a table that cannot be set up, such as a faulty card or bases that overlap.
 */
export function recordExample(script: ExampleScript, options: { rules?: Rules; seed?: Seed } = {}): Recording {
  const rules = compiled(options.rules);
  const choices = script.steps.map((): Choice[] => []);
  // An example needs a step, and this one is refused while nobody is activating.
  const playable = script.steps.length > 0 ? script : { ...script, steps: [{ end: "activation" }] };
  const played = watchExample(playable, { rules, improvise: options.seed ?? 0 }, (choice, step) =>
    choices[step]?.push(choice),
  );
  const result = { ...played, steps: played.steps.slice(0, script.steps.length) };
  const states = [result.start, ...result.steps.map(({ state }) => state)] as State[];
  const last = states.at(-1) as State;
  const steps = result.steps.map(({ dice, refusal }, index) => {
    const { dice: _listed, ...step } = script.steps[index] as ScriptStep;
    const expect = refusal ? {} : expectationsOf(step, states[index] as State, states[index + 1] as State);
    return {
      ...step,
      ...(dice.length > 0 && { dice }),
      ...(refusal && { refused: true }),
      ...(Object.keys(expect).length > 0 && { expect }),
    };
  });
  const actions = listActions(createPlay(cloneState(last), rules, scriptedDice([]), takeDefault, null));
  return {
    example: { ...script, steps },
    result,
    offers: choices.map((asked, index) => {
      const offers = asked.flatMap((choice) => offersOf(choice, script.steps[index]?.choose ?? [], last, rules));
      return [...new Map(offers.map((offer) => [offer.entry, offer])).values()];
    }),
    next: actions.flatMap((action) => stepOf(action, rules)),
    mayMove: actions.some(({ type }) => type === "move" || (type === "continue-move" && last.active?.disengaging)),
  };
}
