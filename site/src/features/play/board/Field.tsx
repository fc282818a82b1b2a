import type { GameEvent, GameView, Point, Rect, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { aimOf } from "../game/action-groups.ts";
import { Icon } from "../game/icons.tsx";
import { Edges, Floor } from "./art/Floor.tsx";
import { Cries, Tracks, walkOf } from "./art/Happenings.tsx";
import { Labels } from "./art/Labels.tsx";
import { Objective } from "./art/Objective.tsx";
import { Plans, Reach, tagsOf } from "./art/Plans.tsx";
import { Terrain } from "./art/Terrain.tsx";
import { Token } from "./art/Token.tsx";
import { drawnRadius, standingsOf } from "./layout.ts";
import type { Offers } from "./offers.ts";
import type { Proposal } from "./proposals.ts";
import { useCamera } from "./use-camera.ts";

interface FieldProps {
  readonly state: GameView;
  readonly rules: Rules;
  /** The side whose edge is called the reader's own. */
  readonly own: string | undefined;
  readonly offers: Offers;
  readonly proposal: Proposal | undefined;
  /** The model that was tapped, or that a question is about. */
  readonly picked: string | undefined;
  /** The events of the latest turn, and those of them that are new. */
  readonly latest: readonly GameEvent[];
  readonly fresh: readonly GameEvent[];
  /** Changes whenever play moves on. */
  readonly moment: number;
  /** What to keep in view. */
  readonly subject: readonly Point[];
  readonly onTap: (at: Point, scale: number) => void;
  readonly onKey: (event: KeyboardEvent) => void;
}

const ZOOM_STEP = 1.6;

/** The board, in a frame that pans and zooms. */
export function Field(props: FieldProps): JSX.Element {
  const { state, rules, own, offers, proposal, picked, latest, fresh, moment, subject, onTap, onKey } = props;
  const frame = useRef<HTMLDivElement>(null);
  const board = state.board as Rect;
  const camera = useCamera(frame, board, subject, onTap);
  const { centre, scale, size } = camera;
  const [left, top] = [centre[0] - size[0] / scale / 2, centre[1] - size[1] / scale / 2];
  const standings = standingsOf(state, scale);
  const scenery = useMemo(
    () => (
      <>
        <Floor board={board} />
        {state.terrain.map((piece) => (
          <Terrain key={piece.id} piece={piece} />
        ))}
      </>
    ),
    [state.terrain],
  );

  function ringOf(id: string): "active" | "ready" | "target" | "picked" | undefined {
    if (id === picked) return "picked";
    if (id === state.active?.model) return "active";
    const aimed = offers.actions.find((action) => ("option" in action ? action.option : aimOf(action)) === id);
    return aimed?.type === "attack"
      ? "target"
      : aimed?.type === "activate" || aimed?.type === "choose"
        ? "ready"
        : undefined;
  }

  const tool = (label: string, icon: "plus" | "minus" | "fit", onClick: () => void): JSX.Element => (
    <button type="button" aria-label={label} data-repeat onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="play-field" aria-label="Board">
      <div
        ref={frame}
        class="field-frame"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys aim a move
        tabIndex={0}
        aria-label="The board. Arrow keys aim the active model’s move, and Enter makes it."
        onKeyDown={onKey}
        {...camera.handlers}
      >
        {scale > 0 && (
          <svg class="field" aria-hidden="true">
            <g
              class="field-world"
              data-held={camera.isHeld || undefined}
              style={{ transform: `translate(${-left * scale}px, ${-top * scale}px) scale(${scale})` }}
            >
              {scenery}
              <Edges state={state} own={own} scale={scale} />
              <Reach state={state} offers={offers} />
              <Tracks state={state} events={latest} />
              {state.objectives.map((objective) => (
                <Objective key={objective.id} {...{ state, objective }} radius={drawnRadius(objective.radius, scale)} />
              ))}
              <Labels
                {...{ state, standings, scale }}
                tags={tagsOf(offers, standings, scale).map(({ at }) => at)}
                shown={[left, top, size[0] / scale, size[1] / scale]}
                named={[picked, state.active?.model]}
              />
              {standings.map((standing) => {
                const { id } = standing.model;
                return <Token key={id} {...{ state, rules, standing }} walked={walkOf(fresh, id)} ring={ringOf(id)} />;
              })}
              <Plans {...{ offers, proposal, standings, scale }} />
              <Cries key={moment} state={state} events={fresh} scale={scale} />
            </g>
          </svg>
        )}
      </div>
      <div class="field-tools">
        {tool("Zoom in", "plus", () => camera.zoom(ZOOM_STEP))}
        {tool("Zoom out", "minus", () => camera.zoom(1 / ZOOM_STEP))}
        {tool("Show the whole board", "fit", camera.showAll)}
      </div>
    </section>
  );
}
