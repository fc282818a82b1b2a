import { holdingsOf } from "../dispatch/holdings.ts";
import type { Play } from "../play/play.ts";
import type { State } from "../state/state.ts";

type Fields = Record<string, unknown>;

const LISTS = ["sides", "models", "terrain", "objectives"] as const;

/** The records that rule code changes in place. What they hold is only ever replaced. */
function recordsOf(state: State): Fields[] {
  const records: object[] = [state, ...state.sides, ...state.models, ...state.terrain, ...state.objectives];
  if (state.active) records.push(state.active);
  return records as Fields[];
}

/** Returns a function that puts the play back as it now stands, which costs far less than a new copy for each try. */
export function checkpoint(play: Play): () => void {
  const { state } = play;
  const saved = recordsOf(state).map((record) => ({ record, fields: { ...record } }));
  const lists = LISTS.map((name) => ({ list: state[name] as object[], length: state[name].length }));
  const holdings = holdingsOf(play);
  return () => {
    play.holdings = holdings;
    for (const { record, fields } of saved) Object.assign(record, fields);
    for (const { list, length } of lists) if (list.length !== length) list.length = length;
    play.action = null;
    play.hasBriefUses = true;
    play.answered = null;
    play.cascade = null;
    if (play.log) play.log.events.length = 0;
  };
}

function changes(record: object, origin: object | undefined): string {
  let text = "";
  for (const field in record) {
    const value = (record as Fields)[field];
    if (value !== (origin as Fields | undefined)?.[field])
      text += `${field}=${typeof value === "object" ? JSON.stringify(value) : value},`;
  }
  return text;
}

/** How a state differs from the one that it came from. Two states with the same key play alike. */
export function keyOf(state: State, origin: State): string {
  let key = state.active ? changes(state.active, origin.active ?? undefined) : "";
  for (const name of LISTS) {
    for (const [index, record] of state[name].entries()) key += `${changes(record, origin[name][index])};`;
    key += "|";
  }
  const { sides, models, terrain, objectives, active } = origin;
  return key + changes({ ...state, sides, models, terrain, objectives, active }, origin);
}
