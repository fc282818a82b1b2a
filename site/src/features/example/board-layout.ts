import type { GameEvent, GameView, Point, Rect } from "coffin-canyon";

const MARGIN = 1.6;
const LEAST_WIDTH = 8;
/** Width over height, at the least and at the most. */
const SHAPE = { tallest: 1.25, widest: 2.4 };

/** The part of the board where anything stands in any of these states, with some room around it. */
export function frameOf(states: readonly GameView[]): Rect {
  const corners = states.flatMap(({ models, terrain, objectives }) => [
    ...[...models, ...objectives].flatMap(({ at, radius }): Point[] =>
      at
        ? [
            [at[0] - radius, at[1] - radius],
            [at[0] + radius, at[1] + radius],
          ]
        : [],
    ),
    ...terrain.flatMap(({ shape }): Point[] => {
      const [x = 0, y = 0, width = 0, height = 0] = shape?.bounds ?? [];
      return shape
        ? [
            [x, y],
            [x + width, y + height],
          ]
        : [];
    }),
  ]);
  if (corners.length === 0) return states[0]?.board ?? [0, 0, LEAST_WIDTH, LEAST_WIDTH];
  const span = (axis: 0 | 1): [middle: number, length: number] => {
    const values = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return [(least + most) / 2, (most - least) * 1.1 + 2 * MARGIN];
  };
  const [[x, across], [y, down]] = [span(0), span(1)];
  const width = Math.max(LEAST_WIDTH, across, down * SHAPE.tallest);
  const height = Math.max(down, width / SHAPE.widest);
  return [x - width / 2, y - height / 2, width, height];
}

export interface Label {
  readonly text: string;
  /** What it names, as a box to stand beside. */
  readonly around: Rect;
  /** Terrain is named inside its outline where there is room. */
  readonly inside?: boolean;
}

const LETTER_WIDTH = 0.58;

function overlap([x, y, width, height]: Rect, other: Rect): boolean {
  return x < other[0] + other[2] && other[0] < x + width && y < other[1] + other[3] && other[1] < y + height;
}

/** The centre of each label, clear of the others and of `obstacles`. A label with no room is left out. */
export function placeLabels<Item extends Label>(
  labels: readonly Item[],
  obstacles: readonly Rect[],
  frame: Rect,
  size: number,
): (Item & { readonly at: Point })[] {
  const taken = [...obstacles];
  return labels.flatMap((label) => {
    const [x, y, width, height] = label.around;
    const [long, tall] = [label.text.length * size * LETTER_WIDTH, size * 1.25];
    const centred = x + (width - long) / 2;
    const beside = y + (height - tall) / 2;
    const gap = size / 4;
    const corners: Point[] = [
      ...(label.inside && height > tall
        ? [[centred, y + gap] as const, [centred, y + height - tall - gap] as const]
        : []),
      [centred, y + height + gap],
      [centred, y - tall - gap],
      [x + width + gap, beside],
      [x - long - gap, beside],
      [centred, y + height + tall + 2 * gap],
      [centred, y - 2 * tall - 2 * gap],
    ];
    const box = corners
      .map(([left, top]): Rect => [Math.max(frame[0], Math.min(left, frame[0] + frame[2] - long)), top, long, tall])
      .find(
        (spot) =>
          spot[1] >= frame[1] && spot[1] + tall <= frame[1] + frame[3] && !taken.some((other) => overlap(spot, other)),
      );
    if (!box) return [];
    taken.push(box);
    return [{ ...label, at: [box[0] + long / 2, box[1] + tall / 2] as const }];
  });
}

/** A line on the board: the way that a model went, or an attack from where it was made. */
export interface Trail {
  readonly kind: "trail" | "shot";
  readonly path: readonly Point[];
}

export function trailsOf(events: readonly GameEvent[], before: GameView, after: GameView): Trail[] {
  const places = new Map<string | undefined, Point | null | undefined>(before.models.map(({ id, at }) => [id, at]));
  return events.flatMap((event): Trail[] => {
    const from = places.get(event.model);
    if (event.type === "placed") places.set(event.model, after.models.find(({ id }) => id === event.model)?.at);
    if (event.type === "moved") {
      places.set(event.model, event.path.at(-1) ?? from);
      return [{ kind: "trail", path: from ? [from, ...event.path] : event.path }];
    }
    const to = event.type === "attack" && places.get(event.target);
    return from && to ? [{ kind: "shot", path: [from, to] }] : [];
  });
}
