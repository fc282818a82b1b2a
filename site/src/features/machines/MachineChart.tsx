import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { AnyStateMachine } from "xstate";
import { CHART_WIDTH, HEADER, layOut } from "./chart-layout.ts";
import "./machine-chart.css";

interface MachineChartProps {
  readonly machine: AnyStateMachine;
  /** The paths of the current states, each with a few words to show beside it. */
  readonly lit: readonly (readonly [path: string, note: string])[];
  /** The events that would be taken now. */
  readonly open?: readonly string[];
}

const LONGEST_NOTE = 20;

const clip = (text: string): string => (text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE - 1)}…` : text);

/** A machine drawn from its definition, with its current states lit. */
export function MachineChart({ machine, lit, open = [] }: MachineChartProps): JSX.Element {
  const { boxes, arrows, left, right, height } = useMemo(() => layOut(machine), [machine]);
  const isWithin = (path: string): boolean => lit.some(([state]) => `${state}.`.startsWith(`${path}.`));
  const isOpen = (path: string, event: string): true | undefined =>
    (isWithin(path) && open.includes(event)) || undefined;
  const now = lit.map(([path, note]) => (note ? `${path} (${note})` : path)).join(", ");
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${CHART_WIDTH} ${height}`}
      role="img"
      aria-label={`The ${machine.id} machine. Now: ${now}.`}
    >
      {boxes.map(({ path, node, isInitial, inset, top, height: tall, rows }) => {
        const [from, to] = [left + inset, right - inset];
        const notes = lit.filter(([state]) => state === path).map(([, note]) => note);
        return (
          <g
            key={path}
            data-state={path}
            data-lit={notes.length > 0 || undefined}
            data-within={isWithin(path) || undefined}
          >
            <rect
              x={from}
              y={top}
              width={to - from}
              height={tall}
              rx="5"
              data-region={node.parent?.type === "parallel" || undefined}
            />
            <text class="chart-name" x={from + 8} y={top + HEADER / 2}>
              {node.key}
              <tspan dx="6">{isInitial ? "start" : node.type === "final" ? "end" : ""}</tspan>
            </text>
            <text class="chart-note" x={to - 8} y={top + HEADER / 2}>
              {clip(notes.filter(Boolean).join(", "))}
            </text>
            {rows.map(({ event, target, y }) => (
              <g key={event} class="chart-row" data-open={isOpen(path, event)}>
                <text x={from + 8} {...{ y }}>
                  {event}
                </text>
                <text class="chart-target" x={to - 8} {...{ y }}>
                  {target ? `to ${target.split(".").at(-1)}` : "stays"}
                </text>
              </g>
            ))}
          </g>
        );
      })}
      {arrows
        .toSorted((one, other) => Number(!!isOpen(one.from, one.event)) - Number(!!isOpen(other.from, other.event)))
        .map(({ from, event, outline }) => (
          <path key={`${from} ${event}`} d={outline} data-open={isOpen(from, event)} />
        ))}
    </svg>
  );
}
