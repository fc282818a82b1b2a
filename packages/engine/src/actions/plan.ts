import { refreshContests } from "../board/contests.ts";
import { reveal } from "../board/hiding.ts";
import { setContacts } from "../board/movement.ts";
import type { Route } from "../board/walk.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { beginActivation, endActivation } from "../flow/activation.ts";
import { isCorrection } from "../flow/corrections.ts";
import { planRecording } from "../flow/keeping-record.ts";
import { passTurn } from "../flow/round.ts";
import { planOrder } from "../flow/warden.ts";
import { planInteract } from "../objectives/interact.ts";
import { dropAll } from "../objectives/objectives.ts";
import { award } from "../objectives/scoring.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { activeModel, byId, inPlay, type Model, modelById, NEUTRAL } from "../state/state.ts";
import type { Action, WardenOrder } from "./action.ts";
import { planAttack } from "./attack.ts";
import { asAction, barToActing, type Plan } from "./costs.ts";
import { planExtract } from "./extract.ts";
import { planContinueMove, planMove } from "./move.ts";
import { planBefriend, planRepair } from "./repair-befriend.ts";
import { planUse } from "./use.ts";

const TURNS = "alternating-activations";

function whileIdle({ state }: Play): Refusal | null {
  return state.active && refusal("activation-in-progress", "The current activation must end first.", TURNS);
}

function planActivate(play: Play, model: Model): Plan {
  if (!inPlay(model)) return refusal("not-in-play", `${model.name} is not in play.`);
  if (model.activated) return refusal("already-activated", `${model.name} has activated this round.`, TURNS);
  // The Game Warden may activate a neutral model between any two others.
  if (model.side !== play.state.turn && (model.side !== NEUTRAL || model.haunt)) {
    return refusal("not-your-turn", `It is the turn of ${byId(play.state.sides, play.state.turn)?.name}.`, TURNS);
  }
  return () => beginActivation(play, model);
}

function planWithdraw(play: Play, sideId: string): Plan {
  const { state } = play;
  const side = byId(state.sides, sideId);
  if (!side || side.withdrew) return refusal("unknown-id", `There is no side "${sideId}" in the game.`);
  return () => {
    const leaving = state.models.filter(
      (model) => model.side === sideId && (inPlay(model) || model.status === "reserve"),
    );
    play.log?.note({ rule: "withdrawal-and-concession" }, null, `${side.name} withdraws.`, {
      declared: "withdraw",
      targets: [sideId],
    });
    award(play, side, leaving.length * (state.options.withdrawalPoints ?? 0), "withdrawal");
    side.withdrew = true;
    for (const model of leaving) {
      dropAll(play, model);
      setContacts(play, model, []);
      model.status = "extracted";
    }
    for (const objective of state.objectives) if (objective.controller === sideId) objective.controller = null;
    refreshContests(play);
    passTurn(play, false);
  };
}

function planWarden(play: Play, order: WardenOrder): Plan {
  const work = planOrder(play, order);
  if (typeof work !== "function") return work;
  return () => {
    work();
    if (!play.state.active) passTurn(play, false);
  };
}

function planReveal(play: Play, model: Model): Plan {
  if (model.hidden && inPlay(model)) return () => reveal(play, model);
  return refusal("bad-target", `${model.name} is not Hidden.`, "hidden");
}

function planEnd(play: Play, model: Model): Plan {
  return () => endActivation(play, model);
}

/** Checks any action but an answer, and returns the refusal or the work that carries it out. See `checkPath` for `listed`. */
export function planAction(play: Play, action: Action, listed: Route | null = null): Plan {
  const { state } = play;
  const { type } = action;
  if (type === "warden" && isCorrection(action.order)) return planRecording(play, action.order);
  if (state.result) return refusal("game-over", "The game is over.");
  if (type === "choose") return refusal("no-choice-pending", "No choice is waiting for an answer.");
  if (type === "withdraw") return whileIdle(play) ?? planWithdraw(play, action.side);
  if (type === "warden") return planWarden(play, action.order);
  if (type === "activate" || type === "reveal") {
    const named = modelById(state, action.model);
    if (!named) return refusal("unknown-id", `There is no model "${action.model}".`);
    if (type === "activate") return whileIdle(play) ?? planActivate(play, named);
    return planReveal(play, named);
  }
  const model = activeModel(state);
  if (!model) return refusal("no-activation", "No model is activating.", TURNS);
  if (type === "end") return planEnd(play, model);
  if (!inPlay(model)) return refusal("not-in-play", `${model.name} is no longer in play. End its activation.`);
  switch (type) {
    case "move":
      return planMove(play, model, action, listed);
    case "continue-move":
      return planContinueMove(play, model, action, listed);
    case "extract":
      return planExtract(play, model);
    case "attack":
      return planAttack(play, model, action);
    case "use":
      return planUse(play, model, action);
    case "interact":
      return (
        barToActing(play, model) ?? asAction(play, model, thenTelling(play, model, planInteract(play, model, action)))
      );
    case "repair":
      return planRepair(play, model, action.target);
    case "befriend":
      return planBefriend(play, model, action.target);
  }
}

/** Tells the rules of an Interact, once it is done. */
function thenTelling(play: Play, model: Model, plan: Plan): Plan {
  if (typeof plan !== "function") return plan;
  return () => {
    plan();
    notify(play, model, HOOK.interacts, model);
  };
}
