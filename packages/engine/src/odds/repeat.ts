import type { Play } from "../play/play.ts";
import { cloneState, type State } from "../state/state.ts";
import { keyOf } from "./checkpoint.ts";
import type { Explorer } from "./explorer.ts";
import { ALWAYS, addTo, multiply, type Ratio } from "./fraction.ts";

export type Work = (play: Play) => void;

interface Position {
  readonly state: State;
  /** Where the latest work leads from here. It is worked out once, however often that work is repeated. */
  next?: { readonly work: Work; readonly leads: Map<Position, Ratio> };
}

/** Does each piece of work in turn, carrying the state along, and notes each state that it can end in. */
export function playThrough(
  explorer: Explorer,
  origin: State,
  steps: readonly Work[],
  note: (state: State, chance: Ratio) => void,
): void {
  if (steps.length === 1) {
    explorer.explore(origin, steps[0] as Work, (chance) => note(origin, chance));
    return;
  }
  const start: Position = { state: cloneState(origin) };
  const known = new Map([[keyOf(origin, origin), start]]);

  function leadsFrom(from: Position, work: Work): Map<Position, Ratio> {
    const next = new Map<Position, Ratio>();
    const { state } = from;
    explorer.explore(state, work, (chance) => {
      const key = keyOf(state, origin);
      const position = known.get(key) ?? { state: cloneState(state) };
      known.set(key, position);
      addTo(next, position, chance);
    });
    return next;
  }

  let spread = new Map([[start, ALWAYS]]);
  for (const work of steps) {
    const after = new Map<Position, Ratio>();
    for (const [position, reached] of spread) {
      if (position.next?.work !== work) position.next = { work, leads: leadsFrom(position, work) };
      for (const [next, chance] of position.next.leads) addTo(after, next, multiply(reached, chance));
    }
    spread = after;
  }
  for (const [{ state }, chance] of spread) note(state, chance);
}
