import type { GameEvent, GameView, Point } from "coffin-canyon";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../example/Board.tsx";
import { Names } from "./Names.tsx";

interface FieldProps {
  readonly state: GameView;
  /** The game before the latest events, where that is known. Moves can then be traced as well as attacks. */
  readonly before: GameView | undefined;
  readonly events: readonly GameEvent[];
  /** The point to keep in sight while the board is enlarged. */
  readonly focus: Point | null | undefined;
  /** `slack` is how many inches a finger or pointer may miss by. */
  readonly onTap: (at: Point, slack: number) => void;
  readonly children: ComponentChildren;
}

const ZOOMS = [1, 2, 3.5];
const NEWS = ["attack", "removed", "morale", "score", "fallout"];
const NARROW = 600;
const SLACK_IN_PIXELS = { mouse: 3, finger: 14 };

/** The board in a frame that enlarges and pans, since a base is a few pixels wide on a phone. */
export function Field({ state, before, events, focus, onTap, children }: FieldProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [level, setLevel] = useState(innerWidth < NARROW ? 1 : 0);
  const [, , width = 1, height = 1] = state.board ?? [];

  const news = events.filter(({ type }) => NEWS.includes(type)).slice(-2);

  useLayoutEffect(() => {
    const box = frame.current;
    if (!box || !focus) return;
    box.scrollTo({
      left: (focus[0] / width) * box.scrollWidth - box.clientWidth / 2,
      top: (focus[1] / height) * box.scrollHeight - box.clientHeight / 2,
    });
  }, [focus?.[0], focus?.[1], level]);

  function tap({ clientX, clientY }: MouseEvent): void {
    const toScreen = frame.current?.querySelector("svg")?.getScreenCTM();
    if (!toScreen) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    const slack = SLACK_IN_PIXELS[matchMedia("(pointer: coarse)").matches ? "finger" : "mouse"];
    onTap([Math.round(x * 100) / 100, Math.round(y * 100) / 100], slack / toScreen.a);
  }

  return (
    <div class="play-field" style={{ "--zoom": ZOOMS[level], "--shape": width / height }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it */}
      <section ref={frame} class="play-frame" tabIndex={0} aria-label="Board">
        {/* biome-ignore lint/a11y: each tap has a button or field in the panel */}
        <div class="play-canvas" onClick={tap}>
          <Board
            state={state}
            viewBox={state.board}
            names={false}
            before={before}
            events={events.filter(({ type }) => before || type === "attack")}
          >
            <Names state={state} />
            {children}
          </Board>
        </div>
      </section>
      {news.length > 0 && (
        <p class="play-news" aria-hidden="true">
          {news.map(({ text }) => text).join(" ")}
        </p>
      )}
      <div class="play-zoom">
        <button
          type="button"
          class="button small"
          aria-label="Zoom out"
          disabled={level === 0}
          onClick={() => setLevel(level - 1)}
        >
          −
        </button>
        <button
          type="button"
          class="button small"
          aria-label="Zoom in"
          disabled={level === ZOOMS.length - 1}
          onClick={() => setLevel(level + 1)}
        >
          +
        </button>
      </div>
    </div>
  );
}
