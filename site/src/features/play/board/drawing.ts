import type { Point, Shape } from "coffin-canyon";

// Geometry for drawing and for telling what a finger is on. What is legal is the engine's to say.

export function between(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export const short = (inches: number): number => Math.round(inches * 100) / 100;

export function pointsOf(path: readonly Point[]): string {
  return path.map((point) => point.map(short).join()).join(" ");
}

export function centreOf({ bounds: [x, y, width, height] }: Shape): Point {
  return [x + width / 2, y + height / 2];
}

export function covers(shape: Shape, [x, y]: Point): boolean {
  const { corners, bounds } = shape;
  if (!corners) return between(centreOf(shape), [x, y]) <= bounds[2] / 2;
  const crossings = corners.filter(([fromX, fromY], place) => {
    const [toX, toY] = corners.at(place - 1) as Point;
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}

/** The outline of a shape, as path data. */
export function outlineOf(shape: Shape): string {
  if (shape.corners) return `M${pointsOf(shape.corners)}z`;
  const [x, y, width] = shape.bounds;
  const half = short(width / 2);
  return `M${short(x)} ${short(y + half)}a${half} ${half} 0 1 0 ${2 * half} 0a${half} ${half} 0 1 0 ${-2 * half} 0z`;
}

/** From 0 to 1, and the same for the same place, so that nothing jumps when the board is drawn again. */
export function grain(x: number, y: number): number {
  const wave = Math.sin(x * 12.9898 + y * 78.233) * 43758.5453;
  return wave - Math.floor(wave);
}

const MOST_ACROSS = 12;

/** Spots strewn over a shape, about `spacing` inches apart. */
export function strew(shape: Shape, spacing: number): Point[] {
  const [left, top, width, height] = shape.bounds;
  const [across = 1, down = 1] = [width, height].map((length) =>
    Math.min(MOST_ACROSS, Math.max(1, Math.round(length / spacing))),
  );
  const spots = Array.from({ length: across * down }, (_, place): Point => {
    const [column, row] = [place % across, Math.floor(place / across)];
    const jitter = (salt: number): number => 0.5 + (grain(left + column + salt, top + row + spacing) - 0.5) * 0.45;
    return [left + ((column + jitter(0)) * width) / across, top + ((row + jitter(0.5)) * height) / down];
  });
  return spots.filter((spot) => covers(shape, spot));
}

/** The first so many inches of a path. */
export function firstInches(from: Point, path: readonly Point[], inches: number): Point[] {
  const [to, ...rest] = path;
  if (!to) return [];
  const leg = between(from, to);
  if (leg <= inches) return [to, ...firstInches(to, rest, inches - leg)];
  return [[from[0] + ((to[0] - from[0]) * inches) / leg, from[1] + ((to[1] - from[1]) * inches) / leg]];
}
