import { InputError } from "@coffin-canyon/rulebook/core";
import { refreshContests } from "../board/contests.ts";
import { choosePlace, firstSpotIn, placeOptions, spotsIn, standAt } from "../board/placement.ts";
import { heightAt } from "../board/space.ts";
import { markThresholds } from "../combat/damage.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { inRect } from "../geometry/shapes.ts";
import { ask, chosenOption } from "../play/choices.ts";
import { type Play, throwDice } from "../play/play.ts";
import { byId, inPlay, type Model, type Side } from "../state/state.ts";
import { playOn } from "./round.ts";

/** `auto` ranks up the models that have no place; `choose` asks for each; `done` skips deployment abilities too. */
export type Deployment = "auto" | "choose" | "done";

const FIRST = { rule: "the-first-activation", ruling: "first-side" };
const MOST_SPOTS_LISTED = 12;

function rollOff(play: Play, contenders: readonly Side[]): Side | undefined {
  if (contenders.length < 2) return contenders[0];
  const { dice, sides } = play.rules.numbers.firstActivation;
  const totals = contenders.map(({ name }) => {
    const faces = throwDice(play, dice, sides, { rule: FIRST.rule }, null);
    play.log?.add(
      { type: "dice", faces },
      { rule: FIRST.rule },
      null,
      `${name} rolls ${faces.join(" + ")} for the first activation.`,
    );
    return faces.reduce((sum, face) => sum + face, 0);
  });
  return rollOff(
    play,
    contenders.filter((_, index) => totals[index] === Math.max(...totals)),
  );
}

function whoGoesFirst(play: Play): string {
  const { sides } = play.state;
  const monsters = sides.filter((side) => side.monsters);
  const winner = rollOff(play, monsters);
  if (!winner || monsters.length === 1) return (winner ?? sides[0])?.id ?? "";
  const options = [winner, ...monsters.filter((side) => side !== winner)].map(({ id, name }) => ({ id, label: name }));
  const answer = ask(play, { kind: "pick", side: winner.id, ...FIRST, prompt: "Which side activates first?", options });
  return chosenOption(options, answer.option).id;
}

function setOneDown(play: Play, model: Model, deployment: Deployment): void {
  const { board, sides } = play.state;
  if (!board || model.at || !inPlay(model)) return;
  const zone = byId(sides, model.side)?.zone ?? board;
  const first = firstSpotIn(play, model, zone);
  if (!first) throw new InputError("no-room", `There is no room left for ${model.name} in its deployment zone.`);
  let at = first;
  if (deployment === "choose") {
    const ranked = [...spotsIn(play, model, zone)].slice(0, MOST_SPOTS_LISTED);
    const options = placeOptions(ranked.length > 0 ? ranked : [first]);
    const cite = { rule: "scenario-setup" };
    at =
      choosePlace(play, model, cite, `Where does ${model.name} deploy?`, options, (to) =>
        inRect(zone, to, model.radius),
      ) ?? first;
  }
  standAt(play, model, at);
}

/** Gives each model in play that has no place one in its zone. */
export function setDown(play: Play, deployment: Deployment): void {
  for (const model of play.state.models) setOneDown(play, model, deployment);
}

/** Deploys the forces, settles who goes first, and begins round 1. */
export function openGame(play: Play, deployment: Deployment, deploy = setDown): void {
  const { state } = play;
  const models = [...state.models];
  for (const spot of [...models, ...state.objectives]) if (spot.at) spot.elevation = heightAt(play, spot.at);
  for (const model of models) {
    if (model.card.thresholds) markThresholds(model);
    notify(play, model, HOOK["game-start"], model);
    if (deployment !== "done" && model.status !== "removed") notify(play, model, HOOK.deploy, model);
  }
  deploy(play, deployment);
  refreshContests(play);
  state.first ||= whoGoesFirst(play);
  state.turn = state.first;
  for (const model of deployment === "done" ? [] : models)
    if (inPlay(model)) notify(play, model, HOOK.afterDeployment, model);
  playOn(play);
}
