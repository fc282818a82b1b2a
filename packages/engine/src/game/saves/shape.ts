import * as v from "valibot";
import { array, boolean, nullable, number, optional, picklist, strictObject, string } from "valibot";
import { actionSchema, orderSchema } from "../../actions/schema.ts";
import { cardSchema } from "../../cards/schema.ts";
import { descriptionSchema } from "../../effects/description-schema.ts";
import { setupEntries } from "../../setup/setup.ts";
import { terrainTags, trait, unitType } from "../../state/schema-parts.ts";

// The shape of a save in the current format. It is written out apart from the engine's state, so that a change to that
// state fails to compile in positions.ts. Whatever is added here is optional; any other change needs a migration.

const count = v.pipe(number(), v.integer(), v.minValue(0));
const faces = array(count);
const ids = array(string());
const point = v.strictTuple([number(), number()]);
const rect = v.strictTuple([number(), number(), number(), number()]);
const maybeId = optional(nullable(string()));
const maybePoint = optional(nullable(point));
const flag = optional(boolean());

/** Some clauses can be played only where they were given, such as a bar on approaching the giver. */
const asGiven = (gives: unknown): unknown => [{ when: "round-start", effects: [{ do: "grant", gives, lasts: {} }] }];
const clauses = v.custom(
  (given) => [given, asGiven(given)].some((each) => v.is(descriptionSchema, { clauses: each })),
  "These are not clauses that the engine can play.",
);
const effect = v.looseObject({ rule: string(), kind: string(), amount: number(), gives: optional(clauses) });

const model = strictObject({
  id: string(),
  name: string(),
  side: string(),
  card: cardSchema,
  quality: number(),
  radius: number(),
  status: optional(picklist(["in-play", "reserve", "captured", "extracted", "removed"])),
  morale: optional(picklist(["steady", "shaken", "panicked"])),
  hidden: flag,
  activated: flag,
  at: maybePoint,
  elevation: optional(number()),
  contacts: optional(ids),
  inside: optional(ids),
  effects: optional(array(effect)),
  spent: optional(
    array(v.looseObject({ rule: string(), until: picklist(["activation", "any-activation", "round", "game"]) })),
  ),
  recovering: flag,
  haunt: flag,
  revealedIn: optional(nullable(count)),
  corroded: optional(array(cardSchema)),
  heldBy: maybeId,
});

const piece = strictObject({
  id: string(),
  name: string(),
  is: terrainTags,
  shape: nullable(v.looseObject({})),
  height: optional(number()),
  quality: optional(nullable(number())),
  rules: optional(v.looseObject({ climb: optional(picklist(["action", "impossible"])), ruins: optional(terrainTags) })),
  gained: optional(array(strictObject({ trait, round: count, lastRound: optional(number()), thyr: flag }))),
  patch: flag,
  rituals: optional(count),
});

const objective = strictObject({
  id: string(),
  name: string(),
  kind: picklist(["marker", "cargo", "crystal", "device", "dynamo"]),
  radius: number(),
  status: optional(picklist(["in-play", "extracted", "destroyed"])),
  at: maybePoint,
  elevation: optional(number()),
  controller: maybeId,
  contested: flag,
  heldBy: maybeId,
  burn: optional(picklist(["dormant", "feeding", "burning", "wrecked", "fallout", "spent"])),
  burnedBy: maybeId,
  rules: optional(v.looseObject({ needsType: optional(unitType) })),
});

const side = strictObject({
  id: string(),
  name: string(),
  edge: picklist(["north", "south", "west", "east"]),
  zone: rect,
  monsters: boolean(),
  spareParts: number(),
  points: number(),
  withdrew: boolean(),
});

const active = strictObject({
  model: string(),
  moveLeft: number(),
  rests: optional(array(strictObject({ inches: number(), wading: nullable(number()), movement: number() }))),
  moved: boolean(),
  attacked: boolean(),
  rootedBy: nullable(string()),
  disengaging: boolean(),
  resumable: boolean(),
  beganChoking: boolean(),
  charged: ids,
});

const result = strictObject({
  winner: nullable(string()),
  partial: boolean(),
  reason: picklist(["last-round", "last-side", "points", "objective", "withdrawal", "no-models"]),
  rounds: count,
  sides: array(
    v.looseObject({
      id: string(),
      name: string(),
      victoryPoints: number(),
      crystals: count,
      withdrew: boolean(),
      lost: array(cardSchema),
      survivors: array(cardSchema),
    }),
  ),
});

const state = strictObject({
  round: count,
  turn: string(),
  first: string(),
  board: nullable(rect),
  sides: array(side),
  models: array(model),
  terrain: array(piece),
  objectives: array(objective),
  activation: strictObject({
    phase: picklist(["idle", "starting", "ready", "moving", "ending"]),
    waiting: boolean(),
    actionsLeft: number(),
  }),
  active: nullable(active),
  victory: setupEntries.victory,
  options: setupEntries.options,
  schedule: setupEntries.schedule,
  result: nullable(result),
  meleeThisRound: boolean(),
  ending: boolean(),
  created: count,
});

const question = {
  kind: picklist(["pick", "move", "place", "dice", "question", "select"]),
  rule: string(),
  model: optional(string()),
  prompt: string(),
};

const choice = v.looseObject({
  ...question,
  side: string(),
  options: array(v.looseObject({ id: string(), label: string(), path: optional(array(point)) })),
});

const opening = strictObject({ type: v.literal("open"), deployment: picklist(["auto", "choose", "done"]) });

const position = strictObject({
  state,
  random: v.strictTuple([number(), number(), number(), number()]),
  waiting: optional(
    strictObject({
      choice,
      before: state,
      action: v.union([opening, actionSchema], "This is not an action."),
      answers: array(
        strictObject({
          asked: nullable(strictObject(question)),
          answer: strictObject({ option: optional(string()), options: optional(ids), path: optional(array(point)) }),
        }),
      ),
      faces,
      rolled: count,
      corrections: optional(
        array(strictObject({ order: orderSchema, at: picklist(["answers", "faces"]), after: count })),
      ),
    }),
  ),
});

export const savedGameSchema = strictObject({
  /** Checked when they are restored, and only if they are not the built-in ones. */
  rules: v.looseObject({}),
  dice: picklist(["seeded", "manual", "custom"]),
  /** The setup is read only by undo, which checks it. */
  start: v.lazy((start) =>
    typeof start === "object" && start !== null && "setup" in start
      ? strictObject({ setup: v.looseObject({}), seed: v.union([string(), number()]), faces })
      : position,
  ),
  history: array(strictObject({ action: actionSchema, faces: optional(faces), events: count })),
  events: array(v.looseObject({ type: string(), text: string(), rule: string() })),
  position,
});

export type SavedGame = v.InferOutput<typeof savedGameSchema>;
export type SavedPosition = SavedGame["position"];
export type SavedState = SavedPosition["state"];
