/** A place on the board, in inches from one corner. */
export type Point = readonly [x: number, y: number];

/** Bases this close count as touching, and may overlap by as much. */
export const TOUCH = 0.02;
/** Room for floating-point error when a length is compared with a limit. */
export const EPSILON = 1e-6;

/** V8 stores a pair of whole numbers in another way than a pair of fractions, and code that meets both is slower. */
export function pointAt(x: number, y: number): Point {
  const point: [number, number] = [0.5, 0.5];
  point[0] = x;
  point[1] = y;
  return point;
}

// Math.hypot and trigonometry may round differently from one JavaScript engine to the next; sqrt does not.
export function distance(from: Point, to: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The length of a path that sets out from a point. */
export function lengthOf(start: Point, path: readonly Point[]): number {
  return path.reduce((inches, to, leg) => inches + distance(leg === 0 ? start : (path[leg - 1] as Point), to), 0);
}

/** Whether a point is farther than this from x, y. It takes no square root, so it rules things out quickly. */
export function isFarther(point: Point, x: number, y: number, inches: number): boolean {
  const dx = point[0] - x;
  const dy = point[1] - y;
  return dx * dx + dy * dy > inches * inches;
}

/** The point `inches` along the line from `from` through `to`. Negative inches lead the other way. */
export function towards(from: Point, to: Point, inches: number): Point {
  const length = distance(from, to);
  if (length < EPSILON) return from;
  const share = inches / length;
  return pointAt(from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share);
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return [from[0] + dx * share, from[1] + dy * share];
}

/** How far along the line it enters and leaves a circle, in inches from `from`. Null if it misses. */
export function circleCrossings(from: Point, to: Point, centre: Point, radius: number): [number, number] | null {
  const length = distance(from, to);
  const dx = centre[0] - from[0];
  const dy = centre[1] - from[1];
  const along = (dx * (to[0] - from[0]) + dy * (to[1] - from[1])) / length;
  const halfChordSquared = radius * radius - (dx * dx + dy * dy - along * along);
  if (!(halfChordSquared > 0)) return null;
  const halfChord = Math.sqrt(halfChordSquared);
  return [along - halfChord, along + halfChord];
}

const DIAGONAL = Math.SQRT1_2;

/** Eight unit steps, the straight ones first. */
export const COMPASS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [DIAGONAL, DIAGONAL],
  [-DIAGONAL, DIAGONAL],
  [-DIAGONAL, -DIAGONAL],
  [DIAGONAL, -DIAGONAL],
];

export function step(from: Point, direction: Point, inches: number): Point {
  return pointAt(from[0] + direction[0] * inches, from[1] + direction[1] * inches);
}

export function formatInches(inches: number): string {
  const rounded = Math.round(inches * 10) / 10;
  return `${rounded} ${rounded === 1 ? "inch" : "inches"}`;
}
