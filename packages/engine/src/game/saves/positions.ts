import type { Model, Objective, Piece, State } from "../../state/state.ts";
import type { Frame, Pending } from "../frames.ts";
import { isEqual } from "../sharing.ts";
import type { SavedPosition, SavedState } from "./shape.ts";

type Saved<List extends "models" | "terrain" | "objectives"> = SavedState[List][number];

/** A value for each field that a save may leave out. These are part of the format, and never change. */
type Usual<Live, Stored> = {
  [Key in keyof Stored & keyof Live as undefined extends Stored[Key] ? Key : never]: Live[Key];
};

const MODEL = {
  status: "in-play",
  morale: "steady",
  hidden: false,
  activated: false,
  at: null,
  elevation: 0,
  contacts: [],
  inside: [],
  effects: [],
  spent: [],
  recovering: false,
  haunt: false,
  revealedIn: null,
  corroded: [],
  heldBy: null,
} satisfies Usual<Model, Saved<"models">>;

const PIECE = { height: 0, quality: null, rules: {}, gained: [], patch: false, rituals: 0 } satisfies Usual<
  Piece,
  Saved<"terrain">
>;

const OBJECTIVE = {
  status: "in-play",
  at: null,
  elevation: 0,
  controller: null,
  contested: false,
  heldBy: null,
  burn: "dormant",
  burnedBy: null,
  rules: {},
} satisfies Usual<Objective, Saved<"objectives">>;

/** Compiles only while the save has a place for each of the engine's fields. */
type Covered<Live, Stored> = Exclude<keyof Live, keyof Stored> extends never ? Live : never;

function withUnusual<Stored, Fields>(saved: Stored, record: Record<keyof Fields, unknown>, usual: Fields): Stored {
  for (const key in usual) if (!isEqual(record[key], usual[key])) (saved as typeof record)[key] = record[key];
  return saved;
}

function savedModel(model: Covered<Model, Saved<"models">>): Saved<"models"> {
  const { id, name, side, card, quality, radius } = model;
  return withUnusual({ id, name, side, card, quality, radius }, model, MODEL);
}

function savedPiece(piece: Covered<Piece, Saved<"terrain">>): Saved<"terrain"> {
  const { id, name, is, shape } = piece;
  return withUnusual({ id, name, is: [...is], shape: shape && { ...shape } }, piece, PIECE);
}

function savedObjective(objective: Covered<Objective, Saved<"objectives">>): Saved<"objectives"> {
  const { id, name, kind, radius } = objective;
  return withUnusual({ id, name, kind, radius }, objective, OBJECTIVE);
}

type Whole = Covered<State, SavedState> & {
  readonly sides: readonly Covered<State["sides"][number], SavedState["sides"][number]>[];
  readonly active: Covered<NonNullable<State["active"]>, NonNullable<SavedState["active"]>> | null;
};

function savedState(state: Whole): SavedState {
  return {
    ...state,
    models: state.models.map(savedModel),
    terrain: state.terrain.map(savedPiece),
    objectives: state.objectives.map(savedObjective),
  } as unknown as SavedState;
}

function restoredState(saved: SavedState): State {
  const { victory = {}, options = {}, schedule = [] } = saved;
  return {
    ...saved,
    victory,
    options,
    schedule,
    models: saved.models.map((model) => ({ ...MODEL, ...model }) as Model),
    terrain: saved.terrain.map((piece) => ({ ...PIECE, ...piece }) as unknown as Piece),
    objectives: saved.objectives.map((objective) => ({ ...OBJECTIVE, ...objective })),
  };
}

export function savedPosition({ state, choice, pending, random }: Frame): SavedPosition {
  const position = { state: savedState(state), random };
  if (!choice || !pending) return position;
  const { before, action, answers, faces, rolled, corrections } = pending;
  const waiting = { choice, before: savedState(before), action, answers, faces, rolled, corrections };
  return { ...position, waiting: waiting as unknown as SavedPosition["waiting"] };
}

export function restoredFrame({ state, random, waiting }: SavedPosition): Frame {
  if (!waiting) return { state: restoredState(state), choice: null, pending: null, random };
  const { choice, before, ...rest } = waiting;
  return {
    state: restoredState(state),
    choice,
    pending: { before: restoredState(before), ...rest } as Pending,
    random,
  };
}
