import {
  type Board,
  type BoardInput,
  createBoard,
  type LogEntry,
  type Mission,
  readMission,
} from "coffin-canyon/grave-coffins";
import { createStore } from "../../lib/storage.ts";
import { SHAPES } from "./tiles.ts";

/** All that the companion keeps between visits. */
export interface Session {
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

export const NEW_SESSION: Session = {
  mission: null,
  log: [],
  draft: createBoard({ tile: SHAPES.Square }),
  large: false,
  count: "",
  bounceTurn: 0,
};

function isLogEntry(entry: Partial<LogEntry> | null): boolean {
  return typeof entry?.text === "string" && typeof (entry.ruling ?? "") === "string";
}

function parse(data: unknown): Session {
  const { mission, log, draft, large, count, bounceTurn } = data as Record<keyof Session, unknown>;
  if (!Array.isArray(log) || !log.every((events) => Array.isArray(events) && events.every(isLogEntry))) {
    throw new Error("Its log is damaged.");
  }
  return {
    mission: mission === null ? null : readMission(mission),
    log,
    draft: createBoard(draft as BoardInput),
    large: large === true,
    count: typeof count === "string" ? count : "",
    bounceTurn: Number.isInteger(bounceTurn) ? Math.abs(Number(bounceTurn)) : 0,
  };
}

export const sessionStore = createStore({ name: "grave-coffins", version: 1, parse });
