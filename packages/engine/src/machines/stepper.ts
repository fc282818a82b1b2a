import { type AnyMachineSnapshot, type AnyStateMachine, type EventObject, transition } from "xstate";

/** Where an event leads, and the names of the machine's actions that the engine must now carry out. */
export interface Step<Plain, Effect extends string = string> {
  readonly state: Plain;
  readonly effects: readonly Effect[];
}

/** Null where the machine does not accept the event. */
export type Stepper<Plain, Event extends EventObject, Effect extends string> = (
  state: Plain,
  event: Event | Event["type"],
) => Step<Plain, Effect> | null;

/** Turns the game's own plain record of a machine's state into a snapshot, and back. */
export interface Codec<Plain> {
  toSnapshot(state: Plain): AnyMachineSnapshot;
  fromSnapshot(snapshot: AnyMachineSnapshot): Plain;
}

/** What is known of one state: by an event's type, and then by each of its other fields, where that event leads. */
interface Known<Plain> {
  step: Step<Plain> | null | undefined;
  readonly next: Map<unknown, Known<Plain>>;
}

function branch<Plain>(known: Known<Plain>, key: unknown): Known<Plain> {
  let next = known.next.get(key);
  if (!next) {
    next = { step: undefined, next: new Map() };
    known.next.set(key, next);
  }
  return next;
}

/**
 * Runs a machine over plain states. XState works out each transition the first time that it is met, and the answer is
 * kept, because asking XState every time would cost more than all the rest of a simulated decision.
 */
export function stepper<Plain, Event extends EventObject, Effect extends string>(
  machine: AnyStateMachine,
  codec: Codec<Plain>,
): Stepper<Plain, Event, Effect> {
  const canonical = new Map<string, Plain>();
  const steps = new Map<Plain, Known<Plain>>();

  function intern(state: Plain): Plain {
    const key = JSON.stringify(state);
    const known = canonical.get(key);
    if (known !== undefined) return known;
    const own = codec.fromSnapshot(codec.toSnapshot(state));
    canonical.set(key, Object.freeze(own));
    steps.set(own, { step: undefined, next: new Map() });
    return own;
  }

  function workOut(state: Plain, event: EventObject): Step<Plain> | null {
    const snapshot = codec.toSnapshot(state);
    if (!snapshot.can(event)) return null;
    const [next, actions] = transition(machine, snapshot, event);
    return { state: intern(codec.fromSnapshot(next)), effects: actions.map(({ type }) => type) };
  }

  // Most questions in a row are about the same state.
  let latest: Plain | undefined;
  let fromLatest: Known<Plain>;

  return (state, event) => {
    if (state !== latest) {
      fromLatest = steps.get(state) ?? (steps.get(intern(state)) as Known<Plain>);
      latest = state;
    }
    let known = fromLatest;
    if (typeof event === "string") known = branch(known, event);
    else for (const field in event) known = branch(known, event[field]);
    if (known.step === undefined) known.step = workOut(state, typeof event === "string" ? { type: event } : event);
    return known.step as Step<Plain, Effect> | null;
  };
}
