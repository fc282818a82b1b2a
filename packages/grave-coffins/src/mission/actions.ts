import { atPath, didYouMean, InputError, parseData } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { type BoardInput, readBoard } from "../board/board.ts";
import { resultsSchema, type Search } from "../board/scavenging.ts";
import { type Direction, directionNamed, type Space } from "../board/space.ts";
import type { EnemySize } from "../robbers.ts";
import { listOf, nameSchema, wholeNumber } from "../schema-parts.ts";

/** What is printed on an Epic Threat card of the base game. */
export interface EpicThreatCard {
  /** The Enemy Types that it names. */
  readonly enemies: readonly string[];
  /** How many Low, Med or High Threat cards it calls for. */
  readonly threatCards?: number;
}

/** Something that happens at the table. `dice` lists the faces that the players rolled; without it the mission rolls. */
export type MissionAction = { readonly dice?: readonly number[] } & (
  | { readonly type: "set-up" }
  | ({ readonly type: "threat" } & EnemySize)
  | {
      readonly type: "clue";
      readonly board: BoardInput;
      readonly centre?: Space;
      readonly bounce?: readonly Direction[];
    }
  | { readonly type: "lay"; readonly coffin: number; readonly direction: Direction }
  | { readonly type: "lay-all" }
  | ({ readonly type: "scavenge"; readonly room?: number } & Search)
  | { readonly type: "reveal-dread" }
  | ({ readonly type: "epic-threat"; readonly card: EpicThreatCard } & Partial<EnemySize>)
  | { readonly type: "enemies-defeated" }
  | { readonly type: "fail" }
);

export type ActionType = MissionAction["type"];
export type ActionOf<Type extends ActionType> = Extract<MissionAction, { type: Type }>;

export const facesSchema = listOf(wholeNumber(1, 1000), 2000);
export const idSchema = wholeNumber(1, 10_000);
const directionSchema = v.pipe(
  v.string(),
  v.transform((name) => directionNamed(name) ?? name),
  v.custom<Direction>(
    (name) => directionNamed(String(name)) !== undefined,
    (issue) => `${issue.received} is no direction. Write north, east, south or west.`,
  ),
);
export const placeFields = { centre: v.optional(v.string()), bounce: v.optional(listOf(directionSchema, 1000)) };
export const layFields = { coffin: idSchema, direction: directionSchema };
export const searchFields = { coffin: idSchema, from: v.string(), results: resultsSchema };

const count = v.optional(v.union([v.number(), v.string()]));
const large = v.boolean("Say whether the Grave Robbers are Large: true or false.");
const board = v.pipe(
  v.unknown(),
  v.transform((data) => atPath(["board"], () => readBoard(data))),
);
const card = v.strictObject({ enemies: listOf(nameSchema, 20), threatCards: v.optional(wholeNumber(0, 20)) });

function action<const Type extends ActionType, const Entries extends v.ObjectEntries>(type: Type, entries: Entries) {
  return v.strictObject({ type: v.literal(type), dice: v.optional(facesSchema), ...entries });
}

const SCHEMAS: { readonly [Type in ActionType]: v.GenericSchema<unknown, ActionOf<Type>> } = {
  "set-up": action("set-up", {}),
  threat: action("threat", { large, count }),
  clue: action("clue", { board, ...placeFields }),
  lay: action("lay", layFields),
  "lay-all": action("lay-all", {}),
  scavenge: action("scavenge", { ...searchFields, room: v.optional(idSchema) }),
  "reveal-dread": action("reveal-dread", {}),
  "epic-threat": action("epic-threat", { card, large: v.optional(large), count }),
  "enemies-defeated": action("enemies-defeated", {}),
  fail: action("fail", {}),
};

export const actionTypes = Object.keys(SCHEMAS) as ActionType[];

export function readAction(data: unknown): MissionAction {
  const { type: typed } = parseData(v.object({ type: v.string() }, "An action needs a type."), data, "bad-action");
  const type = actionTypes.find((each) => each === typed);
  if (type) return parseData<v.GenericSchema<unknown, MissionAction>>(SCHEMAS[type], data, "bad-action");
  throw new InputError("bad-action", `Unknown action "${typed}".${didYouMean(typed, actionTypes)}`, { path: ["type"] });
}
