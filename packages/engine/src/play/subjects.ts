import type { Point } from "../geometry/points.ts";
import type { Model, Piece } from "../state/state.ts";
import type { Citation, RollPurpose } from "./events.ts";

// The things under way that rules are asked about.

export type AttackKind = "melee" | "ranged";

/** An attack on one model. The fields from `successes` on are filled in as it is rolled. */
export interface Attack {
  readonly kind: AttackKind;
  readonly attacker: Model;
  target: Model;
  readonly reaction: boolean;
  readonly charge: boolean;
  readonly firstMeleeOfRound: boolean;
  /** The round in which the attacker came out of hiding, if it has not attacked in melee since. */
  readonly revealedIn: number | null;
  blast: boolean;
  /** The rule that gives the target Cover for this attack alone. */
  coverFrom: string | null;
  successes: number;
  defense: number;
  faces: readonly number[];
  damage: number;
  isRolled: boolean;
  isOver: boolean;
  /** Whether the attacker has attacked before in this activation. */
  readonly isRepeat: boolean;
  /** Moves and other effects that wait until the attack is over. */
  readonly afterwards: (() => void)[];
}

/** A Quality roll. Hooks see it before the dice are thrown, and again before each re-roll. */
export interface Roll {
  readonly model: Model;
  readonly purpose: RollPurpose;
  readonly attack: Attack | null;
  /** The key of the rule that calls for it. */
  readonly rule: string;
  faces: number[];
  /** The places of the dice that have been rolled again. */
  rerolled: readonly number[];
  successes: number;
}

/** A loss of Quality. Every cause but `attack` is automatic damage. */
export interface Loss {
  readonly model: Model;
  /** Less whatever has been prevented. */
  amount: number;
  readonly cause: "attack" | "automatic" | "terrain" | "follow-up";
  readonly cite: Citation;
  readonly source?: Model | undefined;
  readonly attack?: Attack;
  /** Set by a rule that keeps the model from being destroyed. */
  survival?: { readonly quality: number; readonly cite: Citation };
}

/** `move` is the model's own choice, `free` is granted by an ability, `forced` is a push or pull. */
export type Gait = "move" | "free" | "flight" | "forced";

/** A movement that has just ended. */
export interface Movement {
  readonly model: Model;
  readonly gait: Gait;
  /** 0 at a real table. */
  readonly inches: number;
  readonly from: Point | null;
  /** The terrain that it moved in, and each piece that it entered, in order and as often as it did. */
  readonly passed: readonly Piece[];
  readonly entered: readonly Piece[];
  /** The smaller models that it went through. */
  readonly trampled: readonly Model[];
}
