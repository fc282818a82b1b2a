import { createPlay, type Play } from "../play/play.ts";
import { cloneState } from "../state/state.ts";
import type { Action } from "./action.ts";
import { planAction } from "./plan.ts";

const ASKED = {};

function stop(): never {
  throw ASKED;
}

/**
 * Whether a real table's game would refuse an action before it asked anything. Listing takes whatever is measured to
 * allow an action, but some of that is known already: no friend can be near a model that has none.
 */
export function isRefusedUnasked({ state, rules }: Play, action: Action): boolean {
  if (state.board) return false;
  try {
    return typeof planAction(createPlay(cloneState(state), rules, { roll: stop }, stop, null), action) !== "function";
  } catch (error) {
    if (error !== ASKED) throw error;
    return false;
  }
}
