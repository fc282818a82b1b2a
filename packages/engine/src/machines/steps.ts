import { activation } from "../generated/activation.ts";
import { morale } from "../generated/morale.ts";
import { thyrburn } from "../generated/thyrburn.ts";
import { sharedText, uniformCopy } from "../state/uniform.ts";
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

/** Steps that have been worked out. There are so few to a state that a search is quicker than a map. */
interface Taken<Step> {
  readonly event: string;
  readonly step: Step;
}

const moraleSteps: (Taken<Step<MoraleState, MoraleEffect>> & { readonly state: MoraleState })[] = [];

export function stepMorale(state: MoraleState, event: MoraleEvent["type"]): Step<MoraleState, MoraleEffect> {
  for (const taken of moraleSteps) if (taken.state === state && taken.event === event) return taken.step;
  const step = stepIn<MoraleState, MoraleEffect>(morale, state, event);
  moraleSteps.push({ state, event, step });
  return step;
}

export function stepThyrburn(state: BurnState, event: ThyrburnEvent["type"]): Step<BurnState, ThyrburnEffect> {
  return stepIn(thyrburn, state, event);
}

export const IDLE: ActivationState = { phase: "idle", waiting: false, actionsLeft: 0 };

type ActivationStep = { readonly step: Step<ActivationState, ActivationEffect>; readonly next: Known } | null;

/** Whether each of the events that a player's action brings would be accepted. */
export type Accepted = Readonly<Record<"ACT" | "MOVE" | "CONTINUE_MOVE" | "MOVE_SPENT", boolean>>;

/** One shared copy of each state, with the steps that have been taken from it. */
interface Known {
  readonly state: ActivationState;
  readonly steps: Taken<ActivationStep>[];
  accepted: Accepted | null;
  /** For the events that bring Actions, by their number, which is negative for a Panicked model. */
  readonly starts: Map<number, ActivationStep>;
}

const byName = new Map<string, Known>();
const byState = new Map<ActivationState, Known>();

function intern({ phase, waiting, actionsLeft }: ActivationState): Known {
  const name = `${phase} ${waiting} ${actionsLeft}`;
  const known = byName.get(name) ?? {
    state: Object.freeze({ phase, waiting, actionsLeft }),
    steps: [],
    accepted: null,
    starts: new Map(),
  };
  byName.set(name, known);
  byState.set(known.state, known);
  return known;
}

function workOut({ phase, waiting, actionsLeft }: ActivationState, event: ActivationEvent): ActivationStep {
  const step = stepIn<string, string>(activation, activationKey(phase, waiting, actionsLeft > 0), event.type);
  if (!step) return null;
  let left = actionsLeft;
  for (const name of step.effects) if (name in COUNTS) left = COUNTS[name as keyof typeof COUNTS](left, event);
  const [name = "", input] = step.state.split(" ");
  const next = intern({
    phase: sharedText(name) as ActivationState["phase"],
    waiting: input !== undefined,
    actionsLeft: left,
  });
  const effects = uniformCopy(step.effects.filter((name) => !(name in COUNTS))) as ActivationEffect[];
  return { step: { state: next.state, effects }, next };
}

/** Most questions are about the state that the last step led to. */
let latest: Known | undefined;

function knownAs(state: ActivationState): Known {
  if (latest?.state !== state) latest = byState.get(state) ?? intern(state);
  return latest;
}

function learn({ state, steps }: Known, event: ActivationEvent["type"]): ActivationStep {
  const step = workOut(state, { type: event } as ActivationEvent);
  steps.push({ event, step });
  return step;
}

/** Where an event would lead. */
function peekActivation(state: ActivationState, event: ActivationEvent["type"]): ActivationStep {
  const known = knownAs(state);
  const { steps } = known;
  for (const taken of steps) {
    if (taken.event === event) return taken.step;
  }
  return learn(known, event);
}

function learnAccepted(known: Known): Accepted {
  const takes = (event: keyof Accepted): boolean => peekActivation(known.state, event) !== null;
  known.accepted = {
    ACT: takes("ACT"),
    MOVE: takes("MOVE"),
    CONTINUE_MOVE: takes("CONTINUE_MOVE"),
    MOVE_SPENT: takes("MOVE_SPENT"),
  };
  return known.accepted;
}

export function acceptedIn(state: ActivationState): Accepted {
  const known = knownAs(state);
  return known.accepted ?? learnAccepted(known);
}

function start(state: ActivationState, event: ActivationEvent): ActivationStep {
  if (!("actions" in event)) return peekActivation(state, event.type);
  const { starts } = knownAs(state);
  const key = "lost" in event ? ~COUNTS.grantActions(0, event) : event.actions;
  if (!starts.get(key)) starts.set(key, workOut(state, event));
  return starts.get(key) ?? null;
}

export function stepActivation(
  state: ActivationState,
  event: ActivationEvent | ActivationEvent["type"],
): Step<ActivationState, ActivationEffect> {
  const taken = typeof event === "string" ? peekActivation(state, event) : start(state, event);
  if (!taken) return null;
  latest = taken.next;
  return taken.step;
}
