import { COMPASS, distance, EPSILON, type Point, step } from "./points.ts";
import { centreOf, clearance, type Shape } from "./shapes.ts";

function between(one: Point, other: Point): Point {
  const length = distance([0, 0], [one[0] + other[0], one[1] + other[1]]);
  return [(one[0] + other[0]) / length, (one[1] + other[1]) / length];
}

/** Unit steps all the way round, twice as many as given. */
function doubled(directions: readonly Point[]): Point[] {
  return directions.flatMap((way, index) => [way, between(way, directions[(index + 1) % directions.length] ?? way)]);
}

const EIGHT = /* @__PURE__ */ [0, 4, 1, 5, 2, 6, 3, 7].map((index) => COMPASS[index] as Point);

/** 8, 16, 32… unit steps in turn, made without trigonometry, which may round differently between engines. */
export function directions(atLeast: number): readonly Point[] {
  let found = EIGHT;
  while (found.length < atLeast) found = doubled(found);
  return found;
}

/** How far an octagon's corners lie from its centre, where its sides are 1 away. */
const OCTAGON = 1.0824;

/** Points round a circle such that the line from each to the next stays outside it. */
export function ringRound(centre: Point, radius: number): Point[] {
  return EIGHT.map((way) => step(centre, way, radius * OCTAGON));
}

function unit(from: Point, to: Point): Point {
  const length = distance(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

/** Where the lines that touch a circle at two of its points meet. */
function mitre(corner: Point, one: Point, other: Point, radius: number): Point {
  const middle = between(one, other);
  return step(corner, middle, radius / (middle[0] * one[0] + middle[1] * one[1]));
}

/** The points at which a shortest path may bend to keep `berth` inches from a shape. */
export function waypointsRound(shape: Shape, berth: number): Point[] {
  const { corners, bounds } = shape;
  if (!corners) return ringRound(centreOf(shape), bounds[2] / 2 + berth);
  const points: Point[] = [];
  corners.forEach((corner, index) => {
    const arriving = unit(corners.at(index - 1) ?? corner, corner);
    const leaving = unit(corner, corners[(index + 1) % corners.length] ?? corner);
    const turn = arriving[0] * leaving[1] - arriving[1] * leaving[0];
    if (!(Math.abs(turn) > EPSILON)) return;
    const side = Math.sign(turn);
    const first: Point = [side * arriving[1], -side * arriving[0]];
    const last: Point = [side * leaving[1], -side * leaving[0]];
    const middle = between(first, last);
    for (const point of [mitre(corner, first, middle, berth), mitre(corner, middle, last, berth)]) {
      // At a corner that points inward, these lie in the shape.
      if (clearance(shape, point) >= berth - EPSILON) points.push(point);
    }
  });
  return points;
}
