import type { Action, ModelView, Seat, Shape } from "coffin-canyon";
import { type MouseEvent, memo, type ReactNode, useSyncExternalStore } from "react";

/** A model that play leaves alone stays the same object, so `memo` spares it a render. */
const Model = memo(
  ({ model, isMine, isActive }: { model: ModelView; isMine: boolean; isActive: boolean }): ReactNode => {
    if (!model.at || model.status !== "in-play") return null;
    return (
      <g
        data-model={model.id}
        transform={`translate(${model.at.join(" ")})`}
        opacity={model.activated && !isActive ? 0.6 : 1}
      >
        <title>{model.name}</title>
        <circle r={model.radius} fill={isMine ? "navy" : "darkred"} stroke="gold" strokeWidth={isActive ? 0.2 : 0} />
        <text fontSize={0.7} fill="white" textAnchor="middle" dominantBaseline="central">
          {model.quality}
        </text>
      </g>
    );
  },
);

/** A shape with no corners is a circle. */
function Ground({ shape: { corners, bounds } }: { shape: Shape }): ReactNode {
  const [x, y, width, height] = bounds;
  if (corners) return <polygon points={corners.join(" ")} fill="peru" />;
  return <rect {...{ x, y, width, height }} rx={width / 2} fill="peru" />;
}

function labelOf(action: Action, seat: Seat): string {
  const { state, choice } = seat.view();
  const nameOf = (id?: string): string => state.models.find((model) => model.id === id)?.name ?? id ?? "";
  if (action.type === "choose") return choice?.options.find(({ id }) => id === action.option)?.label ?? "None";
  if ("path" in action && action.path) return `${action.type} to ${action.path.at(-1)?.map(Math.round).join(", ")}`;
  const subject = nameOf("model" in action ? action.model : "target" in action ? action.target : undefined);
  const how = "with" in action ? `(${action.with})` : "at" in action ? action.at?.map(Math.round).join(", ") : "";
  const label = `${action.type === "use" ? action.ability : action.type} ${subject} ${how}`.trim();
  const preview = action.type === "attack" ? seat.preview(action) : undefined;
  return preview?.ok && preview.odds ? `${label} (${preview.odds.mean.approx.toFixed(1)} damage)` : label;
}

/** One side's board. A click on it moves the active model there, or as far that way as it can go. */
export function Board({ seat }: { seat: Seat }): ReactNode {
  const { state, events, choice } = useSyncExternalStore(seat.subscribe, seat.view);
  const actions = seat.actions();
  // Moves that end at much the same place share a button.
  const buttons = new Map(
    actions.map((action) => ["path" in action ? labelOf(action, seat) : JSON.stringify(action), action]),
  );
  const mover = actions.some(({ type }) => type === "move") ? state.active?.model : undefined;

  function moveTo({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const path = mover && seat.measure.path(mover, [x, y])?.move;
    if (path) seat.apply({ type: "move", path });
  }

  return (
    <main>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons below offer Moves to a keyboard. */}
      <svg viewBox={state.board?.join(" ")} onClick={moveTo} role="img" aria-label="The board">
        {state.terrain.map(({ id, shape }) => shape && <Ground key={id} shape={shape} />)}
        {mover && (
          <path
            d={seat.measure
              .reach(mover)
              ?.areas.map((area) => `M${area.join(" ")}Z`)
              .join("")}
            fill="#fff6"
          />
        )}
        {state.objectives.map(
          ({ id, at, radius }) => at && <circle key={id} cx={at[0]} cy={at[1]} r={radius} fill="gold" />,
        )}
        {state.models.map((model) => (
          <Model
            key={model.id}
            model={model}
            isMine={model.side === seat.side}
            isActive={model.id === state.active?.model}
          />
        ))}
      </svg>
      <section>
        <h1>{choice?.prompt ?? (state.result ? "The game is over" : `Round ${state.round}`)}</h1>
        {[...buttons].map(([key, action]) => (
          <button key={key} type="button" onClick={() => seat.apply(action)}>
            {labelOf(action, seat)}
          </button>
        ))}
        <pre role="log">
          {events
            .slice(-12)
            .map(({ text }) => text)
            .join("\n")}
        </pre>
      </section>
    </main>
  );
}
