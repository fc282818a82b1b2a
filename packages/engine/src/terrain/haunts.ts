import { placeNear } from "../board/placement.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { copyModel, freshId, NEUTRAL, newModel, type Spot } from "../state/state.ts";

export const HAUNT: Citation = { rule: "haunt", ruling: "haunt" };

/** Places a Haunt beside something. */
export function raiseHaunt(play: Play, beside: Spot, cite: Citation): void {
  const id = freshId(play.state, "haunt");
  const haunt = copyModel({
    ...newModel(id, NEUTRAL, play.rules.hauntCard, play.rules.numbers.board.base),
    name: `Haunt ${play.state.created}`,
    status: "reserve",
    haunt: true,
  });
  play.state.models.push(haunt);
  play.log?.note(cite, haunt, `A Haunt appears beside ${beside.name}.`);
  if (!placeNear(play, haunt, beside.at, HAUNT, beside.radius && beside.radius + haunt.radius)) play.state.models.pop();
}
