import { publishedAs } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { orderSchema } from "../actions/schema.ts";
import type { Card } from "../cards/card.ts";
import { cardDetails, cardSchema } from "../cards/schema.ts";
import type { Deployment } from "../flow/opening.ts";
import type { Point } from "../geometry/points.ts";
import type { Rect } from "../geometry/shapes.ts";
import {
  amount,
  inches,
  LIMITS,
  listOf,
  modifier,
  name,
  oneOf,
  point,
  positive,
  recordOf,
  rect,
  terrainTags,
  unitType,
} from "../state/schema-parts.ts";
import type { ObjectiveRules, ScenarioOptions, ScheduledOrder, TerrainRules } from "../state/state.ts";
import type { Edge, Morale, ObjectiveKind, TerrainTag, Victory } from "../state/view.ts";

/** What card notation has no room for, such as a Ritual's effect. */
export type CardDetails = Omit<Card, "quality" | "defense" | "move" | "range" | "types" | "abilities" | "flags">;

/** A model at the start of a game. */
export interface ModelSetup {
  /** A side's id, or `neutral`. */
  readonly side: string;
  /** A card, or card notation such as `Q3 D1 Dodge`. */
  readonly card: Card | string;
  /** Laid over the card. */
  readonly details?: CardDetails;
  /** The centre of its base. Without it, the model deploys in its side's zone. */
  readonly at?: Point;
  readonly quality?: number;
  readonly morale?: Morale;
  readonly status?: "in-play" | "reserve" | "captured";
  readonly hidden?: boolean;
  readonly exposed?: boolean;
  /** At a real table: the models that it starts in contact with, and the terrain that it starts in. */
  readonly contacts?: readonly string[];
  readonly inside?: readonly string[];
}

/** A terrain piece. On a board it needs a `rect` or a `polygon`. */
export interface TerrainSetup extends TerrainRules {
  readonly id: string;
  readonly name?: string;
  readonly is: readonly TerrainTag[];
  readonly rect?: Rect;
  readonly polygon?: readonly Point[];
  readonly height?: number;
  /** Makes it a building that attacks can destroy. */
  readonly quality?: number;
}

/** An objective. On a board it needs `at` or `heldBy`. */
export interface ObjectiveSetup extends ObjectiveRules {
  readonly id: string;
  readonly name?: string;
  readonly kind: ObjectiveKind;
  readonly at?: Point;
  readonly base?: number;
  readonly controller?: string;
  /** The model, device or terrain piece that holds it. */
  readonly heldBy?: string;
}

/** A side. Sides take turns in the order that they are listed. */
export interface SideSetup {
  readonly id: string;
  readonly name?: string;
  /** Monster Factions activate first. */
  readonly monsters?: boolean;
  readonly edge?: Edge;
  readonly zone?: Rect;
  readonly spareParts?: number;
}

/** Everything on the table at the start, as plain data. */
export interface GameSetup {
  /** The models, by id. */
  readonly models: Readonly<Record<string, ModelSetup>>;
  /** Without it, the sides are those of the models, in the order first met. */
  readonly sides?: readonly SideSetup[];
  /** Width and height in inches, or `table` to play with no coordinates and answer questions instead. */
  readonly board?: readonly [width: number, height: number] | "table";
  readonly terrain?: readonly TerrainSetup[];
  readonly objectives?: readonly ObjectiveSetup[];
  /** The side that activates first, in place of the rule for it. */
  readonly first?: string;
  /** `auto` unless given. */
  readonly deployment?: Deployment;
  /** Without it, the last side with a model wins. */
  readonly victory?: Victory;
  readonly options?: ScenarioOptions;
  readonly schedule?: readonly ScheduledOrder[];
}

const flag = v.optional(v.boolean());
const ids = v.optional(listOf(name, LIMITS.models));
const length = v.pipe(inches, v.minValue(1));

export const modelSchema = v.strictObject({
  side: name,
  card: publishedAs(
    v.lazy((card) =>
      typeof card === "object" && card !== null ? cardSchema : v.string("A card is text such as Q3 D1 Dodge."),
    ),
    () => v.union([v.string(), cardSchema]),
  ),
  details: v.optional(v.strictObject(cardDetails)),
  at: v.optional(point),
  quality: v.optional(positive),
  morale: v.optional(oneOf(["steady", "shaken", "panicked"])),
  status: v.optional(oneOf(["in-play", "reserve", "captured"])),
  hidden: flag,
  exposed: flag,
  contacts: ids,
  inside: ids,
});

const terrainSchema = v.strictObject({
  id: name,
  name: v.optional(name),
  is: terrainTags,
  rect: v.optional(rect),
  polygon: v.optional(v.pipe(listOf(point), v.minLength(3, "A polygon needs three corners or more."))),
  height: v.optional(inches),
  quality: v.optional(positive),
  defense: v.optional(amount),
  climb: v.optional(oneOf(["action", "impossible"])),
  flammable: flag,
  collapseDamage: v.optional(amount),
  ruins: v.optional(terrainTags),
  spreads: v.optional(inches),
  burnsTo: v.optional(terrainTags),
});

const objectiveSchema = v.strictObject({
  id: name,
  name: v.optional(name),
  kind: oneOf(["marker", "cargo", "crystal", "device", "dynamo"]),
  at: v.optional(point),
  base: v.optional(inches),
  controller: v.optional(name),
  heldBy: v.optional(name),
  successes: v.optional(positive),
  needsType: v.optional(unitType),
  needsCrystal: flag,
  carrierMove: v.optional(modifier),
  carrierDice: v.optional(modifier),
});

export const sideSchema = v.strictObject({
  id: name,
  name: v.optional(name),
  monsters: flag,
  edge: v.optional(oneOf(["north", "south", "west", "east"])),
  zone: v.optional(rect),
  spareParts: v.optional(amount),
});

const victorySchema = v.strictObject({
  rounds: v.optional(positive),
  pointsToWin: v.optional(positive),
  margin: v.optional(amount),
  lastSide: v.optional(oneOf(["wins", "plays-on"])),
  scoring: v.optional(
    listOf(
      v.strictObject({
        for: oneOf(["control", "carrying", "survived", "destroyed", "extracted", "ritual", "deposit", "thyrburn"]),
        points: modifier,
        side: v.optional(name),
        only: ids,
        when: v.optional(oneOf(["round-end", "game-end"])),
        uncontested: flag,
        endsGame: flag,
      }),
    ),
  ),
});

const optionsSchema = v.strictObject({
  cascade: flag,
  moraleTriggers: v.optional(listOf(oneOf(["burning", "haunted", "leader-lost", "fallout"]))),
  taintToHaunt: v.optional(
    v.strictObject({ rounds: v.optional(positive), rituals: v.optional(positive), thyrburn: flag }),
  ),
  extraction: flag,
  captureAt: v.optional(positive),
  sonic: v.optional(v.strictObject({ name, dice: modifier })),
  withdrawalPoints: v.optional(amount),
});

export const setupEntries = {
  models: recordOf(name, modelSchema, {
    least: 1,
    most: LIMITS.models,
    tooFew: "A game needs a model.",
    tooMany: "A game may have 1,000 models at most.",
  }),
  sides: v.optional(listOf(sideSchema)),
  board: v.optional(
    v.union([v.literal("table"), v.strictTuple([length, length])], 'The board is [width, height] or "table".'),
  ),
  terrain: v.optional(listOf(terrainSchema, LIMITS.pieces)),
  objectives: v.optional(listOf(objectiveSchema, LIMITS.pieces)),
  first: v.optional(name),
  deployment: v.optional(oneOf(["auto", "choose", "done"])),
  victory: v.optional(victorySchema),
  options: v.optional(optionsSchema),
  schedule: v.optional(listOf(v.strictObject({ round: positive, order: orderSchema }))),
};

export const setupSchema: v.GenericSchema<unknown, GameSetup> = v.strictObject(setupEntries);
