import type { GameView, Point, Rect } from "coffin-canyon";
import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { type Label, placeLabels } from "../../example/board-layout.ts";
import { type Reference, ReferenceContext, terrainTags } from "../reference.ts";

/** In inches. The board's own names are sized for a corner of the table, and would bury a whole one. */
const SIZE = 0.7;

function labelsOf(
  { board, models, objectives, terrain }: GameView,
  reference: Reference,
): (Label & { readonly at: Point })[] {
  const spots = [...objectives.filter(({ heldBy }) => !heldBy), ...models].flatMap(({ name, at, radius, status }) => {
    if (!at || status !== "in-play") return [];
    const around: Rect = [at[0] - radius, at[1] - radius, 2 * radius, 2 * radius];
    return { text: name, around, inside: false };
  });
  const tags = terrainTags(reference);
  const pieces = terrain.flatMap(({ shape, is }) =>
    shape
      ? {
          text: tags.flatMap(({ id, name }) => (is.includes(id) ? name : [])).join(", ") || "Open",
          around: shape.bounds,
          inside: true,
        }
      : [],
  );
  const taken = spots.map(({ around }) => around);
  const labels = board ? placeLabels([...pieces, ...spots], taken, board, SIZE) : [];
  // In a crowd, a name that stands a line away would be read as a neighbour's.
  return labels.filter(
    ({ inside, at, around: [, y, , height] }) => inside || Math.abs(at[1] - y - height / 2) < height / 2 + 1.2 * SIZE,
  );
}

/** The names of models and objectives and the kinds of terrain, where there is room. */
export function Names({ state }: { readonly state: GameView }): JSX.Element {
  const reference = useContext(ReferenceContext);
  const labels = useMemo(() => labelsOf(state, reference), [state]);
  return (
    <g class="board-names" font-size={SIZE} stroke-width={SIZE / 4}>
      {labels.map(({ text, at: [x, y], inside }, index) => (
        <text key={index} x={x} y={y} class={inside ? "board-ground-name" : undefined}>
          {text}
        </text>
      ))}
    </g>
  );
}
