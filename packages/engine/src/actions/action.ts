import type { TraitId } from "@coffin-canyon/definitions/ids";
import type { Point } from "../geometry/points.ts";
import type { Rect } from "../geometry/shapes.ts";
import type { Answer } from "../play/choices.ts";
import type { TerrainTag } from "../state/view.ts";
import type { Correction } from "./correction.ts";

/** Something that the Game Warden or the scenario does. Orders also correct the record of a real table. */
export type WardenOrder =
  | Correction
  | { readonly do: "end-round" }
  | { readonly do: "add-trait" | "remove-trait"; readonly terrain: string; readonly trait: TraitId }
  | { readonly do: "collapse"; readonly terrain: string }
  | { readonly do: "add-terrain"; readonly name: string; readonly is: readonly TerrainTag[]; readonly rect?: Rect }
  | { readonly do: "add-crystal"; readonly at?: Point }
  | { readonly do: "destroy"; readonly objective: string }
  | { readonly do: "haunt"; readonly at?: Point }
  | { readonly do: "trigger"; readonly name: string }
  | { readonly do: "damage" | "restore"; readonly model: string; readonly amount: number }
  | {
      readonly do: "test-morale" | "shake" | "calm" | "pin" | "expose" | "unexpose" | "capture" | "release";
      readonly model: string;
    }
  | { readonly do: "place"; readonly model: string; readonly at?: Point }
  | { readonly do: "award"; readonly side: string; readonly points: number }
  | { readonly do: "announce"; readonly text: string };

/** A new Move action, or with `continue-move` the inches left from an earlier one. A real table gives no path. */
export interface MoveAction {
  readonly type: "move" | "continue-move";
  /** The waypoints after the start. */
  readonly path?: readonly Point[];
}

/** An attack on a model or a building: melee in contact and ranged otherwise, unless `with` says which. */
export interface AttackAction {
  readonly type: "attack";
  readonly target: string;
  readonly with?: "melee" | "ranged";
}

/** Uses an ability. `target` is a model, terrain piece or objective; `at` is a point. */
export interface UseAction {
  readonly type: "use";
  readonly ability: string;
  readonly target?: string;
  readonly at?: Point;
}

/** Claims, picks up or puts down an objective, or frees or captures a model. `deposit` puts a crystal on a device. */
export interface InteractAction {
  readonly type: "interact";
  readonly target: string;
  readonly deposit?: boolean;
}

/** Anything that a player or the Game Warden can do. */
export type Action = (
  | { readonly type: "activate" | "reveal"; readonly model: string }
  | MoveAction
  | AttackAction
  | UseAction
  | InteractAction
  | { readonly type: "repair" | "befriend"; readonly target: string }
  | { readonly type: "extract" | "end" }
  | { readonly type: "withdraw"; readonly side: string }
  | { readonly type: "warden"; readonly order: WardenOrder }
  | ({ readonly type: "choose" } & Answer)
) & {
  /** The faces of the dice that this action rolls, in order, in place of the game's own dice. */
  readonly dice?: readonly number[];
};
