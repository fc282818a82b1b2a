import { type Seed, seedRandom } from "@coffin-canyon/dice";
import { atPath, InputError, parseData } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { type Board, readBoard } from "../board/board.ts";
import { countsFor, enemyTypesOf, findEnemyType, type GraveRobbers } from "../robbers.ts";
import { MOST_COFFINS, rulesOf, type WithRules } from "../rules/rules.ts";
import { listOf, nameSchema, wholeNumber } from "../schema-parts.ts";

/** Where a mission stands. `laying` lasts until no Coffin of the newest stash can fall. */
export type Stage =
  "set-up" | "exploring" | "laying" | "growing-dread" | "epic-threat" | "final-fight" | "won" | "failed";

/** A whole mission as plain data. Store it as JSON, and bring it back with {@link readMission}. */
export interface Mission {
  /** Tells a stored mission from other JSON. */
  readonly format: "grave-coffins-mission";
  /** The version of the stored format. */
  readonly version: 1;
  /** Decides which actions are open. */
  readonly stage: Stage;
  /** How many Heroes play. */
  readonly heroes: number;
  /** The Enemy Types that the group owns. */
  readonly owned: readonly string[];
  /** Null until Set Up has chosen them. */
  readonly robbers: GraveRobbers | null;
  /** One Room for each Clue found, in order. */
  readonly rooms: readonly Board[];
  /** Every Coffin placed so far, smashed or not. */
  readonly coffinsPlaced: number;
  /** What each Hero earns, once the mission is won. */
  readonly reward: { readonly gold: number; readonly xp: number } | null;
  /** What follows the Heroes into the next mission, once this one is failed. */
  readonly carryOver: GraveRobbers | null;
  /** The state of the mission's own dice. */
  readonly random: readonly [number, number, number, number];
  /** What the site's companion adds to an export, such as its log. Play passes it on unread. */
  readonly companion?: unknown;
}

/** Who plays a mission, and with what. */
export interface MissionSetup {
  /** How many Heroes play. */
  readonly heroes: number;
  /** The Enemy Types that the group owns. All of the table by default. */
  readonly owned?: readonly string[];
  /** The `carryOver` of the failed mission before this one. */
  readonly carried?: GraveRobbers | null;
  /** Any text or number. The same seed and actions give the same mission. */
  readonly seed?: Seed;
}

const FORMAT = "grave-coffins-mission";
const VERSION = 1;
const STAGES: readonly Stage[] = [
  "set-up",
  "exploring",
  "laying",
  "growing-dread",
  "epic-threat",
  "final-fight",
  "won",
  "failed",
];

const robbersSchema = v.strictObject({ enemyType: nameSchema, eliteAbilities: wholeNumber(0, 100) });
const setupSchema = v.strictObject({
  heroes: v.number("Give the number of Heroes."),
  owned: v.optional(listOf(nameSchema, 1000)),
  carried: v.nullish(robbersSchema),
  seed: v.optional(v.union([v.string(), v.number()]), 0),
});

export function missionFrom(data: unknown, options: WithRules): Mission {
  const rules = rulesOf(options);
  const { heroes, owned, carried, seed } = parseData(setupSchema, data, "bad-mission");
  atPath(["heroes"], () => countsFor(rules, heroes));
  const names = owned?.map((name, at) => atPath(["owned", at], () => findEnemyType(rules, name)));
  const robbers = carried && {
    ...carried,
    enemyType: atPath(["carried", "enemyType"], () => findEnemyType(rules, carried.enemyType)),
  };
  return {
    format: FORMAT,
    version: VERSION,
    stage: "set-up",
    heroes,
    owned: [...new Set(names ?? enemyTypesOf(rules))],
    robbers: robbers ?? null,
    rooms: [],
    coffinsPlaced: 0,
    reward: null,
    carryOver: null,
    random: seedRandom(seed),
  };
}

/** A mission waiting for its Set Up roll. Play it with {@link advanceMission}. */
export function createMission(setup: MissionSetup, options: WithRules = {}): Mission {
  return missionFrom(setup, options);
}

const word = wholeNumber(-(2 ** 31), 2 ** 31 - 1);
const missionSchema = v.strictObject({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  stage: v.picklist(STAGES),
  heroes: wholeNumber(0, 999),
  owned: listOf(nameSchema, 1000),
  robbers: v.nullable(robbersSchema),
  rooms: listOf(v.unknown(), MOST_COFFINS),
  coffinsPlaced: wholeNumber(0, MOST_COFFINS ** 2),
  reward: v.nullable(v.strictObject({ gold: v.number(), xp: v.number() })),
  carryOver: v.nullable(robbersSchema),
  random: v.strictTuple([word, word, word, word]),
  companion: v.optional(v.unknown()),
});

function contradiction({ stage, robbers, rooms, reward, carryOver }: Mission): string | undefined {
  if (stage !== "set-up" && !robbers) return "has no Grave Robbers";
  if (stage === "set-up" && rooms.length > 0) return "has Rooms already";
  if (!["set-up", "exploring", "failed"].includes(stage) && rooms.length === 0) return "has no Room";
  if ((stage === "won") !== (reward !== null)) return reward ? "has a Reward" : "has no Reward";
  if ((stage === "failed") !== (carryOver !== null)) return carryOver ? "carries Enemies over" : "carries nothing over";
  return undefined;
}

/**
 * Checks a stored mission, after `JSON.parse`.
 *
 * @throws InputError `not-a-mission`, `newer-version` or `damaged-mission`.
 */
export function readMission(data: unknown): Mission {
  if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) {
    throw new InputError("not-a-mission", "This is not a saved Grave Coffins mission.");
  }
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), data)) {
    const reason = `This mission was saved in a newer format (version ${data.version}). Update coffin-canyon to open it.`;
    throw new InputError("newer-version", reason);
  }
  try {
    const stored = parseData(missionSchema, data, "damaged-mission");
    const mission = { ...stored, rooms: stored.rooms.map((room, at) => atPath(["rooms", at], () => readBoard(room))) };
    const fault = contradiction(mission);
    if (fault)
      throw new InputError("damaged-mission", `It is at "${mission.stage}", yet ${fault}.`, { path: ["stage"] });
    return mission;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError("damaged-mission", `The saved mission is damaged. ${error.reason}`, error.place);
  }
}
