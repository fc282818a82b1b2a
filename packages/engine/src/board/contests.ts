import { TOUCH } from "../geometry/points.ts";
import type { Play } from "../play/play.ts";
import { inSight, type Model } from "../state/state.ts";
import { gap, liesBeyond } from "./space.ts";

/** Marks the objectives that models of more than one side are touching. */
export function refreshContests(play: Play, mover?: Model): void {
  const { objectives, models } = play.state;
  for (const objective of objectives) {
    // One model that has moved can end a contest anywhere, but begin one only where it now is.
    if (mover?.at && !objective.contested && gap(mover, objective) > TOUCH) continue;
    objective.contested = false;
    if (!objective.at || objective.heldBy || objective.status !== "in-play") continue;
    let side: string | undefined;
    for (let index = 0; index < models.length; index++) {
      const model = models[index] as Model;
      if (liesBeyond(model, objective, 2 * TOUCH)) continue;
      if (!inSight(model) || gap(model, objective) > TOUCH) continue;
      side ??= model.side;
      objective.contested ||= side !== model.side;
    }
  }
}
