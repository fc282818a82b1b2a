import { useMemo } from "preact/hooks";
import { useTabState } from "../forces/use-tab-state.ts";
import { readSession, type Session } from "./session.ts";

/** What Undo and Redo lead to, the nearest last. */
export interface Steps {
  readonly past: readonly Session[];
  readonly future: readonly Session[];
}

const MOST_UNDOS = 40;
const NO_STEPS: Steps = { past: [], future: [] };

/** All that a step can change. The settings stay as they are. */
export const playOf = ({ id, mission, log, draft }: Session): Partial<Session> => ({ id, mission, log, draft });

function readSteps(text: string, present: Session): Steps {
  try {
    const { at, past, future } = JSON.parse(text) as Record<"past" | "future", unknown[]> & { at: unknown };
    // Steps belong to one position, which another tab may since have left.
    if (JSON.stringify(playOf(readSession(at))) !== JSON.stringify(playOf(readSession(present)))) return NO_STEPS;
    return { past: past.map(readSession), future: future.map(readSession) };
  } catch {
    return NO_STEPS;
  }
}

/** The steps on either side of a session. This tab keeps them, through a reload too. */
export function useSteps(present: Session): [Steps, (at: Session, steps: Steps) => void] {
  const [text, setText] = useTabState("mission-steps", "");
  return [
    useMemo(() => readSteps(text, present), [text, present.id, present.mission, present.log, present.draft]),
    (at, { past, future }) => setText(JSON.stringify({ at, past: past.slice(-MOST_UNDOS), future })),
  ];
}
