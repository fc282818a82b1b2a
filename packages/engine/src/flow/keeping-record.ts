import type { Correction } from "../actions/correction.ts";
import { scoreStandings } from "../objectives/scoring.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { byId } from "../state/state.ts";
import { planCorrection, unscore } from "./corrections.ts";
import { isReady, passTurn, playOn } from "./round.ts";
import { checkForEnd } from "./victory.ts";

type Plan = Refusal | (() => void);

/** A game that was ended by a removal goes on if the model comes back. */
function planReopening(play: Play, order: Correction, work: () => void): Plan {
  const { state } = play;
  const isComeback = order.do === "correct" && !!order.quality && byId(state.models, order.model)?.status === "removed";
  const wasRoundOver = !state.models.some(isReady);
  const endedEarly = ["last-side", "no-models", "objective"].includes(state.result?.reason ?? "");
  if (!isComeback || !endedEarly || (wasRoundOver && state.round === state.victory.rounds))
    return refusal("game-over", "The game is over.");
  return () => {
    state.result = null;
    unscore(play, (copy) => scoreStandings(copy, "game-end"), "the game goes on");
    work();
    if (!wasRoundOver) return passTurn(play, false);
    checkForEnd(play);
    playOn(play);
  };
}

/** A correction with no choice waiting, and what it means for the turn. */
export function planRecording(play: Play, order: Correction): Plan {
  const { state } = play;
  const work = planCorrection(play, order);
  if (typeof work !== "function") return work;
  if (state.result) return planReopening(play, order, work);
  const model = order.do === "correct" && order.activated ? byId(state.models, order.model) : undefined;
  const takesTurn = model !== undefined && isReady(model) && model.side === state.turn;
  return () => {
    work();
    if (!state.active) passTurn(play, takesTurn);
  };
}
