import { contains, mayMeet, passesThrough, type Shape } from "../geometry/shapes.ts";
import { type Sight, sightPast } from "../geometry/sight.ts";
import type { Play } from "../play/play.ts";
import type { Piece, Spot } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import { piecesNear } from "./nearby.ts";

type Filter = (piece: Piece) => boolean;

/** The Solid terrain that may come between two bases. */
function screensBetween(play: Play, from: Spot, to: Spot, counts?: Filter): readonly Shape[] {
  if (!from.at || !to.at) return NONE;
  let screens: readonly Shape[] = NONE;
  const margin = Math.max(from.radius, to.radius);
  for (const piece of piecesNear(play, from.at, to.at, margin)) {
    const { id, shape, is, height } = piece;
    if (!shape || !is.includes("solid") || !mayMeet(shape, from.at, to.at, margin) || id === to.id) continue;
    if (counts && !counts(piece)) continue;
    // Models share a room, or stand on a roof, without its walls coming between them.
    const inside = Number(contains(shape, from.at)) + Number(contains(shape, to.at));
    if (inside < (height > 0 ? 1 : 2)) screens = [...screens, shape];
  }
  return screens;
}

/** How much of one base can be seen from another, on a board. Whoever can be seen can see back. */
export function sightOf(play: Play, from: Spot, to: Spot, counts?: Filter): Sight {
  const screens = screensBetween(play, from, to, counts);
  if (screens.length === 0 || !from.at || !to.at) return "clear";
  const sight = sightPast(screens, from.at, to.at, to.radius);
  return sight === "blocked" && sightPast(screens, to.at, from.at, from.radius) !== "blocked" ? "partial" : sight;
}

/** Whether the line between two centres crosses one of the shapes, or slips through the point at which two touch. */
export function liesAcross(shapes: readonly Shape[], { at: from }: Spot, { at: to }: Spot): boolean {
  if (!from || !to) return false;
  for (const shape of shapes) if (passesThrough(shape, from, to)) return true;
  return shapes.length > 1 && sightPast(shapes, from, to, 0) === "blocked";
}
