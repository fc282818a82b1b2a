import type { Choice } from "../play/choices.ts";
import type { Play } from "../play/play.ts";
import type { Action } from "./action.ts";
import { everythingOn, menuOf } from "./menu.ts";

/**
 * The actions open to the side whose turn it is. Moves are a sample, since paths are endless. Withdrawing and the Game
 * Warden's actions are legal but not listed.
 */
export function listActions(play: Play): Action[] {
  return everythingOn(menuOf(play));
}

/** The answers to a choice, as actions. A `select` lists none and each one alone; any other set is legal too. */
export function listAnswers({ kind, options }: Choice): Action[] {
  if (kind !== "select") return options.map(({ id }) => ({ type: "choose", option: id }));
  return [{ type: "choose", options: [] }, ...options.map(({ id }): Action => ({ type: "choose", options: [id] }))];
}
