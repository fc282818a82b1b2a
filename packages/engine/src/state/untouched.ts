import type { Model } from "./state.ts";

/** Whether nothing has been written to a copy. It is many times quicker than a comparison that finds the keys itself. */
export function isUntouched(copy: Model, model: Model): boolean {
  return (
    copy.id === model.id &&
    copy.name === model.name &&
    copy.side === model.side &&
    copy.card === model.card &&
    copy.quality === model.quality &&
    copy.status === model.status &&
    copy.morale === model.morale &&
    copy.hidden === model.hidden &&
    copy.activated === model.activated &&
    copy.at === model.at &&
    copy.radius === model.radius &&
    copy.elevation === model.elevation &&
    copy.contacts === model.contacts &&
    copy.inside === model.inside &&
    copy.effects === model.effects &&
    copy.spent === model.spent &&
    copy.recovering === model.recovering &&
    copy.haunt === model.haunt &&
    copy.revealedIn === model.revealedIn &&
    copy.corroded === model.corroded &&
    copy.heldBy === model.heldBy
  );
}
