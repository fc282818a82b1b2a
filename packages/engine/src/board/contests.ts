import { TOUCH } from "../geometry/points.ts";
import type { Play } from "../play/play.ts";
import { inSight, type Model } from "../state/state.ts";
import { modelsNear } from "./nearby.ts";
import { gap, liesBeyond } from "./space.ts";

/** Marks the objectives that models of more than one side are touching. */
export function refreshContests(play: Play, mover?: Model): void {
  for (const objective of play.state.objectives) {
    const { at, radius } = objective;
    // One model that has moved can end a contest anywhere, but begin one only where it now is.
    if (mover && !objective.contested && liesBeyond(mover, objective, 2 * TOUCH)) continue;
    objective.contested = false;
    if (!at || objective.heldBy || objective.status !== "in-play") continue;
    let side: string | undefined;
    for (const model of modelsNear(play, at, at, radius + TOUCH, null)) {
      if (!inSight(model) || gap(model, objective) > TOUCH) continue;
      side ??= model.side;
      objective.contested ||= side !== model.side;
    }
  }
}
