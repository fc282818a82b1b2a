import type { Model, Objective, Piece } from "../state/state.ts";
import type { Scoring } from "../state/view.ts";
import type { Choice } from "./choices.ts";
import type { Play } from "./play.ts";

/** An action that a scenario may give points for, at some place. */
export interface Errand {
  readonly scores: Exclude<Scoring["for"], "control">;
  /** The terrain to stand in, or the objectives to touch. */
  readonly sites: (play: Play, self: Model) => readonly (Piece | Objective)[];
  /** How many crystals the model must bring. */
  readonly crystals: (self: Model) => number;
}

/** What a bot is told of a rule that is played by code. A description needs none: a bot reads it. */
export interface Hint {
  /** The id of the option to take in one of the rule's choices. */
  readonly answer: (choice: Choice, self: Model) => string | undefined;
}
