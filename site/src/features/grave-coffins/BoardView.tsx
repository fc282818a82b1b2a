import { type Board, type BoardSquare, boardSquares, type Space } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type OnStroke, useStroke } from "./use-stroke.ts";
import "./board.css";

/** Something to show on a square, in a sign and in words. */
export interface Mark {
  readonly sign?: string;
  readonly words: string;
  readonly tone?: "cover" | "better" | "choice" | "picked";
}

interface BoardViewProps {
  readonly board: Board;
  readonly label: string;
  readonly marks?: ReadonlyMap<Space, Mark>;
  /** Makes the squares buttons, which the arrow keys walk. */
  readonly onPick?: (square: BoardSquare) => void;
  /** Lets a drag draw on the squares, in place of scrolling. */
  readonly onStroke?: OnStroke;
}

const SIDES = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] } as const;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: SIDES.top,
  ArrowRight: SIDES.right,
  ArrowDown: SIDES.bottom,
  ArrowLeft: SIDES.left,
};
const GROUND_WORDS = { floor: "floor", entrance: "entrance", exit: "exit", none: "no floor" } as const;
const GROUND_SIGNS = { floor: "", entrance: "in", exit: "out", none: "" } as const;

function barredFrom(board: Board, space: Space): Space[] {
  return board.barriers.filter((pair) => pair.includes(space)).flatMap((pair) => pair.filter((each) => each !== space));
}

function describe(board: Board, { space, ground, model, coffin }: BoardSquare, mark: Mark | undefined): string {
  const barriers = barredFrom(board, space).map((other) => `Barrier toward ${other}`);
  const box = coffin && `Coffin ${coffin.id}${coffin.spaces.length === 1 ? " upright" : ""}`;
  return [space, GROUND_WORDS[ground], model && "model", box, ...barriers, mark?.words].filter(Boolean).join(", ");
}

function summarise({ tile, coffins, models }: Board): string {
  const boxes = coffins.map(({ id, spaces }) => `Coffin ${id} on ${spaces.join(" and ")}.`);
  return [
    `${tile[0]?.length} by ${tile.length} spaces.`,
    ...boxes,
    ...models.map((space) => `A model on ${space}.`),
  ].join(" ");
}

/** A Map Tile with its models and Coffins. */
export function BoardView({ board, label, marks, onPick, onStroke }: BoardViewProps): JSX.Element {
  const stroking = useStroke(onStroke);
  const rows = boardSquares(board);
  const [cursor, setCursor] = useState("A1");
  const tabStop = rows.flat().some(({ space }) => space === cursor) ? cursor : "A1";

  function cell(square: BoardSquare, x: number, y: number): JSX.Element {
    const { space, ground, coffin, model } = square;
    const mark = marks?.get(space);
    const sidesToward = (spaces: readonly Space[]): string =>
      Object.entries(SIDES)
        .filter(([, [across, down]]) => spaces.includes(rows[y + down]?.[x + across]?.space ?? ""))
        .map(([side]) => side)
        .join(" ");
    const look = {
      class: "gc-square",
      "data-ground": ground,
      "data-tone": mark?.tone,
      "data-barriers": sidesToward(barredFrom(board, space)),
    };
    const content = (
      <>
        {coffin && (
          <span class="gc-coffin" data-joins={sidesToward(coffin.spaces)}>
            {coffin.spaces[0] === space ? coffin.id : "†"}
          </span>
        )}
        {model && <span class="gc-model" />}
        {!coffin && !model && (mark?.sign ?? GROUND_SIGNS[ground])}
      </>
    );
    if (!onPick) return <span {...look}>{content}</span>;
    return (
      <button
        {...look}
        type="button"
        data-space={space}
        aria-label={describe(board, square, mark)}
        tabIndex={space === tabStop ? 0 : -1}
        onFocus={() => setCursor(space)}
        onClick={() => onPick(square)}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          if (!step) return;
          event.preventDefault();
          const next = rows[y + step[1]]?.[x + step[0]]?.space;
          event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-space="${next}"]`)?.focus();
        }}
      >
        {content}
      </button>
    );
  }

  const axis = (text: string | number): JSX.Element => (
    <span class="gc-axis" aria-hidden="true">
      {text}
    </span>
  );
  const naming = onPick
    ? ({ role: "group", "aria-label": `${label}. The arrow keys move between spaces.` } as const)
    : ({
        role: "img",
        "aria-label": `${label}: ${summarise(board)}`,
        tabIndex: (rows[0]?.length ?? 0) > 10 ? 0 : undefined,
      } as const);
  return (
    <div
      class={onPick ? "gc-board" : "gc-board gc-still"}
      style={{ "--columns": rows[0]?.length }}
      data-drawing={onStroke && ""}
      {...naming}
      {...stroking}
    >
      {axis("")}
      {rows[0]?.map(({ space }) => axis(space.replace(/\d+/, "")))}
      {rows.map((row, y) => [axis(y + 1), ...row.map((square, x) => cell(square, x, y))])}
    </div>
  );
}
