import type { Play } from "../play/play.ts";
import type { Model } from "../state/state.ts";
import { refreshContests } from "./contests.ts";

export function reveal(play: Play, model: Model): void {
  if (!model.hidden) return;
  model.hidden = false;
  model.revealedIn = play.state.round;
  refreshContests(play);
  play.log?.add({ type: "revealed" }, { rule: "hidden", ruling: "hidden" }, model, `${model.name} is revealed.`);
}
