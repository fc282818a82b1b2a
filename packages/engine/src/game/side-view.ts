import type { GameEvent } from "../play/events.ts";
import { byId, type State } from "../state/state.ts";

/** The state without the Hidden models of other sides, and without what would give them away. */
export function viewFor(state: State, side: string): State {
  const unseen = state.models.filter((model) => model.hidden && model.side !== side);
  if (unseen.length === 0) return state;
  const isSeen = (id: string | null | undefined): boolean => !byId(unseen, id);
  return {
    ...state,
    models: state.models
      .filter(({ id, heldBy }) => isSeen(id) && isSeen(heldBy))
      .map((model) => (model.contacts.every(isSeen) ? model : { ...model, contacts: model.contacts.filter(isSeen) })),
    objectives: state.objectives.map((objective) =>
      isSeen(objective.heldBy) ? objective : { ...objective, at: null },
    ),
    active: isSeen(state.active?.model) ? state.active : null,
  };
}

export function eventsFor(events: readonly GameEvent[], side: string): GameEvent[] {
  return events.filter(({ secret }) => secret === undefined || secret === side);
}
