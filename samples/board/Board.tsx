import type { Action, ModelView, Point, Seat } from "coffin-canyon";
import { type MouseEvent, memo, type ReactNode, useSyncExternalStore } from "react";

/** A model that play leaves alone stays the same object, so `memo` spares it a render. */
const Model = memo(({ model, isMine }: { model: ModelView; isMine: boolean }): ReactNode => {
  if (!model.at || model.status !== "in-play") return null;
  return (
    <g data-model={model.id} transform={`translate(${model.at.join(" ")})`} opacity={model.activated ? 0.6 : 1}>
      <title>{model.name}</title>
      <circle r={model.radius} fill={isMine ? "navy" : "darkred"} />
      <text fontSize={0.7} fill="white" textAnchor="middle" dominantBaseline="central">
        {model.quality}
      </text>
    </g>
  );
});

function labelOf(action: Action, seat: Seat): string {
  const { state, choice } = seat.view();
  const nameOf = (id?: string): string => state.models.find((model) => model.id === id)?.name ?? id ?? "";
  if (action.type === "choose") return choice?.options.find(({ id }) => id === action.option)?.label ?? "None";
  const subject = nameOf("model" in action ? action.model : "target" in action ? action.target : undefined);
  const label = `${action.type === "use" ? action.ability : action.type} ${subject}`.trim();
  const preview = action.type === "attack" ? seat.preview(action) : undefined;
  return preview?.ok && preview.odds ? `${label} (${preview.odds.mean.approx.toFixed(1)} damage)` : label;
}

/** One side's board. A click on it moves the active model there, or as far that way as it can go. */
export function Board({ seat }: { seat: Seat }): ReactNode {
  const { state, events, choice } = useSyncExternalStore(seat.subscribe, seat.view);
  const actions = seat.actions();
  const mover = actions.some(({ type }) => type === "move") ? state.active?.model : undefined;

  function moveTo({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const path = mover && seat.measure.path(mover, [x, y])?.move;
    if (path) seat.apply({ type: "move", path });
  }

  const outline = (corners: readonly Point[]): string => corners.join(" ");
  return (
    <main>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the buttons below offer Moves to a keyboard. */}
      <svg viewBox={state.board?.join(" ")} onClick={moveTo} role="img" aria-label="The board">
        {state.terrain.map(
          ({ id, shape }) => shape?.corners && <polygon key={id} points={outline(shape.corners)} fill="peru" />,
        )}
        {mover && (
          <path
            d={seat.measure
              .reach(mover)
              ?.areas.map((area) => `M${outline(area)}Z`)
              .join("")}
            fill="#fff6"
          />
        )}
        {state.objectives.map(
          ({ id, at, radius }) => at && <circle key={id} cx={at[0]} cy={at[1]} r={radius} fill="gold" />,
        )}
        {state.models.map((model) => (
          <Model key={model.id} model={model} isMine={model.side === seat.side} />
        ))}
      </svg>
      <section>
        <h1>{choice?.prompt ?? (state.result ? "The game is over" : `Round ${state.round}`)}</h1>
        {actions.map((action) => (
          <button key={JSON.stringify(action)} type="button" onClick={() => seat.apply(action)}>
            {"path" in action && action.path
              ? `move to ${action.path.at(-1)?.map(Math.round).join(", ")}`
              : labelOf(action, seat)}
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
