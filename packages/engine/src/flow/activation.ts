import { refreshRests } from "../board/allowance.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import type { ActivationEvent } from "../machines/activation.ts";
import { advanceActivation, closeAction, openAction, type Play } from "../play/play.ts";
import { inPlay, type Model, NEUTRAL } from "../state/state.ts";
import { passTurn } from "./round.ts";
import { beginUpkeep, endUpkeep } from "./upkeep.ts";

const CITE = { rule: "activating-a-model" };

function remind(play: Play, model: Model): void {
  const { reminders = [], abilities } = model.card;
  const uncoded = abilities
    .filter(({ id }) => !play.rules.coded.has(id))
    .map(({ id }) => ({ name: play.rules.nameOf(id), text: "" }));
  for (const { name, text } of [...reminders, ...uncoded]) {
    play.log?.add(
      { type: "reminder" },
      { rule: "unit-cards" },
      model,
      `${model.name} has ${name}, which is not automated${text ? `: ${text}` : "."}`,
    );
  }
}

/** Sends the activation machine an event, and carries out what it calls for. */
function send(play: Play, model: Model, event: ActivationEvent | ActivationEvent["type"]): void {
  for (const effect of advanceActivation(play, event)) {
    if (effect === "startEffects") beginUpkeep(play, model);
    if (effect === "endEffects") endUpkeep(play, model);
    if (effect === "passTurn") {
      play.state.active = null;
      play.log?.add({ type: "activation-ended" }, CITE, model, `${model.name} ends its activation.`);
      passTurn(play, model.side !== NEUTRAL);
    }
  }
}

export function beginActivation(play: Play, model: Model): void {
  const { activation, panicked } = play.rules.numbers;
  const { actions } = activation;
  const isPanicked = model.morale === "panicked";
  model.activated = true;
  play.log?.add({ type: "activation-began" }, CITE, model, `${model.name} activates.`);
  if (isPanicked)
    play.log?.note(
      { rule: "panicked" },
      model,
      `${model.name} is Panicked, and has ${Math.max(0, actions - panicked.actions)} of its ${actions} Actions.`,
    );
  if (play.log) remind(play, model);
  send(
    play,
    model,
    isPanicked ? { type: "ACTIVATE_PANICKED", actions, lost: panicked.actions } : { type: "ACTIVATE", actions },
  );
  send(play, model, "BEGUN");
  if (inPlay(model)) notify(play, model, HOOK.activationBegun, model);
}

export function endActivation(play: Play, model: Model): void {
  send(play, model, "END");
  send(play, model, "ENDED");
}

/** Spends one of the model's Actions. Its work comes next, and then {@link endAction}. */
export function beginAction(play: Play, model: Model, event: "ACT" | "MOVE"): void {
  advanceActivation(play, event);
  if (play.state.active) play.state.active.resumable = event === "ACT";
  openAction(play, model);
}

export function endAction(play: Play, model: Model): void {
  closeAction(play, model);
  refreshRests(play, model);
}
