import type { WardenOrder } from "../actions/action.ts";
import type { Correction, ModelCorrection } from "../actions/correction.ts";
import { refreshContests } from "../board/contests.ts";
import { setContacts, setPosition } from "../board/movement.ts";
import { freeSpotNear } from "../board/placement.ts";
import { heightAt } from "../board/space.ts";
import { markThresholds } from "../combat/damage.ts";
import { dropAll, reportObjective } from "../objectives/objectives.ts";
import { award, scoreDestruction } from "../objectives/scoring.ts";
import type { EventDetail } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { byId, cloneState, inPlay, type Model } from "../state/state.ts";
import { type Switch, switchesOf } from "./markers.ts";

type Plan = Refusal | (() => void);

const CITE = { rule: "game-warden" };
const MORALE = { steady: "steady", shaken: "Shaken", panicked: "Panicked" };

export function isCorrection(order: WardenOrder): order is Correction {
  return order.do === "correct" || order.do === "correct-score" || order.do === "correct-objective";
}

function report(play: Play, model: Model, what: string, detail: EventDetail = { type: "rule" }): void {
  play.log?.add(detail, CITE, model, `Corrected: ${model.name} ${what}.`);
}

/** Takes back the points that some scoring gives, found by running it on a copy. */
export function unscore(play: Play, scoring: (copy: Play) => void, why: string): void {
  const copy: Play = { ...play, state: { ...cloneState(play.state), ending: false }, log: null, index: null };
  scoring(copy);
  if (copy.state.ending) play.state.ending = false;
  for (const side of play.state.sides)
    award(play, side, side.points - (byId(copy.state.sides, side.id)?.points ?? 0), why);
}

/** With one rival, a removal's points are its. With more, the record cannot tell whose they are. */
function rescore(play: Play, model: Model): void {
  const { sides, victory } = play.state;
  const scoring = (within: Play): void => scoreDestruction(within, model, undefined);
  if (sides.filter(({ id }) => id !== model.side).length > 1) {
    if (victory.scoring?.some((way) => way.for === "destroyed"))
      play.log?.add({ type: "reminder" }, CITE, model, `Correct the score for ${model.name} yourselves.`);
  } else if (inPlay(model)) unscore(play, scoring, `${model.name} is back`);
  else scoring(play);
}

function takeOff(play: Play, model: Model): void {
  model.status = "removed";
  model.hidden = false;
  report(play, model, "is removed", { type: "removed" });
  setContacts(play, model, []);
  dropAll(play, model);
  rescore(play, model);
}

function bringBack(play: Play, model: Model): void {
  const at = model.at && freeSpotNear(play, model, model.at);
  if (at) setPosition(play, model, at, heightAt(play, at));
  model.status = "in-play";
  report(play, model, "is back in play");
  rescore(play, model);
}

function correctQuality(play: Play, model: Model, to: number): void {
  const from = model.quality;
  if (from === to) return;
  model.quality = to;
  markThresholds(model);
  report(play, model, `has Quality ${to}, not ${from}`, { type: "quality", from, to });
  if (to === 0) takeOff(play, model);
  else if (model.status === "removed") bringBack(play, model);
}

function turn(play: Play, model: Model, found: Switch | undefined, on: boolean): void {
  if (!found || found.marker.on === on) return;
  const { kind, name } = found.marker;
  found.turn(on);
  if (kind === "limit") report(play, model, `has ${on ? "" : "not "}spent ${name}`);
  else report(play, model, kind === "effect" ? `does not have ${name}` : `is ${on ? "" : "not "}${name}`);
}

function planModel(play: Play, { model: id, quality, morale, activated, mark, unmark }: ModelCorrection): Plan {
  const { models, sides, round } = play.state;
  const model = byId(models, id);
  if (!model) return refusal("unknown-id", `There is no model "${id}".`);
  if (byId(sides, model.side)?.withdrew) return refusal("not-in-play", `The side of ${model.name} has withdrawn.`);
  if (quality === 0 && (round === 0 || !(inPlay(model) || model.status === "removed")))
    return refusal("not-in-play", `${model.name} is not in play, and cannot be removed.`);
  const switches = switchesOf(model, play.rules);
  const find = (wanted: string | undefined): Switch | undefined => switches.find(({ marker }) => marker.id === wanted);
  const unknown = [mark, unmark].find((wanted) => wanted !== undefined && !find(wanted));
  if (unknown !== undefined) {
    const known = switches.map(({ marker }) => marker.id).join(", ");
    return refusal("unknown-id", `${model.name} has no marker "${unknown}". Its markers are ${known}.`);
  }
  return () => {
    turn(play, model, find(mark), true);
    turn(play, model, find(unmark), false);
    play.index?.note(model);
    if (quality !== undefined) correctQuality(play, model, quality);
    if (morale !== undefined && morale !== model.morale) {
      model.morale = morale;
      model.recovering = false;
      report(play, model, `is ${MORALE[morale]}`, { type: "morale", morale });
    }
    if (activated !== undefined && activated !== model.activated) {
      model.activated = activated;
      report(play, model, activated ? "has acted" : "has not acted");
    }
    refreshContests(play);
  };
}

/** Checks a correction, and returns the refusal or the change. Whose turn it then is, is left to the caller. */
export function planCorrection(play: Play, order: Correction): Plan {
  const { sides, objectives } = play.state;
  if (order.do === "correct") return planModel(play, order);
  const sideId = order.do === "correct-score" ? order.side : order.controller;
  const side = byId(sides, sideId);
  if (sideId !== null && !side) return refusal("unknown-id", `There is no side "${sideId}".`);
  if (order.do === "correct-score") return () => side && award(play, side, order.points - side.points, "a correction");
  const objective = byId(objectives, order.objective);
  if (!objective) return refusal("unknown-id", `There is no objective "${order.objective}".`);
  return () => {
    objective.controller = sideId;
    reportObjective(play, objective, CITE, null, `Corrected: ${side?.name ?? "nobody"} holds ${objective.name}.`);
  };
}

/** Counts every model as having acted, so that the round ends as it would have. */
export function planEndOfRound({ state }: Play): Plan {
  if (state.active) return refusal("activation-in-progress", "The current activation must end first.", "rounds");
  return () => {
    for (const model of state.models) model.activated ||= inPlay(model);
  };
}
