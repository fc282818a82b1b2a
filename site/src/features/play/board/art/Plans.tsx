import type { GameView, Point } from "coffin-canyon";
import type { JSX } from "preact";
import { between, pointsOf, short } from "../drawing.ts";
import type { Standing } from "../layout.ts";
import { letterOf, type Offers, percent } from "../offers.ts";
import type { Proposal } from "../proposals.ts";

/** Where the model can get, or be set down. */
export function Reach({
  state,
  offers: { mover, reach },
}: {
  readonly state: GameView;
  readonly offers: Offers;
}): JSX.Element {
  const zone =
    mover && state.round === 0 && !mover.at ? state.sides.find(({ id }) => id === mover.side)?.zone : undefined;
  const corners: Point[][] = zone
    ? [
        [
          [zone[0], zone[1]],
          [zone[0] + zone[2], zone[1]],
          [zone[0] + zone[2], zone[1] + zone[3]],
          [zone[0], zone[1] + zone[3]],
        ],
      ]
    : [];
  // Every outline lies under every fill, so that only the edge of the whole shows.
  return (
    <g class="field-reach">
      {["outline", "fill"].map((layer) =>
        [...corners, ...reach].map((area, place) => (
          <polygon key={`${layer} ${place}`} class={layer} points={pointsOf(area)} />
        )),
      )}
    </g>
  );
}

/** A spot beside a model for its tag: above it, unless that would cover a neighbour. */
function clearOf(standings: readonly Standing[], [x, y]: Point, radius: number, scale: number): Point {
  const [across, up] = [radius + 19 / scale, radius + 10 / scale];
  const spots: Point[] = [
    [x, y - up],
    [x, y + up],
    [x - across, y],
    [x + across, y],
  ];
  const isClear = (spot: Point): boolean =>
    standings.every((other) => between(other.at, [x, y]) === 0 || between(other.at, spot) > other.radius + 13 / scale);
  return spots.find(isClear) ?? [x, y - up];
}

/** Each target's best chance of being hurt, and where to write it. */
export function tagsOf(
  { strikes }: Offers,
  standings: readonly Standing[],
  scale: number,
): { id: string; at: Point; hurt: number }[] {
  return standings.flatMap(({ model: { id }, at, radius }) => {
    const chances = strikes.flatMap(({ target, chance }) => (target === id && chance ? chance.hurt : []));
    return chances.length > 0 ? { id, at: clearOf(standings, at, radius, scale), hurt: Math.max(...chances) } : [];
  });
}

interface PlansProps {
  readonly offers: Offers;
  readonly proposal: Proposal | undefined;
  readonly standings: readonly Standing[];
  readonly scale: number;
}

/** The move that waits to be confirmed, the spots that a choice suggests, and each target's chance of being hurt. */
export function Plans({ offers, proposal, standings, scale }: PlansProps): JSX.Element {
  const { mover, spots } = offers;
  const end = proposal?.path.at(-1);
  const from = mover?.at;
  const inPixels = ([x, y]: Point): string => `translate(${short(x)} ${short(y)}) scale(${1 / scale})`;
  const radius = standings.find(({ model }) => model.id === mover?.id)?.radius ?? mover?.radius ?? 0.5;
  return (
    <g class="field-plans">
      {proposal && end && (
        <g class="field-proposal">
          {from &&
            between(from, end) > 0 &&
            ["under", "over"].map((layer) => (
              <polyline key={layer} class={layer} points={pointsOf([from, ...proposal.path])} />
            ))}
          <circle cx={end[0]} cy={end[1]} r={radius} />
        </g>
      )}
      {spots.map(({ at }, place) => (
        <g key={letterOf(place)} class="field-spot" transform={inPixels(at)}>
          <circle r={9} />
          <text>{letterOf(place)}</text>
        </g>
      ))}
      {tagsOf(offers, standings, scale).map(({ id, at, hurt }) => (
        <g key={id} class="field-chance" data-target={id} transform={inPixels(at)}>
          <rect x={-16} y={-8} width={32} height={15} rx={7} />
          <text>{percent(hurt)}</text>
        </g>
      ))}
    </g>
  );
}
