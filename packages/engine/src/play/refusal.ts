/** Why an action is not legal. Later releases may add codes. */
export type RefusalCode =
  | "malformed"
  | "game-over"
  | "choice-pending"
  | "no-choice-pending"
  | "bad-answer"
  | "wrong-dice"
  | "unknown-id"
  | "not-your-turn"
  | "already-activated"
  | "activation-in-progress"
  | "no-activation"
  | "no-actions-left"
  | "not-in-play"
  | "cannot-move"
  | "too-far"
  | "blocked"
  | "off-board"
  | "overlap"
  | "bad-target"
  | "out-of-range"
  | "no-line-of-sight"
  | "no-weapon"
  | "no-such-ability"
  | "not-automated"
  | "already-used"
  | "requirement-unmet";

/** The reason that an action was refused. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
  /** The key of the rule that forbids it. */
  readonly rule?: string;
}

export function refusal(code: RefusalCode, message: string, rule?: string): Refusal {
  return rule ? { code, message, rule } : { code, message };
}

/** Thrown when an answer to a choice is not legal. The game stays at that choice. */
export class BadAnswer extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal) {
    super(reason.message);
    this.refusal = reason;
  }
}
