import { standsIn } from "../board/space.ts";
import { loseQuality } from "../combat/damage.ts";
import { notify } from "../dispatch/kit.ts";
import { sendMorale } from "../morale/morale.ts";
import type { Citation } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { refresh, takeEffects } from "../state/effects.ts";
import { byId, inPlay, type Model } from "../state/state.ts";
import { burn, resolveTerrainAtActivation } from "../terrain/traits.ts";

const RECOVERY: Citation = { rule: "shaken", ruling: "morale-duration" };

/** What happens to a model as its activation starts. */
export function beginUpkeep(play: Play, model: Model): void {
  play.state.active = {
    model: model.id,
    moveLeft: 0,
    moved: false,
    attacked: false,
    rootedBy: null,
    disengaging: false,
    resumable: false,
    beganChoking: standsIn(play, model, "choking") !== undefined,
    charged: [],
  };
  for (const other of play.state.models) refresh(other, "any-activation");
  refresh(model, "activation");
  if (model.effects.length > 0) {
    model.effects = model.effects.map((effect) =>
      effect.kind === "pinned" || effect.kind === "poisoned" ? { ...effect, due: true } : effect,
    );
  }
  sendMorale(play, model, "ACTIVATION_BEGAN", RECOVERY);
  resolveTerrainAtActivation(play, model);
  if (inPlay(model)) notify(play, model, "activationStart", model);
}

/** What happens to a model as its activation ends. */
export function endUpkeep(play: Play, model: Model): void {
  if (inPlay(model)) notify(play, model, "activationEnd", model);
  burn(play, model);
  for (const { kind, amount, source } of takeEffects(
    model,
    ({ due, until }) => due === true || until === "activation",
  )) {
    if (kind !== "poisoned") continue;
    const cite = { rule: "poison", ruling: "poison" };
    loseQuality(play, { model, amount, cause: "follow-up", cite, source: byId(play.state.models, source) });
  }
  if (inPlay(model)) sendMorale(play, model, "ACTIVATION_ENDED", RECOVERY);
}
