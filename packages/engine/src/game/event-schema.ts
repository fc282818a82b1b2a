import * as v from "valibot";
import { array, boolean, literal, nullable, number, object, optional, picklist, string } from "valibot";
import type { GameEvent } from "../play/events.ts";

// Only published, as JSON Schema. Its objects are open, since later releases may add keys.

/** Keys that every kind of event may have, and its own. */
function eventOf<const Types extends readonly [string, ...string[]], Own extends v.ObjectEntries>(
  types: Types,
  own: Own,
) {
  return object({
    type: picklist(types),
    text: string(),
    ...citation,
    model: optional(string()),
    secret: optional(string()),
    changes: optional(array(change)),
    ...own,
  });
}

const point = v.strictTuple([number(), number()]);
const faces = array(number());
const citation = { rule: string(), ruling: optional(string()) };
const lines = array(object({ ...citation, label: string(), amount: number(), withheld: optional(string()) }));
const change = object({
  of: picklist(["model", "terrain", "objective", "side"]),
  id: string(),
  set: object({}),
  gone: optional(literal(true)),
});

const schema = v.variant("type", [
  eventOf(["round"], { round: number() }),
  eventOf(["activation-began", "activation-ended", "removed", "reminder", "called-off", "changed"], {}),
  eventOf(["placed", "revealed"], { at: optional(nullable(point)) }),
  eventOf(["moved"], { from: optional(nullable(point)), path: array(point) }),
  eventOf(["roll"], {
    purpose: picklist(["attack", "morale", "terrain", "ability", "action"]),
    pool: lines,
    thrown: faces,
    faces,
    successes: number(),
  }),
  eventOf(["dice"], { faces }),
  eventOf(["attack"], { target: string(), hit: boolean(), successes: lines, defense: lines, damage: lines }),
  eventOf(["quality"], { from: number(), to: number() }),
  eventOf(["morale"], { morale: picklist(["steady", "shaken", "panicked"]) }),
  eventOf(["terrain"], { terrain: string(), is: array(string()) }),
  eventOf(["objective"], {
    objective: string(),
    what: optional(
      picklist(["appeared", "claimed", "picked-up", "deposited", "dropped", "moved", "burned", "destroyed"]),
    ),
  }),
  eventOf(["fallout"], { total: number(), provisional: boolean() }),
  eventOf(["score"], { side: string(), points: number() }),
  eventOf(["game-over"], {
    winner: optional(nullable(string())),
    reason: optional(picklist(["last-round", "last-side", "points", "objective", "withdrawal", "no-models"])),
  }),
  eventOf(["rule"], {
    declared: optional(picklist(["melee", "ranged", "use", "repair", "befriend", "withdraw"])),
    targets: optional(array(string())),
    at: optional(point),
  }),
]);

type Described = v.InferOutput<typeof schema>["type"];

/** A new type of event fails to compile here until it has been described. */
export const eventSchema: GameEvent["type"] extends Described ? v.GenericSchema : never = schema;
