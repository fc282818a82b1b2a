import { transitions } from "../generated/transitions.ts";
import { sharedText } from "../state/uniform.ts";
import type { ActivationState, BurnState } from "../state/view.ts";
import type { ActivationEffect, ActivationEvent } from "./activation.ts";
import { activationKey, COUNTS } from "./counts.ts";
import type { MoraleEffect, MoraleEvent, MoraleState } from "./morale.ts";
import type { Transitions } from "./tabulate.ts";
import type { ThyrburnEffect, ThyrburnEvent } from "./thyrburn.ts";

/** Where an event leads, and the machine's actions that the engine must now carry out. Null where it is not accepted. */
export type Step<State, Effect> = { readonly state: State; readonly effects: readonly Effect[] } | null;

function stepIn<State, Effect>(table: Transitions, state: string, event: string): Step<State, Effect> {
  const row = table[state]?.[event];
  return row ? { state: row[0] as State, effects: row.slice(1) as Effect[] } : null;
}

export function stepMorale(state: MoraleState, event: MoraleEvent["type"]): Step<MoraleState, MoraleEffect> {
  return stepIn(transitions.morale, state, event);
}

export function stepThyrburn(state: BurnState, event: ThyrburnEvent["type"]): Step<BurnState, ThyrburnEffect> {
  return stepIn(transitions.thyrburn, state, event);
}

export const IDLE: ActivationState = { phase: "idle", waiting: false, actionsLeft: 0 };

type ActivationStep = Step<ActivationState, ActivationEffect>;

/** One shared copy of each state, with the steps that have been taken from it. */
interface Known {
  readonly state: ActivationState;
  readonly steps: Map<string | number, ActivationStep>;
}

const byName = new Map<string, Known>();
const byState = new Map<ActivationState, Known>();

function intern({ phase, waiting, actionsLeft }: ActivationState): Known {
  const name = `${phase} ${waiting} ${actionsLeft}`;
  const known = byName.get(name) ?? { state: Object.freeze({ phase, waiting, actionsLeft }), steps: new Map() };
  byName.set(name, known);
  byState.set(known.state, known);
  return known;
}

function workOut({ phase, waiting, actionsLeft }: ActivationState, event: ActivationEvent): ActivationStep {
  const step = stepIn<string, string>(
    transitions.activation,
    activationKey(phase, waiting, actionsLeft > 0),
    event.type,
  );
  if (!step) return null;
  let left = actionsLeft;
  for (const name of step.effects) if (name in COUNTS) left = COUNTS[name as keyof typeof COUNTS](left, event);
  const [next, input] = step.state.split(" ");
  return {
    state: intern({
      phase: sharedText(next ?? "") as ActivationState["phase"],
      waiting: input !== undefined,
      actionsLeft: left,
    }).state,
    effects: step.effects.filter((name) => !(name in COUNTS)).map(sharedText) as ActivationEffect[],
  };
}

/** Most questions in a row are about the same state. */
let latest: Known | undefined;

export function stepActivation(
  state: ActivationState,
  event: ActivationEvent | ActivationEvent["type"],
): ActivationStep {
  if (latest?.state !== state) latest = byState.get(state) ?? intern(state);
  // An event that brings Actions is told by their number, which is negative for a Panicked model.
  const key =
    typeof event === "string"
      ? event
      : "lost" in event
        ? ~COUNTS.grantActions(0, event)
        : "actions" in event
          ? event.actions
          : event.type;
  let step = latest.steps.get(key);
  if (step === undefined) {
    step = workOut(state, typeof event === "string" ? ({ type: event } as ActivationEvent) : event);
    latest.steps.set(key, step);
  }
  return step;
}
