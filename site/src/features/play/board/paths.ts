import type { GameView, ModelView, ObjectiveView, Point } from "coffin-canyon";
import { inches } from "../game/names.ts";

// Lengths and bearings here only word and draw a path. Whether it is legal is the engine's to say.

const BEARINGS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];
const LOOKS_TOUCHING = 0.1;
/** In radians. */
const IN_LINE = 0.01;

export function between(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function lengthOf(from: Point, path: readonly Point[]): number {
  return path.reduce((sum, point, index) => sum + between(path[index - 1] ?? from, point), 0);
}

/** The model or objective that a mover would be drawn against at this point. */
export function reachedAt(state: GameView, mover: ModelView, end: Point): ModelView | ObjectiveView | undefined {
  return landmarks(state, mover).find(
    ({ at, radius }) => at && between(at, end) < radius + mover.radius + LOOKS_TOUCHING,
  );
}

function landmarks({ models, objectives }: GameView, mover: ModelView): (ModelView | ObjectiveView)[] {
  const loose = objectives.filter(({ heldBy }) => !heldBy);
  return [...models, ...loose].filter(({ id, status }) => id !== mover.id && status === "in-play");
}

/** The point on the straight line to another model at which two bases meet, unless they already do. */
export function contactWith(mover: ModelView | undefined, other: ModelView | undefined): Point | undefined {
  if (!mover?.at || !other?.at) return undefined;
  const apart = between(mover.at, other.at);
  const gap = apart - mover.radius - other.radius;
  if (gap < 0.01) return undefined;
  const [[x, y], [toX, toY]] = [mover.at, other.at];
  return [x + ((toX - x) * gap) / apart, y + ((toY - y) * gap) / apart];
}

/** A path in words, such as "6″ north, toward Old Well". */
export function describePath(state: GameView, mover: ModelView, path: readonly Point[]): string {
  const from = mover.at;
  const end = path.at(-1);
  if (!from || !end) return "";
  const angleTo = ([x, y]: Point): number => Math.atan2(y - from[1], x - from[0]);
  const bearing = BEARINGS.at(Math.round(angleTo(end) / (Math.PI / 4)));
  const reached = reachedAt(state, mover, end);
  const ahead = landmarks(state, mover).find(
    ({ at }) => at && between(from, at) > between(from, end) && Math.abs(angleTo(at) - angleTo(end)) < IN_LINE,
  );
  const aim = reached ? `, up to ${reached.name}` : ahead ? `, toward ${ahead.name}` : "";
  return `${inches(lengthOf(from, path))} ${bearing}${aim}`;
}

/** The letter that marks a suggestion, on its button and on the board. */
export function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : `${index + 1}`;
}
