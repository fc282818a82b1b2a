import { rushNearestEnemy } from "../abilities/movement.ts";
import { planOpenMove } from "../actions/move.ts";
import { offerMove } from "../board/free-moves.ts";
import { aimsFor } from "../effects/aims.ts";
import { offerFreeInteract } from "../objectives/interact.ts";
import { scoreAnyOf, scoreDestruction } from "../objectives/scoring.ts";
import { advanceActivation } from "../play/play.ts";

/**
 * What the rules call for only in a game. Odds between cards decline every free move and Interact, list no actions,
 * activate nobody and keep no score. So their rules come without this, and a program of odds does not download it.
 */
export const gameWork = {
  offerMove,
  offerFreeInteract,
  aimsFor,
  planOpenMove,
  rushNearestEnemy,
  advanceActivation,
  scoreAnyOf,
  scoreDestruction,
};

export type GameWork = typeof gameWork;
