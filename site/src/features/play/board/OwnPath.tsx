import type { Point } from "coffin-canyon";
import type { JSX, TargetedSubmitEvent } from "preact";

interface OwnPathProps {
  readonly from: Point | null;
  /** Null unless a path with turns in it is being laid. */
  readonly waypoints: readonly Point[] | null;
  readonly onPoint: (point: Point) => void;
  readonly setWaypoints: (waypoints: readonly Point[] | null) => void;
  readonly go: (path: readonly Point[]) => void;
}

/** The ways to a move of one's own besides one tap: a path with turns, and a point typed in. */
export function OwnPath({ from, waypoints, onPoint, setWaypoints, go }: OwnPathProps): JSX.Element {
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    onPoint([Number(typed.get("x")), Number(typed.get("y"))]);
  }

  return (
    <details class="play-own-path">
      <summary>Turn corners, or type a point</summary>
      <div class="stack">
        <div class="play-buttons">
          <button
            type="button"
            class="button"
            aria-pressed={waypoints !== null}
            onClick={() => setWaypoints(waypoints ? null : [])}
          >
            Lay a path
          </button>
          {waypoints && (
            <button
              type="button"
              class="button primary"
              disabled={waypoints.length === 0}
              onClick={() => go(waypoints)}
            >
              Follow the path
            </button>
          )}
        </div>
        {waypoints && <p class="hint">Tap or type each corner, and then the end. {waypoints.length} so far.</p>}
        <form class="play-point" onSubmit={submit}>
          {(["x", "y"] as const).map((axis, index) => (
            <label key={axis} class="field">
              {axis === "x" ? "From west" : "From north"}
              <input name={axis} type="number" step="any" required defaultValue={from?.[index]?.toFixed(1)} />
            </label>
          ))}
          <button type="submit" class="button">
            {waypoints ? "Add" : "Go"}
          </button>
        </form>
      </div>
    </details>
  );
}
