import type { TraitId, UnitTypeId } from "@coffin-canyon/definitions/ids";
import type { Clause, Duration, UsageLimit } from "@coffin-canyon/rulebook/core";
import type { WardenOrder } from "../actions/action.ts";
import type { Card } from "../cards/card.ts";
import type { Point } from "../geometry/points.ts";
import { NONE, sharedText } from "./uniform.ts";
import type { EffectView, GameView, ModelView, ObjectiveView, SideView, TerrainTag, TerrainView } from "./view.ts";

// Records change in place, but whatever they hold is replaced whole. So a copy one level deep is a snapshot.
export type Mutable<View> = { -readonly [Key in keyof View]: View[Key] };

export const NEUTRAL = "neutral";
/** The side of the model that stands for a building while it is attacked. */
export const WALL = "";

/** The rolls that a dice effect waits for. It is used up by the first, except for `always`. */
export type EffectTrigger = "attack" | "melee" | "ranged" | "morale" | "action" | "roll" | "always";

export interface Effect extends EffectView {
  readonly on?: EffectTrigger;
  readonly until?: Duration["until"];
  /** The activation that it waits for has begun. */
  readonly due?: boolean;
  /** The clauses that it gives its model. */
  readonly gives?: readonly Clause[];
  /** The roll or Action that those clauses wait for, and whether that is under way. */
  readonly next?: Duration["next"];
  readonly live?: boolean;
  /** Which of its rule's effects it is, where the rule has several. */
  readonly part?: number;
  readonly stacks?: boolean;
  readonly source?: string;
  /** Shown in place of the rule's name. */
  readonly label?: string;
}

/** `any-activation` lapses when anyone's activation begins; `activation` only when the model's own does. */
export type LimitSpan = UsageLimit | "any-activation";

/** A limited rule that a model has used. */
export interface Use {
  readonly rule: string;
  readonly until: LimitSpan;
  /** The uses that it still has, if any. */
  readonly left?: number;
  /** The clause that was used, where that has a limit of its own. */
  readonly part?: string;
}

export interface Model extends Mutable<ModelView> {
  effects: readonly Effect[];
  spent: readonly Use[];
  /** Whether it began this activation Shaken or Panicked. */
  recovering: boolean;
  haunt: boolean;
  /** The round in which it came out of hiding, until its next attack. */
  revealedIn: number | null;
  /** Its earlier cards, one for each Corrode that Repair can undo. */
  corroded: readonly Card[];
  /** The model that transports it as a prisoner. */
  heldBy: string | null;
}

/** What a scenario may say about a terrain piece. */
export interface TerrainRules {
  /** `action`: climbing it takes a whole Move action. `impossible`: it is Impassable vertically. */
  readonly climb?: "action" | "impossible";
  readonly flammable?: boolean;
  readonly defense?: number;
  readonly collapseDamage?: number;
  /** What it is after it collapses or is destroyed. */
  readonly ruins?: readonly TerrainTag[];
  /** At the end of a round in which it burns, fire spreads to terrain within this many inches. */
  readonly spreads?: number;
  /** What it is after a full round of burning. Without it, it burns on. */
  readonly burnsTo?: readonly TerrainTag[];
}

export interface Piece extends Mutable<TerrainView> {
  rules: TerrainRules;
  /** Traits gained in play: when, for how long, and whether Thyr caused them. */
  gained: readonly {
    readonly trait: TraitId;
    readonly round: number;
    readonly lastRound?: number;
    readonly thyr?: boolean;
  }[];
  /** A patch of ground that an ability made, which goes with its last trait. */
  patch: boolean;
  rituals: number;
}

/** What a scenario may say about an objective. */
export interface ObjectiveRules {
  /** The Successes that an Interact must roll. Without it, there is no roll. */
  readonly successes?: number;
  readonly needsType?: UnitTypeId;
  /** Whether an Interact spends a carried crystal. */
  readonly needsCrystal?: boolean;
  /** Added to the carrier's Movement and to its rolls. */
  readonly carrierMove?: number;
  readonly carrierDice?: number;
}

export interface Objective extends Mutable<ObjectiveView> {
  elevation: number;
  rules: ObjectiveRules;
  burnedBy: string | null;
}

export interface Side extends Mutable<SideView> {
  monsters: boolean;
}

/** What is left of one Move. */
export interface Rest {
  readonly inches: number;
  /** The inches that it may still go in the Difficult ground in which it stopped. */
  readonly wading: number | null;
  /** The model's Movement when this was worked out. */
  readonly movement: number;
}

/** What has happened in the current activation. */
export interface Active {
  model: string;
  moveLeft: number;
  /** `moveLeft`, Move by Move. Without it, all of that is left of one. */
  rests?: readonly Rest[];
  moved: boolean;
  attacked: boolean;
  /** The rule that has given up this activation's movement. */
  rootedBy: string | null;
  disengaging: boolean;
  /** Whether another action has followed the Move, so that its leftover inches are worth listing. */
  resumable: boolean;
  beganChoking: boolean;
  charged: readonly string[];
}

/** The things that the rulebook leaves to the scenario. All are off unless given. */
export interface ScenarioOptions {
  /** Fear spreads from a model that is destroyed or Panics. */
  readonly cascade?: boolean;
  /** Further things that call for a Morale test. */
  readonly moraleTriggers?: readonly ("burning" | "haunted" | "leader-lost" | "fallout")[];
  /** Tainted ground turns Haunted after this many rounds or Rituals, or on a Thyrburn. */
  readonly taintToHaunt?: { readonly rounds?: number; readonly rituals?: number; readonly thyrburn?: boolean };
  /** A model may carry objectives off its own edge. */
  readonly extraction?: boolean;
  /** An Interact captures a touching enemy of this Quality or less. */
  readonly captureAt?: number;
  /** What a Sonic hit also does, such as Deafened: dice on the target's next Action. */
  readonly sonic?: { readonly name: string; readonly dice: number };
  /** Points for a side that withdraws, for each model that it saves. */
  readonly withdrawalPoints?: number;
}

/** Something that the scenario does at the start of a round. */
export interface ScheduledOrder {
  readonly round: number;
  readonly order: WardenOrder;
}

export interface State extends Mutable<GameView> {
  sides: Side[];
  models: Model[];
  terrain: Piece[];
  objectives: Objective[];
  active: Active | null;
  first: string;
  meleeThisRound: boolean;
  /** A scoring that ends the game has happened. */
  ending: boolean;
  options: ScenarioOptions;
  schedule: readonly ScheduledOrder[];
  /** Counts what play has added, to name it. */
  created: number;
}

/** Something round that distances are measured from. */
export interface Spot {
  readonly id: string;
  readonly name: string;
  readonly at: Point | null;
  readonly radius: number;
  readonly elevation: number;
}

export { cloneState, copyModel } from "./copies.ts";

/** {@link byId} for models alone, which keeps the search that every action makes quick. */
export function modelById({ models }: State, id: string): Model | undefined {
  for (const model of models) if (model.id === id) return model;
  return undefined;
}

/** Where the active model was last found. It is looked for several times in each action. */
let activePlace = 0;

export function activeModel({ active, models }: State): Model | undefined {
  if (!active) return undefined;
  if (activePlace < models.length && (models[activePlace] as Model).id === active.model) return models[activePlace];
  for (activePlace = 0; activePlace < models.length; activePlace++)
    if ((models[activePlace] as Model).id === active.model) return models[activePlace];
  return undefined;
}

export function byId<Item extends { readonly id: string }>(items: readonly Item[], id: unknown): Item | undefined {
  for (const item of items) if (item.id === id) return item;
  return undefined;
}

export function inPlay(model: ModelView): boolean {
  return model.status === "in-play";
}

/** In play and not Hidden: able to be targeted, and to affect its neighbours. */
export function inSight(model: ModelView): boolean {
  return model.status === "in-play" && !model.hidden;
}

/** Whether the model's side knows nothing of the other. Whatever plans for a model leaves such models out. */
export function isUnseenBy(other: Model, model: Model): boolean {
  return other.hidden && other.side !== model.side;
}

export function areEnemies(one: Model, other: Model): boolean {
  return one.side !== other.side || one.haunt !== other.haunt;
}

export function areFriends(one: Model, other: Model): boolean {
  return one !== other && !areEnemies(one, other);
}

/** The record of the activation, if it is this model's. */
export function activationOf(state: State, model: Model): Active | null {
  return state.active?.model === model.id ? state.active : null;
}

export function nameIn({ models, terrain, objectives }: State, id: string): string {
  return (byId(models, id) ?? byId(terrain, id) ?? byId(objectives, id))?.name ?? id;
}

/** An id that nothing in the game has yet. */
export function freshId(state: State, stem: string): string {
  const id = sharedText(`${stem}-${++state.created}`);
  return (byId(state.models, id) ?? byId(state.terrain, id) ?? byId(state.objectives, id)) ? freshId(state, stem) : id;
}

export function newActive(model: Model, beganChoking: boolean): Active {
  return {
    model: model.id,
    moveLeft: 0,
    rests: NONE,
    moved: false,
    attacked: false,
    rootedBy: null,
    disengaging: false,
    resumable: false,
    beganChoking,
    charged: NONE,
  };
}

export function newModel(id: string, side: string, card: Card, defaultBase: number): Model {
  return {
    id,
    name: card.name ?? id,
    side,
    card,
    quality: card.quality,
    status: "in-play",
    morale: "steady",
    hidden: false,
    activated: false,
    at: null,
    radius: (card.base ?? defaultBase) / 2,
    elevation: 0,
    contacts: NONE,
    inside: NONE,
    effects: NONE,
    spent: NONE,
    recovering: false,
    haunt: false,
    revealedIn: null,
    corroded: NONE,
    heldBy: null,
  };
}
