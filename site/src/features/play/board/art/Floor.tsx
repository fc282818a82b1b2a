import type { Edge, GameView, Point, Rect } from "coffin-canyon";
import type { JSX } from "preact";
import { sideStyle } from "../../game/names.ts";
import { grain, pointsOf, short, strew } from "../drawing.ts";
import { Strewn } from "./Terrain.tsx";

/** From the floor outwards, in the colours of the home page's canyon. */
const WALLS = [
  [9, "#33170d"],
  [5.2, "#4f1f10"],
  [2.8, "#6b2810"],
  [1.4, "#8a3717"],
] as const;

function rimOf([, , width, height]: Rect, out: number): string {
  const corners: Point[] = [
    [-out, -out],
    [width + out, -out],
    [width + out, height + out],
    [-out, height + out],
  ];
  const steps = 16;
  return pointsOf(
    corners.flatMap(([x, y], place) => {
      const [toX, toY] = corners[(place + 1) % 4] as Point;
      return Array.from({ length: steps }, (_, step): Point => {
        const shake = (salt: number): number => (grain(step + out + salt, place) - 0.5) * Math.min(1.5, out * 0.5);
        return [x + ((toX - x) * step) / steps + shake(0), y + ((toY - y) * step) / steps + shake(0.5)];
      });
    }),
  );
}

/** The canyon's floor and walls. */
export function Floor({ board }: { readonly board: Rect }): JSX.Element {
  const [, , width, height] = board;
  const all = {
    bounds: board,
    corners: [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ] as const,
  };
  const drifts = strew(all, 6).map(([x, y]) => `M${short(x - 1.6)} ${short(y)}q.8-.5 1.6 0t1.6 0m-2.4.6q.6-.35 1.2 0`);
  return (
    <g>
      <radialGradient id="field-sand" r="0.75">
        <stop stop-color="#e9c588" />
        <stop offset=".6" stop-color="#dba863" />
        <stop offset="1" stop-color="#bf7538" />
      </radialGradient>
      {WALLS.map(([out, fill]) => (
        <polygon key={out} fill={fill} points={rimOf(board, out)} />
      ))}
      <rect width={width} height={height} fill="url(#field-sand)" stroke="#4f1f10" stroke-width={0.15} />
      <path d={drifts.join("")} fill="none" stroke="#9c5a2430" stroke-width={0.1} stroke-linecap="round" />
      <Strewn prop="tuft" spots={strew(all, 4.1)} />
    </g>
  );
}

const BAND = 1.25;

interface EdgesProps {
  readonly state: GameView;
  readonly own: string | undefined;
  readonly scale: number;
}

/** Each side's own edge, as a band in its colour. */
export function Edges({ state, own, scale }: EdgesProps): JSX.Element {
  const [, , width = 0, height = 0] = state.board ?? [];
  const places: Record<Edge, [x: number, y: number, turn: number, length: number]> = {
    north: [width / 2, -BAND / 2, 0, width],
    south: [width / 2, height + BAND / 2, 0, width],
    west: [-BAND / 2, height / 2, -90, height],
    east: [width + BAND / 2, height / 2, 90, height],
  };
  return (
    <g>
      {state.sides.map(({ id, name, edge }) => {
        const [x, y, turn, length] = places[edge];
        return (
          <g
            key={id}
            class="field-edge"
            style={sideStyle(state, id)}
            transform={`translate(${x} ${y}) rotate(${turn})`}
          >
            <rect x={-length / 2} y={-BAND / 2} width={length} height={BAND} />
            <text transform={`scale(${Math.min(0.085, 1 / scale)})`}>{id === own ? `Your edge · ${name}` : name}</text>
          </g>
        );
      })}
    </g>
  );
}
