import type { Point } from "../geometry/points.ts";
import type { Morale, TerrainTag } from "../state/view.ts";

/** The rule behind something, and the ruling where this project had to settle it. */
export interface Citation {
  /** The rule's key. */
  readonly rule: string;
  /** A ruling's id. A ruling is this project's reading, never the author's rule. */
  readonly ruling?: string;
}

/** One line of a sum: dice in a pool, points of Defense, or points of damage. */
export interface Line extends Citation {
  readonly label: string;
  /** 0 where it did not apply. */
  readonly amount: number;
  /** Why it did not apply. */
  readonly withheld?: string;
}

/** What a Quality roll is for. */
export type RollPurpose = "attack" | "morale" | "terrain" | "ability" | "action";

/** The part of an event that depends on its type. */
export type EventDetail =
  | { readonly type: "round"; readonly round: number }
  | { readonly type: "activation-began" | "activation-ended" | "removed" | "placed" | "revealed" }
  | { readonly type: "moved"; readonly path: readonly Point[] }
  | {
      readonly type: "roll";
      readonly purpose: RollPurpose;
      readonly pool: readonly Line[];
      /** The dice as first thrown. */
      readonly thrown: readonly number[];
      /** The dice as they lie after re-rolls and discards. */
      readonly faces: readonly number[];
      readonly successes: number;
    }
  | { readonly type: "dice"; readonly faces: readonly number[] }
  | {
      readonly type: "attack";
      readonly target: string;
      readonly hit: boolean;
      readonly successes: readonly Line[];
      readonly defense: readonly Line[];
      readonly damage: readonly Line[];
    }
  | { readonly type: "quality"; readonly from: number; readonly to: number }
  | { readonly type: "morale"; readonly morale: Morale }
  | { readonly type: "terrain"; readonly terrain: string; readonly is: readonly TerrainTag[] }
  | { readonly type: "objective"; readonly objective: string }
  | { readonly type: "fallout"; readonly total: number; readonly provisional: boolean }
  | { readonly type: "score"; readonly side: string; readonly points: number }
  | { readonly type: "rule" | "reminder" | "called-off" | "game-over" };

/** Something that happened, in words and as data. Later releases may add types. */
export type GameEvent = EventDetail &
  Citation & {
    readonly text: string;
    /** The model that it is about. */
    readonly model?: string;
    /** The only side that may see it, since it is about a Hidden model. */
    readonly secret?: string;
  };

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${Math.abs(count) === 1 ? one : many}`;
}
