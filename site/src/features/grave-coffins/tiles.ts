import { type Board, type BoardSquare, boardSquares, createBoard, type Space } from "coffin-canyon/grave-coffins";

export const LONGEST_SIDE = 16;

/** Shapes to start drawing from. They are not the base game's Map Tiles. */
export const SHAPES = {
  Square: ["##XX##", "......", "......", "......", "......", "##EE##"],
  Hall: ["#XX#", "....", "....", "....", "....", "....", "....", "#EE#"],
  Crossing: ["###XX###", "##....##", "#......#", "X......X", "X......X", "#......#", "##....##", "###EE###"],
  Bend: ["......X", "......X", "....###", "....###", "....###", "#EE####"],
  Blank: [...Array<string>(7).fill("########"), "###EE###"],
} as const;

export const BRUSHES = { Floor: ".", "No floor": "#", Entrance: "E", Exit: "X" } as const;

/** The board on another tile, less whatever has lost its floor. */
function onTile(board: Board, tile: readonly string[]): Board {
  const squares = boardSquares(createBoard({ tile })).flat();
  const floor = new Set(squares.filter(({ ground }) => ground !== "none").map(({ space }) => space));
  return createBoard({
    tile,
    models: board.models.filter((space) => floor.has(space)),
    barriers: board.barriers.filter((pair) => pair.every((space) => floor.has(space))),
  });
}

export function painted(board: Board, spaces: readonly Space[], mark: string): Board {
  const repaint = (row: BoardSquare[], y: number): string =>
    row.map((square, x) => (spaces.includes(square.space) ? mark : board.tile[y]?.[x])).join("");
  const tile = boardSquares(board).map(repaint);
  // A Map Tile needs some floor.
  return tile.some((row) => /[^#]/.test(row)) ? onTile(board, tile) : board;
}

/** The floor that is not joined to the tile's largest piece. */
export function strayFloor(board: Board): Space[] {
  const rows = boardSquares(board);
  const seen = new Set<Space>();
  function pieceAt(x: number, y: number): Space[] {
    const square = rows[y]?.[x];
    if (!square || square.ground === "none" || seen.has(square.space)) return [];
    seen.add(square.space);
    return [square.space, ...[-1, 0, 1].flatMap((dy) => [-1, 0, 1].flatMap((dx) => pieceAt(x + dx, y + dy)))];
  }
  const pieces = rows.flatMap((row, y) => row.map((_, x) => pieceAt(x, y)));
  return pieces
    .toSorted((one, other) => other.length - one.length)
    .slice(1)
    .flat();
}

export function resized(board: Board, columns: number, rows: number): Board {
  const row = (_: unknown, y: number): string => (board.tile[y] ?? "").slice(0, columns).padEnd(columns, ".");
  return onTile(board, Array.from({ length: rows }, row));
}

export function withModelToggled(board: Board, space: Space): Board {
  const others = board.models.filter((each) => each !== space);
  return createBoard({ ...board, models: others.length < board.models.length ? others : [...others, space] });
}

export function withBarrierToggled(board: Board, first: Space, second: Space): Board {
  const others = board.barriers.filter((pair) => !pair.includes(first) || !pair.includes(second));
  return createBoard({
    ...board,
    barriers: others.length < board.barriers.length ? others : [...others, [first, second]],
  });
}
