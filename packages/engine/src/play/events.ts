import type { Point } from "../geometry/points.ts";
import type { GameResult, ModelView, Morale, ObjectiveView, SideView, TerrainTag, TerrainView } from "../state/view.ts";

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

/** What became of an objective. `burned` is any step of a Thyrburn. */
export type ObjectiveChange =
  "appeared" | "claimed" | "picked-up" | "deposited" | "dropped" | "moved" | "burned" | "destroyed";

/**
 * The new values of something on the table. Of a thing that is new, or has come out of hiding, `set` holds all that is
 * needed to draw it. A model's `activated` and `spent` are not told.
 */
export type Change = { readonly id: string } & (
  | { readonly of: "model"; readonly set: Partial<ModelView> }
  | { readonly of: "terrain"; readonly set: Partial<TerrainView>; readonly gone?: true }
  | { readonly of: "objective"; readonly set: Partial<ObjectiveView> }
  | { readonly of: "side"; readonly set: Partial<SideView> }
);

/** What a model or a side has set out to do, before any die is rolled. */
export type Declaration = "melee" | "ranged" | "use" | "repair" | "befriend" | "withdraw";

/** What a `rule` event is aimed at, where it is aimed at anything. */
export interface Aiming {
  readonly declared?: Declaration;
  /** The ids of models, terrain, objectives or sides. */
  readonly targets?: readonly string[];
  readonly at?: Point;
}

/**
 * The part of an event that depends on its type. A game always fills in `at`, `from`, `what`, `winner` and `reason`;
 * they are missing only from the events of a worked example, or of a save in format 1.
 */
export type EventDetail =
  | { readonly type: "round"; readonly round: number }
  | { readonly type: "activation-began" | "activation-ended" | "removed" }
  | { readonly type: "placed" | "revealed"; readonly at?: Point | null }
  | { readonly type: "moved"; readonly from?: Point | null; readonly path: readonly Point[] }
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
  | { readonly type: "objective"; readonly objective: string; readonly what?: ObjectiveChange }
  | { readonly type: "fallout"; readonly total: number; readonly provisional: boolean }
  | { readonly type: "score"; readonly side: string; readonly points: number }
  | { readonly type: "game-over"; readonly winner?: string | null; readonly reason?: GameResult["reason"] }
  | ({ readonly type: "rule" } & Aiming)
  | { readonly type: "reminder" | "called-off" | "changed" };

/** Something that happened, in words and as data. Later releases may add types. */
export type GameEvent = EventDetail &
  Citation & {
    readonly text: string;
    /** The model that it is about. */
    readonly model?: string;
    /** The only side that may see it, since it is about a Hidden model. */
    readonly secret?: string;
    /** What has changed on the table since the event before, statuses included. */
    readonly changes?: readonly Change[];
  };

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function counted(count: number, one: string, many: string): string {
  return `${count} ${Math.abs(count) === 1 ? one : many}`;
}
