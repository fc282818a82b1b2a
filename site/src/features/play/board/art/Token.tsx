import type { GameView, Point, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { conditionsOf } from "../../game/conditions.ts";
import { badgeOf } from "../../game/icons.tsx";
import { sideStyle } from "../../game/names.ts";
import { between, short } from "../drawing.ts";
import type { Standing } from "../layout.ts";

/** Sides differ in shape as well as in colour. Each fits a circle of radius 12. */
const BASES = [
  "M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0z",
  "M-5-11.5H5L11.5-5V5L5 11.5H-5L-11.5 5V-5z",
  "M-10-10H10V10H-10z",
  "M0-13 11.5-6.5v13L0 13-11.5 6.5v-13z",
];
const NEUTRAL_BASE = "M-5-13H5l6 8L6 13H-6l-5-18z";

const SIGNS: Readonly<Record<string, string>> = {
  shaken: "!",
  panicked: "!!",
  hidden: "?",
  pinned: "↓",
  poisoned: "☠",
};
const WALK_MS = 600;

const placed = ([x, y]: Point): string => `translate(${short(x)}px, ${short(y)}px)`;

interface TokenProps {
  readonly state: GameView;
  readonly rules: Rules;
  readonly standing: Standing;
  /** The way that it has just come, from its start. */
  readonly walked: readonly Point[];
  readonly ring: "active" | "ready" | "target" | "picked" | undefined;
}

/** A model: its side's shape and colour, its role's badge, its Quality and its statuses. */
export function Token({ state, rules, standing: { model, at, radius }, walked, ring }: TokenProps): JSX.Element {
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (walked.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const way = [...walked.slice(0, -1), at];
    let gone = 0;
    const stages = way.map((point, place) => {
      gone += between(way[place - 1] ?? point, point);
      return gone;
    });
    const frames = way.map((point, place) => ({
      transform: placed(point),
      offset: (stages[place] ?? 0) / (gone || 1),
    }));
    element.current?.animate(frames, { duration: WALK_MS, easing: "ease-in-out" });
  }, [walked.join(" ")]);

  const place = state.sides.findIndex(({ id }) => id === model.side);
  const base = place < 0 ? NEUTRAL_BASE : BASES[place % BASES.length];
  const signs = conditionsOf(state, rules, model).filter(({ tone }) => tone !== "plain");
  const isDone = model.activated && state.active?.model !== model.id;
  return (
    <g
      ref={element}
      class="field-token"
      data-model={model.id}
      data-ring={ring}
      data-done={isDone || undefined}
      data-hidden={model.hidden || undefined}
      style={{ ...sideStyle(state, model.side), transform: placed(at) }}
    >
      <g transform={`scale(${short(radius * 10) / 120})`}>
        <circle class="field-ring" r={14.5} />
        <path d={base} fill="#1d120c88" transform="translate(1.5 2)" />
        <path class="field-base" d={base} />
        <path class="field-badge" d={badgeOf(model)} fill-rule="evenodd" transform="translate(-8.5 -9) scale(.68)" />
        <g class="field-count" data-hurt={model.quality < model.card.quality || undefined} transform="translate(8 8)">
          <rect x={-5.5} y={-5.5} width={11} height={11} rx={2.5} />
          <text>{model.quality}</text>
        </g>
        {signs.slice(0, 3).map(({ id, label, tone }, order) => (
          <g
            key={id}
            class={`field-sign tone-${tone}`}
            data-status={id}
            transform={`translate(${-9 + order * 9} ${order === 1 ? -12 : -9})`}
          >
            <circle r={5.2} />
            <text>{SIGNS[id] ?? (label.startsWith("Carries") ? "◆" : label[0])}</text>
          </g>
        ))}
      </g>
    </g>
  );
}
