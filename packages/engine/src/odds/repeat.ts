import type { Play } from "../play/play.ts";
import { cloneState, type State } from "../state/state.ts";
import { keyOf } from "./checkpoint.ts";
import type { Explorer } from "./explorer.ts";
import { ALWAYS, addTo, multiply, type Ratio } from "./fraction.ts";

interface Position {
  readonly state: State;
  /** Where one more turn of the work leads. It is worked out once, however often the position comes up. */
  next?: Map<Position, Ratio>;
}

/** Does some work several times over, carrying the state along, and notes each state that it can end in. */
export function repeat(
  explorer: Explorer,
  origin: State,
  times: number,
  work: (play: Play) => void,
  note: (state: State, chance: Ratio) => void,
): void {
  if (times === 1) {
    explorer.explore(origin, work, (chance) => note(origin, chance));
    return;
  }
  const start: Position = { state: cloneState(origin) };
  const known = new Map([[keyOf(origin, origin), start]]);

  function stepsFrom(from: Position): Map<Position, Ratio> {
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
  for (let turn = 0; turn < times; turn++) {
    const after = new Map<Position, Ratio>();
    for (const [position, reached] of spread) {
      position.next ??= stepsFrom(position);
      for (const [next, chance] of position.next) addTo(after, next, multiply(reached, chance));
    }
    spread = after;
  }
  for (const [{ state }, chance] of spread) note(state, chance);
}
