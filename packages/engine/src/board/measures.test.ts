import { scriptedDice } from "@coffin-canyon/dice";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createGame } from "../game/game.ts";
import { distance, towards } from "../geometry/points.ts";
import { circleShape, clearance, contains, polygonShape, rectShape } from "../geometry/shapes.ts";
import { sightPast } from "../geometry/sight.ts";
import { stopAlong } from "../geometry/sweep.ts";
import { takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { distanceBetween, pathFor, reachOf, sightBetween } from "./measures.ts";

const wall = (id, rect, is = ["solid", "impassable"]) => ({ id, is, rect });

function table(terrain, { ox = [10, 10], elk = [30, 10], card = "Q3 R24" } = {}) {
  const models = { ox: { side: "a", card, at: ox }, elk: { side: "b", card: "Q3", at: elk } };
  const game = createGame({ models, terrain, first: "a" });
  game.apply({ type: "activate", model: "ox" });
  return { game, play: createPlay(game.state, game.rules, scriptedDice([]), takeDefault, null) };
}

test("distance runs from edge to edge, and is null for what is not there", () => {
  const { play } = table([wall("barn", [13, 14, 2, 2]), wall("rail", [20, 0, 1, 40])]);
  expect(distanceBetween(play, "ox", "elk")).toBe(19);
  expect(distanceBetween(play, "barn", "ox")).toBe(4.5);
  expect(distanceBetween(play, [10, 13], "ox")).toBe(2.5);
  expect(distanceBetween(play, "rail", "barn")).toBe(5);
  expect(distanceBetween(play, "ox", "nobody")).toBeNull();
});

describe("sight", () => {
  const seen = (terrain, where) => sightBetween(table(terrain, where).play, "ox", "elk");

  test("goes by how much of the base shows", () => {
    expect(seen([wall("w", [28, 2, 1, 7])])).toEqual({ sight: "clear", cover: false });
    expect(seen([wall("w", [28, 2, 1, 7.8])])).toEqual({ sight: "partial", cover: true });
    expect(seen([wall("w", [28, 2, 1, 8.3])])).toEqual({ sight: "partial", cover: true });
    expect(seen([wall("w", [28, 2, 1, 8.6])])).toEqual({ sight: "blocked", cover: false });
  });

  test("finds a slit, and nothing between pieces that touch", () => {
    expect(seen([wall("n", [20, 0, 1, 10.1]), wall("s", [20, 10.15, 1, 9])]).sight).toBe("partial");
    expect(seen([wall("n", [20, 0, 1, 10]), wall("s", [20, 10, 1, 9])]).sight).toBe("blocked");
    const corner = { ox: [8, 12], elk: [12, 8] };
    expect(seen([wall("n", [4, 4, 6, 6]), wall("s", [10, 10, 6, 6])], corner).sight).toBe("blocked");
    expect(seen([wall("n", [4, 4, 6, 6], ["cover"]), wall("s", [10, 10, 6, 6], ["cover"])], corner).cover).toBe(true);
  });

  test("is returned by a model that can be seen", () => {
    const { play } = table([wall("w", [28, 2, 1, 8.3])]);
    expect(sightBetween(play, "elk", "ox").sight).toBe("partial");
  });

  test("can be tried from another place", () => {
    const { play } = table([wall("w", [20, 8, 1, 4])]);
    expect(sightBetween(play, "ox", "elk").sight).toBe("blocked");
    expect(sightBetween(play, "ox", "elk", [10, 20]).sight).toBe("clear");
  });

  test("is cut off by a round shape as far as its edge", () => {
    // Seen from 10 inches, a radius of 2 hides slopes up to 0.204: 4.08 inches to the side at 20.
    const past = (y) => sightPast([circleShape([10, 0], 2)], [0, 0], [20, y], 0.5);
    expect([past(3.5), past(4.1), past(4.7)]).toEqual(["blocked", "partial", "clear"]);
  });
});

const inches = (most) => fc.integer({ min: 10, max: most * 10 }).map((tenths) => tenths / 10);
const point = fc.tuple(inches(20), inches(20));

test("a base stops where stepping along the line first finds it overlapping", () => {
  const hook = polygonShape(
    [6, 6, 14, 6, 14, 14, 12, 14, 12, 8, 6, 8].flatMap((x, i, all) => (i % 2 ? [] : [[x, all[i + 1]]])),
  );
  const shapes = fc.constantFrom(rectShape([9, 5, 0.05, 9]), circleShape([10, 10], 3), hook);
  const property = fc.property(shapes, point, point, inches(2), (shape, from, to, radius) => {
    fc.pre(clearance(shape, from) > radius);
    const stop = stopAlong(shape, from, to, radius);
    const end = stop ?? distance(from, to);
    let least = radius;
    for (let at = 0; at <= end; at += 0.05) least = Math.min(least, clearance(shape, towards(from, to, at)));
    expect(least).toBeGreaterThan(radius - 0.003);
    if (stop !== null) expect(clearance(shape, towards(from, to, stop))).toBeCloseTo(radius);
  });
  fc.assert(property, { seed: 1, numRuns: 600 });
});

describe("a path", () => {
  test("goes round a wall for little more than the shortest way", () => {
    const { play, game } = table([wall("w", [12, 2, 1, 9])]);
    const found = pathFor(play, "ox", [15, 10]);
    // Two tangents of √4.75, two arcs of 0.689 radians at half an inch, and the wall's end.
    const shortest = 2 * Math.sqrt(4.75) + 0.689 + 1;
    expect(found.inches).toBeGreaterThan(shortest - 0.01);
    expect(found.inches).toBeLessThan(shortest + 0.1);
    expect(found.arrives).toBe(false);
    expect(game.apply({ type: "move", path: found.move }).ok).toBe(true);
  });

  test("skirts Difficult ground where that is cheaper, and wades where it is not", () => {
    const cost = (rect) => pathFor(table([wall("mud", rect, ["difficult"])]).play, "ox", [20, 10]).inches;
    expect(cost([12, 9, 6, 2])).toBeLessThan(10.6);
    expect(cost([14, 0, 1, 30])).toBeCloseTo(11);
  });

  test("ends in contact with a model, and keeps out of what it is told to", () => {
    const { play } = table([wall("acid", [14, 8, 2, 4], ["hazardous"])]);
    expect(pathFor(play, "ox", "elk").path).toEqual([[29, 10]]);
    const { path } = pathFor(play, "ox", "elk", { avoid: ["hazardous"] });
    expect(Math.abs(path[0][1] - 10)).toBeGreaterThan(2);
    expect(distance(path.at(-1), [30, 10])).toBeCloseTo(1);
  });

  test("takes a door as wide as the base, and no narrower one", () => {
    const through = (width) => table([wall("n", [14, 0, 1, 20]), wall("s", [14, 20 + width, 1, 28 - width])]).play;
    expect(pathFor(through(1), "ox", [20, 10])).not.toBeNull();
    expect(pathFor(through(0.9), "ox", [20, 10])).toBeNull();
  });

  test("is a legal move wherever the reach says that a model can get", () => {
    const kind = fc.constantFrom(["impassable"], ["difficult"]);
    const pieces = fc.array(fc.tuple(point, inches(4), inches(4), kind), { minLength: 2, maxLength: 6 });
    let arrived = 0;
    const property = fc.property(pieces, fc.nat(), fc.nat(127), (listed, area, ray) => {
      const terrain = listed.map(([at, width, height, is], index) => wall(`p${index}`, [...at, width, height], is));
      fc.pre(terrain.every(({ rect, is }) => is[0] === "difficult" || clearance(rectShape(rect), [10, 10]) > 0.5));
      const { play, game } = table(terrain, { card: "Q3 M8" });
      const { areas } = reachOf(play, "ox");
      const found = pathFor(play, "ox", areas[area % areas.length][ray]);
      expect(found.arrives).toBe(true);
      if (found.move) expect(game.apply({ type: "move", path: found.move }).ok).toBe(true);
      arrived += Number(found.path.length > 1);
    });
    fc.assert(property, { seed: 2, numRuns: 80 });
    expect(arrived).toBeGreaterThan(10);
  });
});

test("reach counts Fast, bends round a corner and stops at a wall", () => {
  const { play } = table([wall("w", [12, 2, 1, 9])], { card: "Q3 Fast" });
  const { inches: most, areas } = reachOf(play, "ox");
  const isReached = (at) => areas.some((area) => contains(polygonShape(area), at));
  expect(most).toBe(8);
  expect(
    [
      [2.2, 10],
      [15, 10],
      [1.8, 10],
      [15, 5],
      [11.7, 8],
    ].map(isReached),
  ).toEqual([true, true, false, false, false]);
  expect(reachOf(play, "ox", { rest: true })).toEqual({ inches: 0, areas: [] });
});
