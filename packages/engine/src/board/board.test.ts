import fc from "fast-check";
import { expect, test } from "vitest";
import { distance } from "../geometry/points.ts";
import { contains, nearestIn, passesThrough, polygonShape, rectShape } from "../geometry/shapes.ts";
import { duel } from "../test-support/duel.ts";

const cliff = { gap: 19, with: "terrain: [{ id: cliff, is: [], rect: [11, 8, 6, 4], height: 2, climb: action }]" };

duel(
  "a climb that takes the Move ends on the brink",
  "Q2",
  "Q2",
  "activate: ox; move: [14, 10], refused: too-far; move: [12, 10]",
  cliff,
);
duel(
  "a Climber walks on across the top",
  "Q2 Climber",
  "Q2",
  "activate: ox; move: [14, 10], expect: { ox: { at: [14, 10] } }",
  cliff,
);

test("a box measures as the same polygon with a corner to spare does", () => {
  const half = fc.integer({ min: 0, max: 20 }).map((halves) => halves / 2);
  const point = fc.tuple(half, half);
  const box = rectShape([3, 4, 4, 2]);
  const polygon = polygonShape([[3, 4], [5, 4], ...box.corners.slice(1)]);
  const property = fc.property(point, point, (from, to) => {
    expect(contains(box, from)).toBe(contains(polygon, from));
    expect(distance(nearestIn(box, from), nearestIn(polygon, from))).toBeCloseTo(0);
    expect(passesThrough(box, from, to)).toBe(passesThrough(polygon, from, to));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
