import {
  type Board,
  type BoardInput,
  createBoard,
  type LogEntry,
  type Mission,
  readMission,
} from "coffin-canyon/grave-coffins";
import { messageOf } from "../../lib/files.ts";
import { createStore } from "../../lib/storage.ts";
import { newId } from "../forces/saved-texts.ts";
import { SHAPES } from "./tiles.ts";

/** All that the companion keeps of one mission. */
export interface Session {
  readonly id: string;
  readonly mission: Mission | null;
  /** What each action did, the newest last. */
  readonly log: readonly (readonly LogEntry[])[];
  /** The Map Tile being drawn for the next Clue. */
  readonly draft: Board;
  readonly large: boolean;
  /** The players' count for the illegible cell. */
  readonly count: string;
  /** How many faces the Bounce diagram is turned from the ruling's. */
  readonly bounceTurn: number;
}

export const EMPTY_ROOM = createBoard({ tile: SHAPES.Square });

/** A session before Set Up. What the group has read from its own books carries on from the one before. */
export function newSession(before?: Session): Session {
  const { count = "", bounceTurn = 0 } = before ?? {};
  return { id: newId(), mission: null, log: [], draft: EMPTY_ROOM, large: false, count, bounceTurn };
}

function isLogEntry(entry: Partial<LogEntry> | null): boolean {
  return typeof entry?.text === "string" && typeof (entry.ruling ?? "") === "string";
}

export function readSession(data: unknown): Session {
  const { id, mission, log, draft, large, count, bounceTurn } = data as Record<keyof Session, unknown>;
  if (!Array.isArray(log) || !log.every((events) => Array.isArray(events) && events.every(isLogEntry))) {
    throw new Error("Its log is damaged.");
  }
  return {
    id: String(id),
    mission: mission === null ? null : readMission(mission),
    log,
    draft: createBoard(draft as BoardInput),
    large: large === true,
    count: typeof count === "string" ? count : "",
    bounceTurn: Number.isInteger(bounceTurn) ? Math.abs(Number(bounceTurn)) : 0,
  };
}

/** Every mission, the one played last first. Version 1 held a single one, without an id. */
export const sessionStore = createStore<readonly Session[]>({
  name: "grave-coffins",
  version: 2,
  parse(data, version) {
    const sessions = version === 1 ? [{ ...(data as object), id: "first" }] : data;
    if (!Array.isArray(sessions)) throw new Error("It is not a list of missions.");
    return sessions.map(readSession);
  },
});

const EXPORT_VERSION = 1;

/** A mission file that also holds the log, the Room being drawn and the settings. */
export function exported({ id: _, mission, ...rest }: Session): string {
  return JSON.stringify({ ...mission, companion: { version: EXPORT_VERSION, ...rest } }, null, 2);
}

export function imported(text: string, fileName: string): Session {
  try {
    const { companion, ...mission } = readMission(JSON.parse(text));
    const rest = (companion ?? {}) as { readonly version?: number };
    if ((rest.version ?? 0) > EXPORT_VERSION) throw new Error("This was exported by a newer version of this site.");
    return readSession({ ...newSession(), ...rest, id: newId(), mission });
  } catch (error) {
    const cause = error instanceof SyntaxError ? "This is damaged, or is not a saved mission." : messageOf(error);
    throw new Error(`${fileName}: ${cause}`);
  }
}
