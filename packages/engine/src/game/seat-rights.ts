import type { Action } from "../actions/action.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { byId, NEUTRAL } from "../state/state.ts";
import { type Position, sideToAct } from "./frames.ts";

function notYours(message: string): Refusal {
  return refusal("not-your-turn", message);
}

/** Why this side may not take an action, whether or not the rules would let somebody else. */
export function barToSeat(position: Position, side: string, action: Action): Refusal | null {
  const { state, choice } = position;
  if (state.result) return refusal("game-over", "The game is over.");
  if (action.type === "warden") return notYours("Only the Game Warden gives orders.");
  if (action.dice && !(choice?.kind === "dice" && choice.side === side))
    return notYours("A player gives the faces of dice only when the game asks for them.");
  if (action.type === "withdraw" && action.side !== side) return notYours("A player can withdraw only their own side.");
  const toAct = sideToAct(position);
  const waitFor = (): Refusal =>
    notYours(`The game is waiting for ${byId(state.sides, toAct)?.name ?? "the Game Warden"}.`);
  if (choice) return toAct === side ? null : waitFor();
  if (action.type === "withdraw") return null;
  if (action.type !== "activate" && action.type !== "reveal") return toAct === side ? null : waitFor();
  const model = byId(state.models, action.model);
  // A model may come out of hiding at any time, and the Game Warden may activate a neutral one between any two others.
  if (action.type === "activate" && toAct !== side && side !== NEUTRAL) return waitFor();
  if (model?.side === side) return null;
  return model && !model.hidden
    ? notYours(`${model.name} is not one of your models.`)
    : refusal("unknown-id", `There is no model "${action.model}".`);
}
