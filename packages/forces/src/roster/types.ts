import type { Card, Reminder } from "@coffin-canyon/engine";
import type { FactionUnit, Question, Warning } from "../faction/types.ts";

/** One line of a roster: a `unit` of the faction with its options, or a `card` in card notation. */
export interface RosterPick {
  readonly unit?: string;
  readonly variant?: string;
  readonly upgrades?: readonly string[];
  readonly card?: string;
  /** Abilities to add, as in `Armored(2)`. They cost nothing. A name that the rules lack becomes a tag. */
  readonly abilities?: readonly string[];
  /** What to call these models. */
  readonly name?: string;
  /** The cost of one model given as `card`. */
  readonly cost?: number;
  /** How many models. One, unless given. */
  readonly count?: number;
}

/** What a player chooses. */
export interface RosterPlan {
  readonly name?: string;
  /** The points to spend. None, or 0, sets no budget. */
  readonly budget?: number | null;
  readonly picks: readonly RosterPick[];
  /** The figure chosen for each of the roster's `questions`, by its id. */
  readonly answers?: Readonly<Record<string, number>>;
}

/** A pick with the card that it comes to. */
export interface RosterEntry {
  readonly pick: RosterPick;
  readonly unit?: FactionUnit;
  readonly card: Card;
  readonly count: number;
  /** The cost of all its models. */
  readonly cost: number;
}

/** A way in which a roster breaks its budget or a unit's limit. */
export interface RosterProblem {
  readonly code: "over-budget" | "too-many" | "scenario-only";
  readonly message: string;
}

/** A force, costed and checked. */
export interface Roster {
  readonly name: string;
  readonly faction: string | null;
  readonly budget: number | null;
  readonly cost: number;
  readonly entries: readonly RosterEntry[];
  /** One card for each model, ready for a game. */
  readonly cards: readonly Card[];
  /** Empty when the roster is legal. */
  readonly problems: readonly RosterProblem[];
  readonly warnings: readonly Warning[];
  /** The doubtful figures of its variants and upgrades. */
  readonly questions?: readonly Question[];
  /** The rules of its faction. */
  readonly features?: readonly Reminder[];
}
