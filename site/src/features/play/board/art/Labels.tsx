import type { GameView, Point, Rect } from "coffin-canyon";
import type { JSX } from "preact";
import { placeLabels } from "../../../example/board-layout.ts";
import { sideStyle } from "../../game/names.ts";
import { short } from "../drawing.ts";
import { drawnRadius, type Standing } from "../layout.ts";

interface LabelsProps {
  readonly state: GameView;
  readonly standings: readonly Standing[];
  readonly scale: number;
  /** Where other words are written. */
  readonly tags: readonly Point[];
  /** The part of the board that is in view. */
  readonly shown: Rect;
  /** The models that are named even where the board is small. */
  readonly named: readonly (string | undefined)[];
}

interface Name {
  readonly id: string;
  readonly kind: "model" | "objective" | "terrain";
  readonly text: string;
  readonly around: Rect;
  readonly inside: false;
  /** The side that holds an objective. */
  readonly holder?: string | null;
}

const LETTER_PX = 6.3;
const SIZE_PX = 11;
const NAMES_FROM_SCALE = 17;

const boxOf = ([x, y]: Point, radius: number): Rect => [x - radius, y - radius, 2 * radius, 2 * radius];

function meets([x, y, width, height]: Rect, [left, top, across, down]: Rect): boolean {
  return x < left + across && left < x + width && y < top + down && top < y + height;
}

const nameFor = (kind: Name["kind"], { id, name }: { id: string; name: string }, around: Rect): Name => ({
  id,
  kind,
  text: name,
  around,
  inside: false,
});

/** Names, each where there is room for it. That of an objective lies on its holder's colour, since models may hide the rest. */
export function Labels({ state, standings, scale, tags, shown, named }: LabelsProps): JSX.Element {
  const size = SIZE_PX / scale;
  const models = standings.map(({ model, at, radius }) => nameFor("model", model, boxOf(at, radius)));
  const objectives = state.objectives.flatMap((objective) => {
    const { at, radius, status, heldBy, controller } = objective;
    if (!at || status !== "in-play" || heldBy) return [];
    return { ...nameFor("objective", objective, boxOf(at, drawnRadius(radius, scale) * 1.3)), holder: controller };
  });
  const pieces = state.terrain.flatMap((piece) => (piece.shape ? nameFor("terrain", piece, piece.shape.bounds) : []));
  const taken = [...models, ...objectives].map(({ around }) => around);
  for (const [x, y] of tags) taken.push([x - 16 / scale, y - 7 / scale, 32 / scale, 14 / scale]);

  function place(names: readonly Name[], avoiding: readonly Name[] = []): (Name & { at: Point })[] {
    const obstacles = [...taken, ...avoiding.map(({ around }) => around)];
    // In a crowd, a name that stands a line away would be read as a neighbour's.
    const placed = placeLabels(
      names.filter(({ around }) => meets(around, shown)),
      obstacles,
      shown,
      size,
    ).filter(
      ({ kind, at, around: [, y, , height] }) =>
        kind === "objective" || Math.abs(at[1] - y - height / 2) < height / 2 + 1.2 * size,
    );
    for (const { at, text } of placed) {
      const width = (text.length * LETTER_PX) / scale;
      taken.push([at[0] - width / 2, at[1] - size * 0.6, width, size * 1.2]);
    }
    return placed;
  }
  const first = place([...models.filter(({ id }) => named.includes(id)), ...objectives]);
  const beside = place(pieces, pieces);
  const upon = pieces
    .filter((piece) => !beside.some(({ id }) => id === piece.id))
    .map((piece) => ({
      ...piece,
      at: [piece.around[0] + piece.around[2] / 2, piece.around[1] + piece.around[3] / 2] as Point,
    }));
  const rest = scale < NAMES_FROM_SCALE ? [] : place(models.filter(({ id }) => !named.includes(id)));
  return (
    <g class="field-labels" transform={`scale(${1 / scale})`} font-size={SIZE_PX}>
      {[...upon, ...beside, ...rest, ...first].map(({ id, kind, text, holder, at: [x, y] }) => (
        <g key={id} transform={`translate(${short(x * scale)} ${short(y * scale)})`}>
          {holder && (
            <rect
              style={sideStyle(state, holder)}
              x={(-text.length * LETTER_PX) / 2 - 3}
              y={-7.5}
              width={text.length * LETTER_PX + 6}
              height={15}
              rx={4}
            />
          )}
          <text data-of={kind}>{text}</text>
        </g>
      ))}
    </g>
  );
}
