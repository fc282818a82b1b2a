import { type CanyonStateId, canyonStateIds, type GameModeId, gameModeIds } from "@coffin-canyon/definitions/ids";
import { InputError } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import {
  type GameSetup,
  type ModelSetup,
  modelSchema,
  type SideSetup,
  setupEntries,
  sideSchema,
} from "../setup/setup.ts";
import { LIMITS, listOf, name, oneOf, parseData, text } from "../state/schema-parts.ts";

const VERSION = 1;
const MOST_SIDES = 8;

/** One line of a force: a model, or several alike. */
export interface ScenarioUnit extends Omit<ModelSetup, "side"> {
  /** The model's id. With a `count` above 1, the models are `ID-1`, `ID-2` and so on. */
  readonly id: string;
  readonly name?: string;
  readonly count?: number;
  /** Whether it stays when the side's force is replaced. So does any model that the scenario names elsewhere. */
  readonly stays?: boolean;
}

/** A side of a scenario, with the force that it plays unless it is given another. */
export interface ScenarioSide extends SideSetup {
  /** What this side is trying to do, in a sentence or two. */
  readonly goal?: string;
  readonly force: readonly ScenarioUnit[];
}

/** A scenario, as plain data. {@link scenarioSetup} turns it into the setup of a game. */
export interface Scenario extends Omit<GameSetup, "models" | "sides"> {
  /** The version of this format. */
  readonly version: 1;
  readonly id: string;
  readonly name: string;
  readonly mode: GameModeId;
  readonly description?: string;
  /** Who made it. */
  readonly credit?: string;
  /** The Canyon State that it is set in. */
  readonly state?: CanyonStateId;
  /** What the players should bear in mind, such as the effects of the State. A game begins by announcing them. */
  readonly reminders?: readonly string[];
  readonly sides: readonly ScenarioSide[];
  /** Models that belong to no side. */
  readonly neutrals?: readonly ScenarioUnit[];
}

const { side: _side, ...modelEntries } = modelSchema.entries;
const { models: _models, sides: _sides, ...tableEntries } = setupEntries;

const units = listOf(
  v.strictObject({
    id: name,
    name: v.optional(name),
    count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LIMITS.models))),
    stays: v.optional(v.boolean()),
    ...modelEntries,
  }),
  LIMITS.models,
);

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.strictObject({
  $schema: v.optional(v.string()),
  version: v.literal(VERSION, `The version must be the number ${VERSION}.`),
  id: name,
  name,
  mode: oneOf(gameModeIds),
  description: v.optional(text),
  credit: v.optional(text),
  state: v.optional(oneOf(canyonStateIds)),
  reminders: v.optional(listOf(text)),
  sides: v.pipe(
    v.array(v.strictObject({ ...sideSchema.entries, goal: v.optional(text), force: units })),
    v.minLength(2, "A scenario needs two sides or more."),
    v.maxLength(MOST_SIDES, `A scenario may have ${MOST_SIDES} sides at most.`),
  ),
  neutrals: v.optional(units),
  ...tableEntries,
});

/** Checks the shape of a scenario, and nothing that depends on the rules. */
export function parseScenario(data: unknown): Scenario {
  if (typeof data !== "object" || data === null || !("sides" in data || "mode" in data)) {
    throw new InputError("not-a-scenario", "This is not a scenario, which has a version, id, name, mode and sides.");
  }
  if ("version" in data && typeof data.version === "number" && data.version > VERSION) {
    const reason = `This scenario is of version ${data.version}, and this release reads version ${VERSION}. Update coffin-canyon.`;
    throw new InputError("newer-scenario", reason, { path: ["version"] });
  }
  return parseData(scenarioSchema, data, "bad-scenario");
}
