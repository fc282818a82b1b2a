import type { TraitId } from "@coffin-canyon/definitions/ids";
import type { Card } from "../cards/card.ts";
import type { Point } from "../geometry/points.ts";
import type { Rect, Shape } from "../geometry/shapes.ts";

/** A model is in exactly one of these states. */
export type Morale = "steady" | "shaken" | "panicked";

/** Where a model is in the game. */
export type ModelStatus = "in-play" | "reserve" | "captured" | "extracted" | "removed";

/** What a terrain piece can be: a category or a Terrain Trait. `solid` blocks sight. */
export type TerrainTag = "difficult" | "impassable" | "solid" | "cover" | TraitId;

/** A board edge. North is y = 0 and west is x = 0. */
export type Edge = "north" | "south" | "west" | "east";

/** Something that lingers on a model. */
export interface EffectView {
  /** The key of the rule that put it there. */
  readonly rule: string;
  readonly kind:
    | "dice"
    | "chosen-dice"
    | "movement"
    | "borrowed-quality"
    | "pinned"
    | "poisoned"
    | "exposed"
    | "granted";
  /** Dice, inches, Quality or damage, by kind. A `granted` effect is whatever its rule says, and has none. */
  readonly amount: number;
  /** The status that it is, such as `suppressed`. */
  readonly status?: string;
}

/** A model as it stands. */
export interface ModelView {
  readonly id: string;
  readonly name: string;
  /** A side's id, or `neutral`. */
  readonly side: string;
  readonly card: Card;
  readonly quality: number;
  readonly status: ModelStatus;
  readonly morale: Morale;
  readonly hidden: boolean;
  /** Whether it has activated this round. */
  readonly activated: boolean;
  /** The centre of its base. Null at a real table, and before it is placed. */
  readonly at: Point | null;
  readonly radius: number;
  readonly elevation: number;
  /** At a real table, the ids of the models that it touches. */
  readonly contacts: readonly string[];
  /** At a real table, the ids of the terrain that it stands in. */
  readonly inside: readonly string[];
  readonly effects: readonly EffectView[];
  /** Limited rules that it has used, by key. `left` counts the uses that remain, and `part` names one clause of the rule. */
  readonly spent: readonly { readonly rule: string; readonly left?: number; readonly part?: string }[];
}

/** A terrain piece as it stands. */
export interface TerrainView {
  readonly id: string;
  readonly name: string;
  readonly is: readonly TerrainTag[];
  /** Null at a real table. */
  readonly shape: Shape | null;
  /** Inches above the table. */
  readonly height: number;
  /** What is left of a building's Quality. Null for terrain that attacks cannot destroy. */
  readonly quality: number | null;
}

/** Crystals and cargo can be carried; devices and Dynamos can be Thyrburned; markers can only be claimed. */
export type ObjectiveKind = "marker" | "cargo" | "crystal" | "device" | "dynamo";

/** The state of a device in the Thyrburn machine. */
export type BurnState = "dormant" | "feeding" | "burning" | "wrecked" | "fallout" | "spent";

/** An objective as it stands. */
export interface ObjectiveView {
  readonly id: string;
  readonly name: string;
  readonly kind: ObjectiveKind;
  readonly status: "in-play" | "extracted" | "destroyed";
  readonly at: Point | null;
  readonly radius: number;
  /** The side that controls it. */
  readonly controller: string | null;
  readonly contested: boolean;
  /** The model, device or terrain piece that holds it. */
  readonly heldBy: string | null;
  readonly burn: BurnState;
}

/** A side as it stands. */
export interface SideView {
  readonly id: string;
  readonly name: string;
  readonly edge: Edge;
  /** Its deployment zone. */
  readonly zone: Rect;
  readonly points: number;
  readonly spareParts: number;
  readonly withdrew: boolean;
}

/** The state of the activation machine. */
export interface ActivationState {
  readonly phase: "idle" | "starting" | "ready" | "moving" | "ending";
  /** Whether a choice holds it up. */
  readonly waiting: boolean;
  readonly actionsLeft: number;
}

/** One way to earn Victory Points. */
export interface Scoring {
  /**
   * `control`: each objective held. `carrying`: each objective carried. `survived`: each model left. Those three count
   * at the time `when`. `destroyed`, `extracted`, `ritual`, `deposit` and `thyrburn` count as they happen.
   */
  readonly for: "control" | "carrying" | "survived" | "destroyed" | "extracted" | "ritual" | "deposit" | "thyrburn";
  readonly points: number;
  /** The only side that scores it. */
  readonly side?: string;
  /** The only models, objectives or terrain that count, by id. */
  readonly only?: readonly string[];
  /** At the game's end, unless given. */
  readonly when?: "round-end" | "game-end";
  /** Whether a contested objective counts for nobody. */
  readonly uncontested?: boolean;
  /** Whether scoring it ends the game with that activation, or in the last round with the round. */
  readonly endsGame?: boolean;
}

/** How a game ends and who wins it. */
export interface Victory {
  /** The last round, which is played out in full. */
  readonly rounds?: number;
  readonly scoring?: readonly Scoring[];
  /** A side that has this many points at the end of a round ends the game. */
  readonly pointsToWin?: number;
  /** A lead smaller than this is a partial victory. */
  readonly margin?: number;
  /** What being the last side left does. By default it `wins`, or with `scoring` the game `plays-on`. */
  readonly lastSide?: "wins" | "plays-on";
}

/** How a game ended. */
export interface GameResult {
  /** Null for a draw. */
  readonly winner: string | null;
  readonly partial: boolean;
  readonly reason: "last-round" | "last-side" | "points" | "objective" | "withdrawal" | "no-models";
  readonly rounds: number;
  readonly sides: readonly {
    readonly id: string;
    readonly name: string;
    readonly victoryPoints: number;
    /** Thyr crystals carried off the table or still in hand. */
    readonly crystals: number;
    readonly withdrew: boolean;
    readonly lost: readonly Card[];
    readonly survivors: readonly Card[];
  }[];
}

/** A game as it stands, as plain data. */
export interface GameView {
  /** 0 during deployment. */
  readonly round: number;
  /** The side whose turn it is to activate a model. */
  readonly turn: string;
  /** Null at a real table. */
  readonly board: Rect | null;
  readonly sides: readonly SideView[];
  readonly models: readonly ModelView[];
  readonly terrain: readonly TerrainView[];
  readonly objectives: readonly ObjectiveView[];
  readonly activation: ActivationState;
  /** The model that is activating, and the inches left from its Move. */
  readonly active: { readonly model: string; readonly moveLeft: number } | null;
  readonly victory: Victory;
  readonly result: GameResult | null;
}
