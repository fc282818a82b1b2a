import { type Board, type BoardSquare, centreSpaces, createBoard, type Space } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askFirst } from "../../ui/ask-first.tsx";
import { BoardView, type Mark } from "./BoardView.tsx";
import { Choice, NumberSelect } from "./Choice.tsx";
import { acting } from "./deeds.ts";
import { useOwnDice } from "./OwnDice.tsx";
import { rules } from "./rules.ts";
import {
  BRUSHES,
  LONGEST_SIDE,
  painted,
  resized,
  SHAPES,
  strayFloor,
  withBarrierToggled,
  withModelToggled,
} from "./tiles.ts";
import type { Companion } from "./use-companion.ts";

const TOOLS = ["Model", "Floor", "No floor", "Entrance", "Exit", "Barrier"] as const;
const ruledBounce = rules.placing.bounce.map(({ value }) => value);

/** Draws the Room where a Clue was found, and places its stash. */
export function TileEditor({ companion }: { readonly companion: Companion }): JSX.Element {
  const { draft, bounceTurn } = companion.session;
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("Model");
  const [barrierStart, setBarrierStart] = useState<Space>();
  const [wantedCentre, setWantedCentre] = useState("");
  const centres = centreSpaces(draft);
  const centre = centres.includes(wantedCentre) ? wantedCentre : centres[0];
  const [columns, rows] = [draft.tile[0]?.length ?? 1, draft.tile.length];
  const draw = (change: () => Board): boolean => companion.play("room", () => ({ draft: change() }));
  const brush = tool === "Model" || tool === "Barrier" ? undefined : BRUSHES[tool];
  const [stroke, setStroke] = useState<readonly Space[]>([]);
  const dice = useOwnDice(
    companion,
    "room",
    "Your own dice for the Clue (optional)",
    "The count, then a direction and a distance for each Coffin after the first.",
  );

  function follow(spaces: readonly Space[], isDone: boolean): void {
    setStroke(isDone ? [] : spaces);
    if (isDone && brush) draw(() => painted(draft, spaces, brush));
  }

  async function startFrom(name: string, tile: readonly string[]): Promise<void> {
    const isUntouched = Object.values(SHAPES).some(
      (shape) => JSON.stringify(createBoard({ tile: shape })) === JSON.stringify(draft),
    );
    if (!isUntouched && !(await askFirst({ title: "Discard this drawing?", confirm: "Discard" }))) return;
    draw(() => createBoard({ tile }));
    if (name === "Blank") setTool("Floor");
  }

  function pick({ space }: BoardSquare): void {
    if (tool === "Model") draw(() => withModelToggled(draft, space));
    else if (tool !== "Barrier") draw(() => painted(draft, [space], BRUSHES[tool]));
    else if (barrierStart && barrierStart !== space) draw(() => withBarrierToggled(draft, barrierStart, space));
    setBarrierStart(tool === "Barrier" && !barrierStart ? space : undefined);
  }

  async function place(): Promise<void> {
    const stray = strayFloor(draft);
    if (stray.length > 0) {
      const detail = `The floor at ${stray[0]} is not joined to the rest, and it counts in finding the middle.`;
      if (!(await askFirst({ title: "Is the tile in pieces?", detail, confirm: "Place anyway" }))) return;
    }
    const turn = bounceTurn % ruledBounce.length;
    const bounce = [...ruledBounce.slice(turn), ...ruledBounce.slice(0, turn)];
    dice.roll((faces) =>
      acting({ type: "clue", board: draft, dice: faces, ...(centre && { centre }), ...(turn > 0 && { bounce }) }),
    );
  }

  const marks = new Map<Space, Mark>(
    centres.map((space) => [
      space,
      space === centre
        ? { sign: "1st", words: "first Coffin", tone: "choice" }
        : { words: "tied for the middle", tone: "choice" },
    ]),
  );
  if (barrierStart) marks.set(barrierStart, { words: "one side of the Barrier", tone: "picked" });

  return (
    <>
      <fieldset class="row gc-plain">
        <legend>Start from a shape</legend>
        {Object.entries(SHAPES).map(([name, tile]) => (
          <button key={name} type="button" class="button small" onClick={() => startFrom(name, tile)}>
            {name}
          </button>
        ))}
      </fieldset>
      <Choice label="Draw with" options={TOOLS} value={tool} onChange={setTool} />
      <BoardView
        board={brush && stroke.length > 0 ? painted(draft, stroke, brush) : draft}
        label="The next Room"
        marks={marks}
        onPick={pick}
        onStroke={brush && follow}
      />
      <p class="hint">
        {brush && "Tap a space, or drag across several. No floor rubs out."}
        {tool === "Model" && "Tap where each model stands. To draw the tile, choose Floor or No floor and drag."}
        {tool === "Barrier" && "Tap the spaces on both sides of a printed Barrier. The same again removes it."}
      </p>
      <details>
        <summary>Size and Bounce</summary>
        <div class="stack">
          <div class="row">
            <NumberSelect
              label="Columns"
              from={1}
              to={LONGEST_SIDE}
              value={columns}
              onChange={(to) => draw(() => resized(draft, to, rows))}
            />
            <NumberSelect
              label="Rows"
              from={1}
              to={LONGEST_SIDE}
              value={rows}
              onChange={(to) => draw(() => resized(draft, columns, to))}
            />
            <label class="field">
              Bounce counts clockwise from
              <select
                value={bounceTurn}
                onChange={({ currentTarget }) => companion.edit(() => ({ bounceTurn: Number(currentTarget.value) }))}
              >
                {ruledBounce.map((direction, at) => (
                  <option key={direction} value={at}>
                    {direction}
                  </option>
                ))}
              </select>
            </label>
          </div>
        </div>
      </details>
      {centre && centres.length > 1 && (
        <Choice label="These tie for the first Coffin" options={centres} value={centre} onChange={setWantedCentre} />
      )}
      {dice.field}
      <button type="button" class="button primary" onClick={place}>
        Clue found: place the Coffins
      </button>
    </>
  );
}
