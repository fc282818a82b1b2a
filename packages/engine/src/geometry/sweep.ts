import { circleCrossings, distance, EPSILON, type Point, towards } from "./points.ts";
import { centreOf, clearance, crossings, mayMeet, type Shape } from "./shapes.ts";

/** A base may overlap a wall by this much, so that one of exactly a gap's width gets through. */
export const GRAZE = 0.002;

const NEVER = Number.POSITIVE_INFINITY;

function entryOf(from: Point, to: Point, centre: Point, radius: number): number {
  const both = circleCrossings(from, to, centre, radius);
  return both && both[0] + both[1] > 0 ? both[0] : NEVER;
}

/** The inches along a line at which it first comes within `radius` of the flat side of an edge. */
function entryBeside(from: Point, to: Point, length: number, start: Point, end: Point, radius: number): number {
  const span = distance(start, end);
  const alongX = (end[0] - start[0]) / span;
  const alongY = (end[1] - start[1]) / span;
  const stepX = (to[0] - from[0]) / length;
  const stepY = (to[1] - from[1]) / length;
  const offset = (from[1] - start[1]) * alongX - (from[0] - start[0]) * alongY;
  const closing = Math.sign(offset) * (stepX * alongY - stepY * alongX);
  if (!(closing > EPSILON) || Math.abs(offset) < radius - EPSILON) return NEVER;
  const inches = (Math.abs(offset) - radius) / closing;
  const place = (from[0] + stepX * inches - start[0]) * alongX + (from[1] + stepY * inches - start[1]) * alongY;
  return place >= 0 && place <= span ? inches : NEVER;
}

function firstTouch(shape: Shape, from: Point, to: Point, length: number, radius: number): number {
  const { corners } = shape;
  if (!corners) return entryOf(from, to, centreOf(shape), shape.bounds[2] / 2 + radius);
  let first = NEVER;
  let start = corners[corners.length - 1] ?? from;
  for (const end of corners) {
    first = Math.min(first, entryOf(from, to, end, radius), entryBeside(from, to, length, start, end, radius));
    start = end;
  }
  return first;
}

/** For a centre that starts in the shape or on its edge: it may make its way out, and never back in. */
function stopOnLeaving(shape: Shape, from: Point, to: Point, radius: number, depth: number): number | null {
  const isOnEdge = depth < GRAZE;
  if (isOnEdge && clearance(shape, towards(from, to, radius / 2)) < -GRAZE - depth) return 0;
  const marks = crossings(shape, from, to).sort((a, b) => a - b);
  const leaves = isOnEdge ? 0 : (marks[0] ?? NEVER);
  const returns = marks.find((mark) => mark > leaves + GRAZE);
  return returns === undefined ? null : Math.max(leaves, returns - radius);
}

/**
 * The inches along a line at which a shape stops a round base, or null if it does not. A base that starts out
 * overlapping the shape may go anywhere that takes it no deeper.
 */
export function stopAlong(shape: Shape, from: Point, to: Point, radius: number): number | null {
  if (!mayMeet(shape, from, to, radius)) return null;
  const length = distance(from, to);
  const clear = clearance(shape, from);
  if (clear >= length + radius) return null;
  if (clear < 2 * GRAZE) return stopOnLeaving(shape, from, to, radius, -clear);
  const room = Math.min(radius, clear);
  if (firstTouch(shape, from, to, length, room - GRAZE) >= length) return null;
  return clear <= radius + EPSILON ? 0 : Math.max(0, firstTouch(shape, from, to, length, radius));
}

/** Whether a round base at this point overlaps the shape. */
export function overlaps(shape: Shape, at: Point, radius: number): boolean {
  return mayMeet(shape, at, at, radius) && clearance(shape, at) < radius - GRAZE;
}
