import { atPath, InputError, parseData } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { MOST_COFFINS } from "../rules/rules.ts";
import { listOf, wholeNumber } from "../schema-parts.ts";
import { LONGEST_SIDE, readDrawing } from "./drawing.ts";
import { pointOf, type Space, shareASide, spaceAt } from "./space.ts";

/** A Coffin on the board. */
export interface Coffin {
  /** Its number in its Room, from 1. */
  readonly id: number;
  /** One space while it stands upright; after that, the space where it stood comes first. */
  readonly spaces: readonly Space[];
}

/** A Map Tile and what stands on it, as plain data. Make one with {@link createBoard}. */
export interface Board {
  /** Rows from the top: `.` floor, `#` no floor, `E` entrance, `X` exit. */
  readonly tile: readonly string[];
  /** Barriers printed on the tile, each between two spaces that share a side. */
  readonly barriers: readonly (readonly [Space, Space])[];
  /** The spaces that hold a Hero or another model. */
  readonly models: readonly Space[];
  /** The Coffins that have not been smashed. */
  readonly coffins: readonly Coffin[];
}

/** A board as a person writes it. A {@link Board} is one too. */
export interface BoardInput {
  /** Rows, or one text with a row to a line. `M` is floor with a model on it, and a blank is no floor. */
  readonly tile: string | readonly string[];
  /** Printed Barriers, each between two spaces that share a side. */
  readonly barriers?: readonly (readonly [Space, Space])[];
  /** The spaces that hold a model. */
  readonly models?: readonly Space[];
  /** Coffins already there. A bare list of spaces is numbered by its place in this list. */
  readonly coffins?: readonly (Coffin | readonly Space[])[];
}

/** One square of a board, ready to draw. */
export interface BoardSquare {
  /** Its name, such as `C3`. */
  readonly space: Space;
  /** What the Map Tile shows there. */
  readonly ground: "floor" | "entrance" | "exit" | "none";
  /** Whether a model stands there. */
  readonly model: boolean;
  /** The Coffin that covers it. */
  readonly coffin?: Coffin;
}

const MOST_SPACES = LONGEST_SIDE ** 2;
export const spacesSchema = listOf(v.string(), MOST_SPACES);
const coffinSchema = v.lazy(
  (input): v.GenericSchema<unknown, Coffin | Space[]> =>
    Array.isArray(input) ? spacesSchema : v.strictObject({ id: wholeNumber(1, MOST_SPACES), spaces: spacesSchema }),
);
const boardSchema = v.strictObject({
  tile: v.union([v.string(), listOf(v.string(), MOST_SPACES)], "Give the tile as rows of text."),
  barriers: v.optional(
    listOf(v.strictTuple([v.string(), v.string()], "A Barrier is two spaces."), 2 * MOST_SPACES),
    [],
  ),
  models: v.optional(spacesSchema, []),
  coffins: v.optional(listOf(coffinSchema, 2 * MOST_COFFINS), []),
});

/** The space's usual spelling. Throws unless it is on the floor. */
export function floorSpace(tile: readonly string[], space: Space): Space {
  const point = pointOf(space);
  if ((tile[point.y]?.[point.x] ?? "#") !== "#") return spaceAt(point);
  throw new InputError("off-the-board", `${spaceAt(point)} is not on the floor of this Map Tile.`);
}

function readCoffin(tile: readonly string[], written: Coffin | readonly Space[], earlier: readonly Coffin[]): Coffin {
  const { id, spaces: typed } = "id" in written ? written : { id: earlier.length + 1, spaces: written };
  const spaces = typed.map((space) => floorSpace(tile, space));
  const points = spaces.map(pointOf);
  const inLine = points.every(({ x }) => x === points[0]?.x) || points.every(({ y }) => y === points[0]?.y);
  const joined = spaces.every((space, at) => at === 0 || shareASide(space, spaces[at - 1] ?? space));
  if (spaces.length === 0 || !inLine || !joined || new Set(spaces).size < spaces.length) {
    throw new InputError("bad-coffin", "A Coffin's spaces must lie side by side in a row or a column.");
  }
  const other = earlier.find((coffin) => coffin.id === id || coffin.spaces.some((space) => spaces.includes(space)));
  if (other) throw new InputError("bad-coffin", `It shares a space or its number with Coffin ${other.id}.`);
  return { id, spaces };
}

export function readBoard(data: unknown): Board {
  const input = parseData(boardSchema, data, "bad-board");
  const { tile, models: drawn } = atPath(["tile"], () => readDrawing(input.tile));
  const listed = input.models.map((space, at) => atPath(["models", at], () => floorSpace(tile, space)));
  const barriers = input.barriers.map(([first, second], at) =>
    atPath(["barriers", at], (): [Space, Space] => {
      if (shareASide(first, second)) return [floorSpace(tile, first), floorSpace(tile, second)];
      throw new InputError("bad-barrier", `${first} and ${second} share no side for a Barrier to run along.`);
    }),
  );
  const coffins: Coffin[] = [];
  for (const [at, coffin] of input.coffins.entries()) {
    coffins.push(atPath(["coffins", at], () => readCoffin(tile, coffin, coffins)));
  }
  return { tile, barriers, models: [...new Set([...drawn, ...listed])], coffins };
}

/**
 * Checks and tidies a Map Tile with its models and Coffins. A tile can be 64 spaces each way.
 *
 * @throws InputError with the path of the first fault.
 */
export function createBoard(input: BoardInput): Board {
  return readBoard(input);
}

const GROUNDS: Readonly<Record<string, BoardSquare["ground"]>> = { ".": "floor", E: "entrance", X: "exit" };

/** Every square of a board with what stands on it, in rows from the top. */
export function boardSquares(board: Board): BoardSquare[][] {
  const models = new Set(board.models);
  const coffins = coffinsBySpace(board);
  return board.tile.map((row, y) =>
    [...row].map((mark, x) => {
      const space = spaceAt({ x, y });
      const coffin = coffins.get(space);
      return { space, ground: GROUNDS[mark] ?? "none", model: models.has(space), ...(coffin && { coffin }) };
    }),
  );
}

export function coffinsBySpace(board: Board): Map<Space, Coffin> {
  return new Map(board.coffins.flatMap((coffin) => coffin.spaces.map((space) => [space, coffin] as const)));
}

export function spacesWhere(board: Board, wanted: (square: BoardSquare) => boolean): Space[] {
  return boardSquares(board)
    .flat()
    .filter(wanted)
    .map(({ space }) => space);
}

/** Floor with no model or Coffin, in reading order. */
export function openSpaces(board: Board): Space[] {
  return spacesWhere(board, ({ ground, model, coffin }) => ground !== "none" && !model && !coffin);
}

export function findCoffin(board: Board, id: number): Coffin {
  const coffin = board.coffins.find((each) => each.id === id);
  if (coffin) return coffin;
  const ids = board.coffins.map((each) => each.id).join(", ");
  throw new InputError(
    "no-such-coffin",
    `Coffin ${id} is not on the board. ${ids ? `Those left: ${ids}.` : "None is."}`,
  );
}
