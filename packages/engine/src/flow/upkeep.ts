import { standsIn } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { beginDurations, endActivationDurations } from "../effects/durations.ts";
import { sendMorale } from "../morale/morale.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { refresh } from "../state/limits.ts";
import { inPlay, type Model, newActive } from "../state/state.ts";
import { burn, resolveTerrainAtActivation } from "../terrain/traits.ts";

const RECOVERY: Citation = { rule: "shaken", ruling: "morale-duration" };

/** What happens to a model as its activation starts. */
export function beginUpkeep(play: Play, model: Model): void {
  play.state.active = newActive(model, standsIn(play, model, "choking") !== undefined);
  if (play.hasBriefUses) for (const other of play.state.models) refresh(other, "any-activation");
  play.hasBriefUses = false;
  refresh(model, "activation");
  beginDurations(play, model);
  sendMorale(play, model, "ACTIVATION_BEGAN", RECOVERY);
  resolveTerrainAtActivation(play, model);
  if (inPlay(model)) notify(play, model, HOOK["activation-start"], model);
}

/** What happens to a model as its activation ends. */
export function endUpkeep(play: Play, model: Model): void {
  if (inPlay(model)) notify(play, model, HOOK["activation-end"], model);
  burn(play, model);
  endActivationDurations(play, model);
  if (inPlay(model)) sendMorale(play, model, "ACTIVATION_ENDED", RECOVERY);
}
