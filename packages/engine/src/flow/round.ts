import { HOOK } from "../dispatch/hook-numbers.ts";
import { isHeeded, notify } from "../dispatch/kit.ts";
import { endRoundDurations } from "../effects/durations.ts";
import type { Play } from "../play/play.ts";
import { refresh } from "../state/limits.ts";
import { byId, inPlay, type Model, type State } from "../state/state.ts";
import { escalateTerrain } from "../terrain/escalation.ts";
import { sendThyrburn } from "../thyr/thyrburn.ts";
import { hauntsAct } from "./haunts.ts";
import { checkForEnd, closeRound } from "./victory.ts";
import { planOrder } from "./warden.ts";

export function isReady(model: Model): boolean {
  return inPlay(model) && !model.activated;
}

/** The first side, going round from this place in the order, that still has a model to activate. */
function nextSide({ sides, models }: State, from: number): string | undefined {
  for (let offset = 0; offset < sides.length; offset++) {
    const id = sides[(from + offset) % sides.length]?.id;
    for (const model of models) if (model.side === id && isReady(model)) return id;
  }
  return undefined;
}

function placeOf({ sides }: State, side: string): number {
  for (let place = 0; place < sides.length; place++) if (sides[place]?.id === side) return place;
  return -1;
}

function endRound(play: Play): void {
  const { state } = play;
  for (const model of [...state.models]) if (inPlay(model)) notify(play, model, HOOK["round-end"], model);
  endRoundDurations(play);
  for (const device of state.objectives) if (device.burnedBy) sendThyrburn(play, device, "ROUND_ENDED");
  hauntsAct(play);
  escalateTerrain(play);
  closeRound(play);
}

function startRound(play: Play): void {
  const { state } = play;
  const round = ++state.round;
  state.meleeThisRound = false;
  state.turn = state.first;
  for (const model of state.models) {
    model.activated = false;
    refresh(model, "round");
  }
  play.log?.add({ type: "round", round }, { rule: "rounds" }, null, `Round ${round} begins.`);
  for (const scheduled of state.schedule) {
    // Play may have removed what the order names, and then there is nothing to do.
    const work = scheduled.round === round && planOrder(play, scheduled.order);
    if (typeof work === "function") work();
  }
  for (const model of [...state.models]) {
    if (isHeeded(play, model, HOOK["round-start"]) && !byId(state.sides, model.side)?.withdrew)
      notify(play, model, HOOK["round-start"], model);
  }
}

/** Starts rounds until one has a model to activate, or the game is over. */
export function playOn(play: Play): void {
  const { state } = play;
  while (!state.result) {
    startRound(play);
    const side = nextSide(state, placeOf(state, state.first));
    if (side) {
      state.turn = side;
      checkForEnd(play);
      return;
    }
    endRound(play);
  }
}

/** Hands the turn to a side with a model to activate: the next one, or if `advance` is false the same one while it can. */
export function passTurn(play: Play, advance: boolean): void {
  const { state } = play;
  const side = nextSide(state, placeOf(state, state.turn) + Number(advance));
  // The round's last activation is followed by its end, so that Fallout always resolves.
  if (side) {
    state.turn = side;
    checkForEnd(play);
    return;
  }
  endRound(play);
  playOn(play);
}
