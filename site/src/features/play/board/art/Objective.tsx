import type { GameView, ObjectiveView } from "coffin-canyon";
import type { JSX } from "preact";
import { sideStyle } from "../../game/names.ts";
import { short } from "../drawing.ts";
import { PROPS, type Prop } from "./props.ts";

const GEAR: Prop = [
  [
    "#2b2622",
    "M-.15-.7h.3l.07.2.2-.08.2.2-.1.2.2.05v.28L.5.2l.1.2-.2.2L.2.5.15.7h-.3L-.2.5l-.2.1-.2-.2.1-.2-.2-.05v-.3l.2-.05-.1-.2.2-.2.2.08z",
  ],
  ["#b4e55a", "M.08-.38-.22.06h.2l-.06.32.3-.44h-.2z"],
];

const FIGURES: Record<ObjectiveView["kind"], Prop> = {
  marker: [
    ["#1d120c", "M-.45.55-.2.3V-1.15h.14V.3L.2.55z"],
    ["var(--flag)", "M-.06-1.15h1L.68-.82.94-.5h-1z"],
  ],
  crystal: PROPS.shard,
  cargo: PROPS.crate,
  device: GEAR,
  dynamo: GEAR,
};

interface ObjectiveProps {
  readonly state: GameView;
  readonly objective: ObjectiveView;
  readonly radius: number;
}

/** A loose objective, on a disc of its holder's colour. */
export function Objective({ state, objective, radius }: ObjectiveProps): JSX.Element | null {
  const { id, at, kind, controller, contested, burn, status, heldBy } = objective;
  if (!at || status !== "in-play" || heldBy) return null;
  const isAlight = burn === "burning" || burn === "wrecked";
  return (
    <g
      class="field-objective"
      data-objective={id}
      data-held={controller ?? undefined}
      data-contested={contested || undefined}
      style={controller ? sideStyle(state, controller) : undefined}
      transform={`translate(${short(at[0])} ${short(at[1])}) scale(${short(radius)})`}
    >
      <circle r={1.3} />
      <g transform={`scale(${kind === "crystal" ? 2 : 1.3})`} data-kind={kind}>
        {[...FIGURES[kind], ...(isAlight ? PROPS.flame : [])].map(([fill, path]) => (
          <path key={path} style={{ fill }} d={path} />
        ))}
      </g>
    </g>
  );
}
