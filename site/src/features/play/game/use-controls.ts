import type { Refusal } from "coffin-canyon";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { redoStep, undoLabel, undoStep } from "../session/history.ts";
import { type Session, type Step, takeStep } from "../session/session.ts";

export interface GameProps {
  readonly session: Session;
  readonly keep: (session: Session) => void;
  readonly onPlayAgain: () => void;
  /** For the menu: the other way to play, a new game, export and import. */
  readonly keeping: ComponentChildren;
}

export type Objection = Pick<Refusal, "message" | "rule">;

export interface Controls {
  /** Why the last tap did nothing. */
  readonly objection: Objection | null;
  /** What the last tap took back, if it was Undo. */
  readonly takenBack: string | undefined;
  readonly object: (objection: Objection | null) => void;
  readonly run: (step: Step, counted?: boolean) => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

const NO_WAY_BACK = "This game was saved by another release, so what came before the save cannot be taken back.";
const NO_WAY_ON = "The game has changed since, so that cannot be done again.";

export function useControls({ session, keep }: GameProps): Controls {
  const [objection, object] = useState<Objection | null>(null);
  const [takenBack, setTakenBack] = useState<string>();
  function settle(next: Session | Objection, undone?: string): void {
    object("game" in next ? null : next);
    setTakenBack("game" in next ? undone : undefined);
    if ("game" in next) keep(next);
  }
  return {
    objection,
    takenBack,
    object,
    run: (step, counted) => settle(takeStep(session, step, counted)),
    undo() {
      const label = undoLabel(session);
      settle(undoStep(session) ?? { message: NO_WAY_BACK }, label);
    },
    redo: () => settle(redoStep(session) ?? { message: NO_WAY_ON }),
  };
}
