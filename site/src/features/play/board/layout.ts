import type { GameView, ModelView, Point } from "coffin-canyon";
import { between, covers } from "./drawing.ts";

/** A model as it is drawn. On a small board that is larger than its base, and moved clear of its neighbours. */
export interface Standing {
  readonly model: ModelView;
  readonly at: Point;
  readonly radius: number;
}

const SMALLEST_RADIUS_PX = 11.5;
const MOST_RADIUS = 0.92;
const NUDGES = 4;

export function drawnRadius(radius: number, scale: number): number {
  return Math.max(radius, Math.min(MOST_RADIUS, SMALLEST_RADIUS_PX / scale));
}

export function standingsOf({ models }: GameView, scale: number): Standing[] {
  const all = models.flatMap((model) =>
    model.at && (model.status === "in-play" || (model.status === "captured" && !("heldBy" in model && model.heldBy)))
      ? { model, at: model.at, radius: drawnRadius(model.radius, scale) }
      : [],
  );
  for (let pass = 0; pass < NUDGES; pass++) {
    for (const one of all) {
      for (const other of all) {
        const apart = between(one.at, other.at);
        const push = (one.radius + other.radius - apart) / 2 / apart;
        if (apart === 0 || push < 0.01) continue;
        const [x, y] = [(one.at[0] - other.at[0]) * push, (one.at[1] - other.at[1]) * push];
        one.at = [one.at[0] + x, one.at[1] + y];
        other.at = [other.at[0] - x, other.at[1] - y];
      }
    }
  }
  return all;
}

const SLACK_PX = 5;

/** The id of the model or loose objective under a tap. */
export function thingAt(state: GameView, at: Point, scale: number): string | undefined {
  const models = standingsOf(state, scale).map(({ model, at: centre, radius }) => ({
    id: model.id,
    miss: between(centre, at) - radius,
  }));
  const objectives = state.objectives.flatMap(({ id, at: centre, radius, status, heldBy }) =>
    centre && status === "in-play" && !heldBy
      ? { id, miss: Math.max(0, between(centre, at) - drawnRadius(radius, scale)) }
      : [],
  );
  const [nearest] = [...models, ...objectives].sort((one, other) => one.miss - other.miss);
  return nearest && nearest.miss * scale <= SLACK_PX ? nearest.id : undefined;
}

export function terrainAt({ terrain }: GameView, at: Point): GameView["terrain"] {
  return terrain.filter(({ shape }) => shape && covers(shape, at));
}
