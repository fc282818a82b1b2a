import type { Standing } from "coffin-canyon/campaign";

type Point = readonly [x: number, y: number];

/** One Territory's ground, in the units of the map. */
export interface Region {
  readonly centre: Point;
  readonly outline: string;
}

export const REGION = { width: 120, height: 92 };
const PEAK = 20;
const MARGIN = 12;

/** The same small offset for the same point, so that neighbours agree on their border. */
function roughened([x, y]: Point): string {
  const noise = (salt: number) => ((Math.sin(x * 12.9898 + y * 78.233 + salt) * 43758.5453) % 1) * 4.5;
  return `${(x + noise(0)).toFixed(1)},${(y + noise(1)).toFixed(1)}`;
}

function outlineAround([x, y]: Point): string {
  const [across, side, tip] = [REGION.width / 2, (REGION.height - PEAK) / 2, (REGION.height + PEAK) / 2];
  const corners: Point[] = [
    [x, y - tip],
    [x + across, y - side],
    [x + across, y + side],
    [x, y + tip],
    [x - across, y + side],
    [x - across, y - side],
  ];
  return corners
    .flatMap(([fromX, fromY], at) => {
      const [toX, toY] = corners[(at + 1) % corners.length] ?? [x, y];
      return [0, 0.25, 0.5, 0.75].map((part) =>
        roughened([fromX + (toX - fromX) * part, fromY + (toY - fromY) * part]),
      );
    })
    .join(" ");
}

/** Lays Territories out as one land, in rows that interlock. A ledger has no geography, so only their order counts. */
export function layOut(count: number): { width: number; height: number; regions: Region[] } {
  const columns = count <= 3 ? 2 : 3;
  const regions: Region[] = [];
  let rows = 0;
  for (; regions.length < count; rows++) {
    const isInset = rows % 2;
    const inRow = Math.min(columns - isInset, count - regions.length);
    const skipped = Math.floor((columns - isInset - inRow) / 2);
    for (let at = 0; at < inRow; at++) {
      const centre: Point = [
        MARGIN + (skipped + at + 0.5 + isInset / 2) * REGION.width,
        MARGIN + PEAK / 2 + (rows + 0.5) * REGION.height,
      ];
      regions.push({ centre, outline: outlineAround(centre) });
    }
  }
  return { width: columns * REGION.width + 2 * MARGIN, height: rows * REGION.height + PEAK + 2 * MARGIN, regions };
}

/** Each State's colour, and a small mark that tells it apart without colour. */
const LOOKS: Readonly<Record<string, readonly [colour: string, mark: string]>> = {
  poisoned: ["#c3d468", "M4 6a2 2 0 1 0 .1 0M11 11a1 1 0 1 0 .1 0"],
  lawless: ["#f0c05a", "M4 4l6 6m0-6l-6 6"],
  haunted: ["#c5c8d6", "M7 3v9M4 6h6"],
  strangewild: ["#7fc08c", "M3 11l4-8 4 8zM7 11v3"],
  exalted: ["#c9a4e0", "M2 6q3-2 5 2q2-4 5-2"],
  rusted: ["#e39468", "M4 4h6v6h-6z"],
  liberated: ["#8fc1e8", "M7 2v10M3 4l8 6M11 4l-8 6"],
  extracted: ["#e9a3b0", "M7 2l4 5-4 5-4-5z"],
  held: ["#82d2c6", "M2 11l5-7 5 7"],
};

export function lookOf(state: string): readonly [colour: string, mark: string] {
  // House rules may add States.
  const hue = [...state].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (Object.hasOwn(LOOKS, state) && LOOKS[state]) || [`hsl(${hue} 50% 76%)`, "M3 7h8"];
}

const HOLDERS = ["--side-a", "--side-b", "--thyr", "--ruling", "--warning", "--danger"];

export function holderStyle({ factions }: Standing, faction: string | null): { "--holder": string } {
  const index = factions.findIndex(({ name }) => name === faction);
  return { "--holder": `var(${index < 0 ? "--line" : HOLDERS[index % HOLDERS.length]})` };
}
