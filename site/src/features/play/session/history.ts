import { attempt, type Mark, type Session } from "./session.ts";
import { describeStep } from "./step-words.ts";

/** The tap that Undo would take back. A save from elsewhere has no marks, and goes back an action at a time. */
function lastMark({ game, marks, bots }: Session): (Pick<Mark, "actions" | "counted"> & { label: string }) | null {
  const { history, state, rules } = game;
  const mark = marks.at(-1) ?? (bots.length === 0 && history.length > 0 ? { actions: history.length - 1 } : null);
  if (!mark) return null;
  const action = history.slice(mark.actions, mark.actions + 1);
  return { label: describeStep({ ...state, active: null }, rules, action), ...mark };
}

export function undoLabel(session: Session): string | undefined {
  return lastMark(session)?.label;
}

export function redoLabel({ undone }: Session): string | undefined {
  return undone.at(-1)?.mark.label;
}

/** Takes back the last tap and all that followed it. Null where the game cannot go back. */
export function undoStep(session: Session): Session | null {
  const { game, marks, undone } = session;
  const mark = lastMark(session);
  if (!mark) return null;
  const actions = game.history.slice(mark.actions);
  for (const _ of actions) if (!game.undo()) return null;
  const events = game.events.length;
  return {
    ...session,
    marks: marks.slice(0, -1),
    undone: [...undone, { mark: { ...mark, events }, actions }],
    freshFrom: events,
  };
}

export function redoStep(session: Session): Session | null {
  const { game, marks, undone } = session;
  const last = undone.at(-1);
  if (!last || last.mark.actions !== game.history.length || attempt(game, ...last.actions)) return null;
  return { ...session, marks: [...marks, last.mark], undone: undone.slice(0, -1), freshFrom: last.mark.events };
}
