import type { Edge } from "../state/view.ts";
import { circleCrossings, distance, EPSILON, nearestOnSegment, type Point, pointAt, towards } from "./points.ts";

/** A rectangle on the board, in inches. */
export type Rect = readonly [x: number, y: number, width: number, height: number];

/** The footprint of a terrain piece: a polygon, or a circle that fills its bounds where `corners` is null. */
export interface Shape {
  readonly bounds: Rect;
  readonly corners: readonly Point[] | null;
}

export function polygonShape(corners: readonly Point[]): Shape {
  const xs = corners.map(([x]) => x);
  const ys = corners.map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { bounds: [left, top, Math.max(...xs) - left, Math.max(...ys) - top], corners };
}

export function rectShape([x, y, width, height]: Rect): Shape {
  return polygonShape([
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]);
}

export function circleShape([x, y]: Point, radius: number): Shape {
  return { bounds: [x - radius, y - radius, 2 * radius, 2 * radius], corners: null };
}

export function centreOf({ bounds }: Shape): Point {
  return pointAt(bounds[0] + bounds[2] / 2, bounds[1] + bounds[3] / 2);
}

export function inRect(rect: Rect, point: Point, inset = 0): boolean {
  const margin = inset - EPSILON;
  return (
    point[0] >= rect[0] + margin &&
    point[0] <= rect[0] + rect[2] - margin &&
    point[1] >= rect[1] + margin &&
    point[1] <= rect[1] + rect[3] - margin
  );
}

/** Whether the shape fills its bounds, as most terrain does. Such a shape takes the short ways below. */
function isBox({ corners }: Shape): boolean {
  if (corners?.length !== 4) return false;
  const box = corners as readonly [Point, Point, Point, Point];
  return box[0][1] === box[1][1] && box[1][0] === box[2][0] && box[2][1] === box[3][1] && box[3][0] === box[0][0];
}

/** Whether the point lies in the shape or on its edge. */
export function contains(shape: Shape, point: Point): boolean {
  if (!inRect(shape.bounds, point)) return false;
  if (isBox(shape)) return true;
  const { corners } = shape;
  if (!corners) return distance(centreOf(shape), point) <= shape.bounds[2] / 2 + EPSILON;
  let inside = false;
  let from = corners[corners.length - 1] ?? point;
  for (const to of corners) {
    const straddles = from[1] > point[1] !== to[1] > point[1];
    if (straddles && point[0] < from[0] + ((point[1] - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) {
      inside = !inside;
    }
    from = to;
  }
  return inside || distance(point, nearestOnOutline(corners, point)) <= EPSILON;
}

function nearestOnOutline(corners: readonly Point[], point: Point): Point {
  let from = corners[corners.length - 1] ?? point;
  let nearest = from;
  for (const to of corners) {
    const candidate = nearestOnSegment(point, from, to);
    if (distance(point, candidate) < distance(point, nearest)) nearest = candidate;
    from = to;
  }
  return nearest;
}

/** The point of the shape nearest to `point`, which is `point` itself inside it. */
export function nearestIn(shape: Shape, point: Point): Point {
  if (contains(shape, point)) return point;
  if (isBox(shape)) {
    const { bounds } = shape;
    return [
      Math.max(bounds[0], Math.min(bounds[0] + bounds[2], point[0])),
      Math.max(bounds[1], Math.min(bounds[1] + bounds[3], point[1])),
    ];
  }
  return shape.corners ? nearestOnOutline(shape.corners, point) : towards(centreOf(shape), point, shape.bounds[2] / 2);
}

/** The inches from a point to the shape, which are 0 inside it. */
export function distanceTo(shape: Shape, point: Point): number {
  if (!isBox(shape)) return distance(point, nearestIn(shape, point));
  const { bounds } = shape;
  const across = Math.max(bounds[0] - point[0], point[0] - (bounds[0] + bounds[2]), 0);
  const down = Math.max(bounds[1] - point[1], point[1] - (bounds[1] + bounds[3]), 0);
  return across <= EPSILON && down <= EPSILON ? 0 : Math.sqrt(across * across + down * down);
}

/** How far a point lies outside the shape. Inside it, the negative of how far. */
export function clearance(shape: Shape, point: Point): number {
  const { corners, bounds } = shape;
  if (!corners) return distance(centreOf(shape), point) - bounds[2] / 2;
  if (!isBox(shape)) return (contains(shape, point) ? -1 : 1) * distance(point, nearestOnOutline(corners, point));
  const across = Math.max(bounds[0] - point[0], point[0] - bounds[0] - bounds[2]);
  const down = Math.max(bounds[1] - point[1], point[1] - bounds[1] - bounds[3]);
  return across > 0 && down > 0 ? Math.sqrt(across * across + down * down) : Math.max(across, down);
}

/** The point of one shape that is nearest to another. */
export function nearestTo(shape: Shape, other: Shape): Point {
  const corners = shape.corners ?? [];
  const points = [...corners, ...(other.corners ?? []), centreOf(other), nearestIn(other, centreOf(shape))];
  corners.forEach((to, index) => {
    const from = corners.at(index - 1) ?? to;
    for (const inches of crossings(other, from, to)) points.push(towards(from, to, inches));
  });
  return points
    .map((point) => nearestIn(shape, point))
    .reduce((best, point) => (clearance(other, point) < clearance(other, best) ? point : best));
}

/** A quick test that rules out most shapes: whether the segment's box comes within `margin` of the shape's. */
export function mayMeet({ bounds }: Shape, from: Point, to: Point, margin = 0): boolean {
  const left = bounds[0] - margin;
  const right = bounds[0] + bounds[2] + margin;
  if ((from[0] < left && to[0] < left) || (from[0] > right && to[0] > right)) return false;
  const top = bounds[1] - margin;
  const bottom = bounds[1] + bounds[3] + margin;
  return !((from[1] < top && to[1] < top) || (from[1] > bottom && to[1] > bottom));
}

/** Where the segment crosses the outline, in inches from `from`, unsorted. */
export function crossings(shape: Shape, from: Point, to: Point): number[] {
  const length = distance(from, to);
  const { corners } = shape;
  if (!corners) {
    const both = circleCrossings(from, to, centreOf(shape), shape.bounds[2] / 2) ?? [];
    return both.filter((inches) => inches > 0 && inches < length);
  }
  const found: number[] = [];
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  let start = corners[corners.length - 1] ?? from;
  for (const end of corners) {
    const ex = end[0] - start[0];
    const ey = end[1] - start[1];
    const cross = dx * ey - dy * ex;
    const alongPath = ((start[0] - from[0]) * ey - (start[1] - from[1]) * ex) / cross;
    const alongEdge = ((start[0] - from[0]) * dy - (start[1] - from[1]) * dx) / cross;
    if (alongPath > 0 && alongPath < 1 && alongEdge >= -EPSILON && alongEdge <= 1 + EPSILON) {
      found.push(alongPath * length);
    }
    start = end;
  }
  return found;
}

/** The share of a segment that lies in a box that it may meet. */
function shareInBox(bounds: Rect, from: Point, to: Point): number {
  let enters = 0;
  let leaves = 1;
  for (let axis = 0; axis < 2; axis++) {
    const start = from[axis] as number;
    const change = (to[axis] as number) - start;
    if (Math.abs(change) < EPSILON) continue;
    const near = ((bounds[axis] as number) - start) / change;
    const far = near + (bounds[axis + 2] as number) / change;
    enters = Math.max(enters, Math.min(near, far));
    leaves = Math.min(leaves, Math.max(near, far));
  }
  return leaves - enters;
}

/** Whether some stretch of the segment runs inside the shape. Grazing a corner does not count. */
export function passesThrough(shape: Shape, from: Point, to: Point): boolean {
  if (!mayMeet(shape, from, to)) return false;
  if (isBox(shape)) return shareInBox(shape.bounds, from, to) * distance(from, to) > EPSILON;
  let previous = 0;
  for (const mark of [...crossings(shape, from, to).sort((a, b) => a - b), distance(from, to)]) {
    if (mark - previous > EPSILON && contains(shape, towards(from, to, (previous + mark) / 2))) return true;
    previous = mark;
  }
  return false;
}

export const EDGE_DIRECTIONS: Record<Edge, Point> = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] };

/** The strip of this depth along one edge of the board. */
export function edgeStrip([, , width, height]: Rect, edge: Edge, depth: number): Rect {
  if (edge === "north" || edge === "south") return [0, edge === "north" ? 0 : height - depth, width, depth];
  return [edge === "west" ? 0 : width - depth, 0, depth, height];
}
