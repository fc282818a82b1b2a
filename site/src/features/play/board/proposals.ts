import type { Action, Choice, ModelView, Point, Preview, Seat, TerrainTag } from "coffin-canyon";
import type { Objection } from "../game/use-controls.ts";
import { firstInches } from "./drawing.ts";

/** A move or a spot that the engine would accept, waiting to be confirmed. */
export interface Proposal {
  readonly action: Action;
  readonly path: readonly Point[];
  /** False where it goes only as far as it can toward what was tapped. */
  readonly arrives: boolean;
  readonly preview: Extract<Preview, { ok: true }>;
}

type Try = Omit<Proposal, "preview">;

const DANGERS: readonly TerrainTag[] = ["burning", "hazardous", "unstable"];
const NO_WAY: Objection = { message: "There is no way to get there.", rule: "movement" };
/** In inches. */
const BACK_OFF = 0.5;

/** The rest of a split Move comes before a new one, and a safe way before a dangerous one. */
function movesTo(seat: Seat, { id }: ModelView, to: Point | string): Try[] {
  const { active, activation } = seat.view().state;
  const rests = [...((active?.moveLeft ?? 0) > 0 ? [true] : []), false];
  const tries = rests.flatMap((rest) =>
    [DANGERS, []].flatMap((avoid): Try[] => {
      const { move, arrives = false } = seat.measure.path(id, to, { rest, avoid }) ?? {};
      return move ? [{ action: { type: rest ? "continue-move" : "move", path: move }, path: move, arrives }] : [];
    }),
  );
  const isFarthest = ({ action }: Try): boolean => (action.type === "move") === activation.actionsLeft > 0;
  return [...tries.filter(({ arrives }) => arrives), ...tries.filter(isFarthest), ...tries];
}

/** A move that an ability gives has inches of its own, so the way is cut back until the engine takes it. */
function answersTo(seat: Seat, { kind, inches = 0 }: Choice, { id, at }: ModelView, to: Point | string): Try[] {
  const answer = (path: readonly Point[], arrives: boolean): Try => ({
    action: { type: "choose", path },
    path,
    arrives,
  });
  const straight = typeof to === "string" ? [] : [to];
  if (kind === "place" || !at) return straight.map((point) => answer([point], true));
  const way = seat.measure.path(id, to)?.path ?? straight;
  if (way.length === 0) return [];
  const lengths = Array.from({ length: Math.ceil(inches / BACK_OFF) }, (_, step) => inches - step * BACK_OFF);
  return [answer(way, true), ...lengths.map((length) => answer(firstInches(at, way, length), false))];
}

function firstLegal(seat: Seat, tries: readonly Try[]): Proposal | Objection {
  let objection = NO_WAY;
  for (const attempt of tries) {
    const preview = seat.preview(attempt.action);
    if (preview.ok) return { ...attempt, preview };
    objection = preview.reason;
  }
  return objection;
}

/** The best way for a model to get to a point, or up to a model or an objective. */
export function proposeMove(seat: Seat, mover: ModelView, to: Point | string): Proposal | Objection {
  const { choice } = seat.view();
  return firstLegal(seat, choice ? answersTo(seat, choice, mover, to) : movesTo(seat, mover, to));
}

/** An ability that is aimed at a point. */
export function proposeUse(seat: Seat, ability: string, at: Point): Proposal | Objection {
  return firstLegal(seat, [{ action: { type: "use", ability, at }, path: [at], arrives: true }]);
}
