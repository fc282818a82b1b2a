import { type AnyMachineSnapshot, type AnyStateMachine, type EventObject, transition } from "xstate";

/** Where an event leads, and the names of the machine's actions that the engine must now carry out. */
export interface Step<Plain> {
  readonly state: Plain;
  readonly effects: readonly string[];
}

/** Null where the machine does not accept the event. */
export type Stepper<Plain, Event extends EventObject> = (
  state: Plain,
  event: Event | Event["type"],
) => Step<Plain> | null;

/** Turns the game's own plain record of a machine's state into a snapshot, and back. */
export interface Codec<Plain> {
  toSnapshot(state: Plain): AnyMachineSnapshot;
  fromSnapshot(snapshot: AnyMachineSnapshot): Plain;
}

/** An event's fields are plain values, so joining them tells events apart, and is quicker than JSON. */
function keyOf(event: object): string {
  let key = "";
  for (const field in event) key += `${(event as Record<string, unknown>)[field]} `;
  return key;
}

/**
 * Runs a machine over plain states. XState works out each transition the first time that it is met, and the answer is
 * kept, because asking XState every time would cost more than all the rest of a simulated decision.
 */
export function stepper<Plain, Event extends EventObject>(
  machine: AnyStateMachine,
  codec: Codec<Plain>,
): Stepper<Plain, Event> {
  const canonical = new Map<string, Plain>();
  const steps = new Map<Plain, Map<string, Step<Plain> | null>>();

  function intern(state: Plain): Plain {
    const key = JSON.stringify(state);
    const known = canonical.get(key);
    if (known !== undefined) return known;
    const own = codec.fromSnapshot(codec.toSnapshot(state));
    canonical.set(key, Object.freeze(own));
    steps.set(own, new Map());
    return own;
  }

  function workOut(state: Plain, event: EventObject): Step<Plain> | null {
    const snapshot = codec.toSnapshot(state);
    if (!snapshot.can(event)) return null;
    const [next, actions] = transition(machine, snapshot, event);
    return { state: intern(codec.fromSnapshot(next)), effects: actions.map(({ type }) => type) };
  }

  return (state, event) => {
    const fromHere = steps.get(state) ?? steps.get(intern(state));
    const key = typeof event === "string" ? event : keyOf(event);
    let next = fromHere?.get(key);
    if (next === undefined) {
      next = workOut(state, typeof event === "string" ? { type: event } : event);
      fromHere?.set(key, next);
    }
    return next;
  };
}
