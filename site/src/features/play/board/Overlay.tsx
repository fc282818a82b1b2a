import type { GameView, Point } from "coffin-canyon";
import type { JSX } from "preact";
import { isDirect, MARKER_RADIUS, type Offers } from "./offers.ts";
import { letterOf } from "./paths.ts";

interface OverlayProps {
  readonly state: GameView;
  readonly offers: Offers;
  readonly waypoints: readonly Point[] | null;
}

/** What is on offer, drawn over the board: the reach, suggested moves by letter, and a ring on all that can be picked. */
export function Overlay({ state, offers: { mover, suggestions, reach, aimed }, waypoints }: OverlayProps): JSX.Element {
  const from = mover?.at;
  const zone = mover && !from ? state.sides.find(({ id }) => id === mover.side)?.zone : undefined;
  return (
    <g class="play-overlay">
      {zone && state.round === 0 && <rect class="reach" x={zone[0]} y={zone[1]} width={zone[2]} height={zone[3]} />}
      {from && reach > 0 && <circle class="reach" cx={from[0]} cy={from[1]} r={reach} />}
      {[...state.models, ...state.objectives].map(({ id, at, radius }) => {
        const action = aimed.get(id)?.find(isDirect);
        const kind = action?.type === "attack" ? "ring target" : "ring";
        return action && at && <circle key={id} class={kind} data-aim={id} cx={at[0]} cy={at[1]} r={radius + 0.25} />;
      })}
      {waypoints ? (
        <polyline class="laid" points={[from, ...waypoints].filter(Boolean).join(" ")} />
      ) : (
        suggestions.map(({ path }, index) => {
          const [x, y] = path.at(-1) ?? [0, 0];
          return (
            <g key={letterOf(index)} class="suggestion" transform={`translate(${x} ${y}) scale(${MARKER_RADIUS / 10})`}>
              <circle r={10} />
              <text>{letterOf(index)}</text>
            </g>
          );
        })
      )}
    </g>
  );
}
