import type { GameView, Point, Rect } from "coffin-canyon";
import type { JSX } from "preact";
import { placeLabels } from "../../../example/board-layout.ts";
import { short } from "../drawing.ts";
import { drawnRadius, type Standing } from "../layout.ts";

interface LabelsProps {
  readonly state: GameView;
  readonly standings: readonly Standing[];
  readonly scale: number;
  /** The part of the board that is in view. */
  readonly shown: Rect;
  /** The models that are named even where the board is small. */
  readonly named: readonly (string | undefined)[];
}

const SIZE_PX = 11;
const NAMES_FROM_SCALE = 18;

const boxOf = ([x, y]: Point, radius: number): Rect => [x - radius, y - radius, 2 * radius, 2 * radius];

function meets([x, y, width, height]: Rect, [left, top, across, down]: Rect): boolean {
  return x < left + across && left < x + width && y < top + down && top < y + height;
}

/** Names, each where there is room for it. */
export function Labels({ state, standings, scale, shown, named }: LabelsProps): JSX.Element {
  const size = SIZE_PX / scale;
  const models = standings.map(({ model, at, radius }) => ({
    id: model.id,
    kind: "model",
    text: model.name,
    around: boxOf(at, radius),
    inside: false,
  }));
  const objectives = state.objectives.flatMap(({ id, name, at, radius, status, heldBy }) =>
    at && status === "in-play" && !heldBy
      ? { id, kind: "objective", text: name, around: boxOf(at, drawnRadius(radius, scale) * 1.3), inside: false }
      : [],
  );
  const pieces = state.terrain.flatMap(({ id, name, shape }) =>
    shape ? { id, kind: "terrain", text: name, around: shape.bounds, inside: false } : [],
  );
  const others = scale < NAMES_FROM_SCALE ? [] : models.filter(({ id }) => !named.includes(id));
  const wanted = [...models.filter(({ id }) => named.includes(id)), ...objectives, ...pieces, ...others];
  const taken = [...models, ...objectives].map(({ around }) => around);
  // In a crowd, a name that stands a line away would be read as a neighbour's.
  const labels = placeLabels(
    wanted.filter(({ around }) => meets(around, shown)),
    taken,
    shown,
    size,
  ).filter(
    ({ kind, at, around: [, y, , height] }) =>
      kind !== "model" || Math.abs(at[1] - y - height / 2) < height / 2 + 1.2 * size,
  );
  return (
    <g class="field-labels" transform={`scale(${1 / scale})`} font-size={SIZE_PX}>
      {labels.map(({ id, kind, text, at: [x, y] }) => (
        <text key={id} data-of={kind} x={short(x * scale)} y={short(y * scale)}>
          {text}
        </text>
      ))}
    </g>
  );
}
