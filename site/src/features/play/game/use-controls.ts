import type { Refusal } from "coffin-canyon";
import { useState } from "preact/hooks";
import { type Session, type Step, takeStep, undoStep } from "../session.ts";

export interface GameProps {
  readonly session: Session;
  readonly keep: (session: Session) => void;
  readonly onNewGame: () => void;
}

export type Objection = Pick<Refusal, "message" | "rule">;

export interface Controls {
  /** Why the last tap did nothing. */
  readonly objection: Objection | null;
  readonly object: (objection: Objection | null) => void;
  readonly run: (step: Step) => void;
  readonly undo: () => void;
}

const NO_WAY_BACK = "This game was saved by another release, so what came before the save cannot be taken back.";

export function useControls({ session, keep }: GameProps): Controls {
  const [objection, object] = useState<Objection | null>(null);
  function settle(next: Session | Objection): void {
    object("game" in next ? null : next);
    if ("game" in next) keep(next);
  }
  return {
    objection,
    object,
    run: (step) => settle(takeStep(session, step)),
    undo: () => settle(undoStep(session) ?? { message: NO_WAY_BACK }),
  };
}
