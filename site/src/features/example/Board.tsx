import type { GameEvent, GameView, ModelView, ObjectiveView, Point, Rect, TerrainView } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { frameOf, placeLabels, trailsOf } from "./board-layout.ts";
import "./board.css";

interface BoardProps {
  readonly state: GameView;
  /** The part to show, in inches. Pass `state.board` for all of it. By default, what holds anything. */
  readonly viewBox?: Rect | null | undefined;
  /** What has just happened: moves are drawn as trails, and attacks as lines. `before` is where the moves began. */
  readonly events?: readonly GameEvent[] | undefined;
  readonly before?: GameView | undefined;
  /** Whether to write names where there is room. */
  readonly names?: boolean;
  /** Drawn on top, in board inches. */
  readonly children?: ComponentChildren;
}

const SIDE_COLOURS = ["side-a", "side-b", "thyr", "ruling", "warning", "danger"];
const LETTERS_ACROSS = 28;
const HALO = 0.14;
const MOST_GRID_LINES = 60;

/** The CSS colour of a side. */
export function sideColour({ sides }: GameView, side: string): string {
  const index = sides.findIndex(({ id }) => id === side);
  return `var(--${index < 0 ? "muted" : SIDE_COLOURS[index % SIDE_COLOURS.length]})`;
}

function titleCase(id: string): string {
  return id.replace(/(^|-)(\w)/g, (_, dash: string, letter: string) => (dash ? " " : "") + letter.toUpperCase());
}

const short = (inches: number): number => Math.round(inches * 100) / 100;
const points = (path: readonly Point[]): string => path.map((point) => point.map(short).join()).join(" ");
const boxOf = ([x, y]: Point, radius: number): Rect => [x - radius, y - radius, 2 * radius, 2 * radius];

function gridOf([x, y, width, height]: Rect): string {
  const step = Math.ceil(Math.max(width, height) / MOST_GRID_LINES);
  const lines = (from: number, length: number): number[] =>
    Array.from({ length: Math.floor(length / step) + 1 }, (_, index) => (Math.ceil(from / step) + index) * step);
  return [
    ...lines(x, width).map((at) => `M${at} ${short(y)}v${short(height)}`),
    ...lines(y, height).map((at) => `M${short(x)} ${at}h${short(width)}`),
  ].join("");
}

function Piece({ piece: { shape, is } }: { readonly piece: TerrainView }): JSX.Element | null {
  if (!shape) return null;
  const [x, y, width] = shape.bounds;
  const look = { class: "board-piece", "data-is": is.join(" ") };
  return shape.corners ? (
    <polygon {...look} points={points(shape.corners)} />
  ) : (
    <circle {...look} cx={short(x + width / 2)} cy={short(y + width / 2)} r={short(width / 2)} />
  );
}

function Objective({ objective, colour }: { readonly objective: ObjectiveView; readonly colour: string }): JSX.Element {
  const { kind, heldBy, burn } = objective;
  const [x, y] = objective.at ?? [0, 0];
  const size = heldBy ? 0.25 : objective.radius * 0.85;
  const shift = heldBy ? 0.42 : 0;
  const outline =
    kind === "crystal" ? "M0-1L.7 0 0 1-.7 0z" : kind === "marker" ? "M0-1L.9.7H-.9z" : "M-.8-.8H.8V.8H-.8z";
  return (
    <path
      class="board-objective"
      data-kind={kind}
      data-burn={burn}
      d={outline}
      style={{ stroke: colour }}
      transform={`translate(${short(x + shift)} ${short(y - shift)}) scale(${size})`}
    />
  );
}

function Token({ model, state }: { readonly model: ModelView; readonly state: GameView }): JSX.Element {
  const { at, radius, status, morale, hidden, quality } = model;
  const marks = [status, morale, hidden && "hidden", state.active?.model === model.id && "active"];
  return (
    <g
      class="board-token"
      data-model={model.id}
      data-is={marks.filter(Boolean).join(" ")}
      style={{
        color: sideColour(state, model.side),
        transform: `translate(${at?.map((n) => `${short(n)}px`).join()})`,
      }}
    >
      <circle class="board-halo" r={radius + HALO} />
      <circle class="board-base" r={radius} />
      <text font-size={Math.min(radius * 1.25, 1.4)}>{status === "removed" ? "✕" : quality}</text>
    </g>
  );
}

/** A game's board, drawn in inches. Each token shows its model's Quality. */
export function Board({
  state,
  viewBox,
  events = [],
  before = state,
  names = true,
  children,
}: BoardProps): JSX.Element {
  const frame = viewBox ?? frameOf([state]);
  const size = frame[2] / LETTERS_ACROSS;
  const models = state.models
    .filter(({ at, status }) => at && (status === "in-play" || status === "removed"))
    .sort((one, other) => Number(one.status === "in-play") - Number(other.status === "in-play"));
  const objectives = state.objectives.filter(({ at, status }) => at && status === "in-play");
  const spots = [...models.toReversed(), ...objectives.filter(({ heldBy }) => !heldBy)].flatMap(
    ({ name, at, radius }) => (at ? [{ text: name, around: boxOf(at, radius + HALO / 2), inside: false }] : []),
  );
  const pieces = state.terrain.flatMap(({ shape, is }) =>
    shape ? [{ text: is.map(titleCase).join(", ") || "Open", around: shape.bounds, inside: true }] : [],
  );
  const taken = spots.map(({ around }) => around);
  const labels = names ? placeLabels([...spots, ...pieces], taken, frame, size) : [];
  const summary = models.map(({ name, status, quality, at }) =>
    status === "removed" ? `${name} is removed` : `${name}, Quality ${quality}, at ${at?.map(short).join(", ")}`,
  );
  const [x, y, width, height] = state.board ?? frame;
  return (
    <svg class="board" viewBox={frame.map(short).join(" ")} role="img" aria-label={`The board. ${summary.join("; ")}.`}>
      <rect class="board-ground" {...{ x, y, width, height }} />
      <path class="board-grid" d={gridOf(frame)} />
      {state.terrain.map((piece) => (
        <Piece key={piece.id} {...{ piece }} />
      ))}
      {trailsOf(events, before, state).map(({ kind, path }, index) => (
        <polyline key={index} class={`board-${kind}`} points={points(path)} />
      ))}
      {models.map((model) => (
        <Token key={model.id} {...{ model, state }} />
      ))}
      {objectives.map((objective) => (
        <Objective
          key={objective.id}
          {...{ objective }}
          colour={objective.controller ? sideColour(state, objective.controller) : "var(--ink)"}
        />
      ))}
      <g class="board-names" font-size={short(size)} stroke-width={short(size / 4)}>
        {labels.map(({ text, at, inside }, index) => (
          <text key={index} x={short(at[0])} y={short(at[1])} class={inside ? "board-ground-name" : undefined}>
            {text}
          </text>
        ))}
      </g>
      {children}
    </svg>
  );
}
