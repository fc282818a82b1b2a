import { publishedAs } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { faces, orderSchema } from "../actions/schema.ts";
import { setupEntries } from "../setup/setup.ts";
import {
  amount,
  LIMITS,
  listOf,
  modifier,
  name,
  oneOf,
  point,
  recordOf,
  terrainTags,
  text,
} from "../state/schema-parts.ts";

const flag = v.optional(v.boolean());
const maybeName = v.optional(name);
const nameOrNone = v.optional(v.nullable(name));

/** What a step may expect of each kind of thing. */
export const expectations = {
  model: v.strictObject({
    quality: v.optional(amount),
    morale: v.optional(oneOf(["steady", "shaken", "panicked"])),
    removed: flag,
    at: v.optional(point),
    status: v.optional(oneOf(["in-play", "reserve", "captured", "extracted", "removed"])),
    side: maybeName,
    hidden: flag,
    pinned: flag,
    poisoned: flag,
    exposed: flag,
    defense: v.optional(amount),
    abilities: v.optional(listOf(name)),
    elevation: v.optional(v.number()),
  }),
  terrain: v.strictObject({ is: v.optional(terrainTags), quality: v.optional(v.nullable(amount)), removed: flag }),
  objective: v.strictObject({
    status: v.optional(oneOf(["in-play", "extracted", "destroyed"])),
    at: v.optional(point),
    controller: nameOrNone,
    contested: flag,
    heldBy: nameOrNone,
    burn: v.optional(oneOf(["dormant", "burning", "wrecked", "spent"])),
  }),
  side: v.strictObject({ points: v.optional(modifier), spareParts: v.optional(amount) }),
  game: v.strictObject({
    round: v.optional(amount),
    turn: maybeName,
    actionsLeft: v.optional(amount),
    haunts: v.optional(amount),
    over: flag,
    winner: nameOrNone,
  }),
};

/** Which of those applies is known only once the id has been looked up. */
const expected = publishedAs(recordOf(v.string(), v.unknown()), () => v.union(Object.values(expectations)));

export const VERBS = [
  "start",
  "activate",
  "move",
  "continue",
  "attack",
  "use",
  "interact",
  "deposit",
  "repair",
  "befriend",
  "reveal",
  "extract",
  "withdraw",
  "warden",
  "end",
] as const;

const stepSchema = v.strictObject({
  start: v.optional(v.literal("game")),
  activate: maybeName,
  move: v.optional(point),
  continue: v.optional(point),
  attack: maybeName,
  use: maybeName,
  interact: maybeName,
  deposit: maybeName,
  repair: maybeName,
  befriend: maybeName,
  reveal: maybeName,
  extract: v.optional(v.literal(true)),
  withdraw: maybeName,
  warden: v.optional(orderSchema),
  end: v.optional(oneOf(["activation"])),
  via: v.optional(listOf(point)),
  with: v.optional(oneOf(["melee", "ranged"])),
  target: maybeName,
  to: v.optional(point),
  dice: v.optional(faces),
  choose: v.optional(listOf(name)),
  refused: v.optional(v.union([v.boolean(), name])),
  expect: v.optional(recordOf(name, expected)),
  note: v.optional(text),
});

const { deployment: _deployment, ...tableEntries } = setupEntries;

export const exampleSchema = v.strictObject({
  title: v.pipe(text, v.nonEmpty("An example needs a title.")),
  rulings: v.optional(recordOf(name, name)),
  ...tableEntries,
  steps: v.pipe(listOf(stepSchema, LIMITS.models), v.minLength(1, "An example needs a step.")),
});

export type Example = v.InferOutput<typeof exampleSchema>;
export type ExampleStep = Example["steps"][number];
