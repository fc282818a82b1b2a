import type { WardenOrder } from "../actions/action.ts";
import { addPiece, addTrait, newPiece, removeTrait } from "../board/ground.ts";
import { isFree, place } from "../board/placement.ts";
import { heightAt, pointSpot } from "../board/space.ts";
import { loseQuality, restoreQuality } from "../combat/damage.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify } from "../dispatch/kit.ts";
import { inflict } from "../effects/statuses.ts";
import type { Point } from "../geometry/points.ts";
import { inRect, rectShape } from "../geometry/shapes.ts";
import { calm, shake, testMorale } from "../morale/morale.ts";
import { capture, release } from "../objectives/captives.ts";
import { newObjective, reportObjective } from "../objectives/objectives.ts";
import { award } from "../objectives/scoring.ts";
import type { Play } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { takeEffects } from "../state/effects.ts";
import { byId, freshId, inPlay, type Model } from "../state/state.ts";
import { collapse } from "../terrain/collapse.ts";
import { raiseHaunt } from "../terrain/haunts.ts";
import { destroyObjective } from "../thyr/thyrburn.ts";
import { isCorrection, planCorrection, planEndOfRound } from "./corrections.ts";

type Plan = Refusal | (() => void);
type ModelOrder = Extract<Exclude<WardenOrder, { do: "correct" }>, { model: string }>;

const CITE = { rule: "game-warden" };

function unknown(what: string, id: string): Refusal {
  return refusal("unknown-id", `There is no ${what} "${id}".`);
}

function orderModel(play: Play, model: Model, order: ModelOrder): Plan {
  if (order.do === "release") return () => release(play, model);
  if (order.do === "place") {
    const at = play.state.board ? order.at : null;
    if (!inPlay(model) && model.status !== "reserve")
      return refusal("not-in-play", `${model.name} is out of the game.`);
    if (at === undefined || (at && !isFree(play, model, at)))
      return refusal("blocked", `${model.name} cannot be placed there.`);
    return () => place(play, model, at, CITE);
  }
  if (!inPlay(model)) return refusal("not-in-play", `${model.name} is not in play.`);
  const amount = "amount" in order ? order.amount : 0;
  const work = {
    damage: () => loseQuality(play, { model, amount, cause: "automatic", cite: CITE }),
    restore: () => restoreQuality(play, model, amount, CITE),
    "test-morale": () => testMorale(play, model, { rule: "testing-morale" }),
    shake: () => shake(play, model, CITE),
    calm: () => calm(play, model, CITE),
    pin: () => inflict(play, model, "pinned", CITE),
    expose: () => inflict(play, model, "exposed", CITE),
    unexpose: () => takeEffects(model, ({ kind }) => kind === "exposed"),
    capture: () => capture(play, model),
  };
  return work[order.do];
}

function atPoint(play: Play, at: Point | undefined, work: (at: Point | null) => void): Plan {
  const { board } = play.state;
  if (board && !(at && inRect(board, at))) return refusal("off-board", "The order needs a point on the board.");
  return () => work(board && at ? at : null);
}

/** Checks an order from the Game Warden or the scenario, and returns the refusal or the work to do. */
export function planOrder(play: Play, order: WardenOrder): Plan {
  const { state } = play;
  if (isCorrection(order)) return planCorrection(play, order);
  if (order.do === "end-round") return planEndOfRound(play);
  if ("model" in order) {
    const model = byId(state.models, order.model);
    return model ? orderModel(play, model, order) : unknown("model", order.model);
  }
  if ("terrain" in order) {
    const piece = byId(state.terrain, order.terrain);
    if (!piece) return unknown("terrain", order.terrain);
    if (order.do === "collapse") return () => collapse(play, piece);
    return () => (order.do === "add-trait" ? addTrait : removeTrait)(play, piece, order.trait, CITE);
  }
  switch (order.do) {
    case "add-terrain": {
      const { name, is, rect } = order;
      if (state.board && !rect) return refusal("malformed", "Terrain on a board needs a rect.");
      return () => {
        const piece = newPiece(freshId(state, "terrain"), name, is, state.board && rect ? rectShape(rect) : null);
        addPiece(play, piece, CITE);
        play.log?.add({ type: "terrain", terrain: piece.id, is }, CITE, null, `${name} is added to the table.`);
      };
    }
    case "add-crystal":
      return atPoint(play, order.at, (at) => {
        const crystal = newObjective(freshId(state, "crystal"), "crystal", at, play.rules.numbers.board.base);
        crystal.name = `Thyr crystal ${state.created}`;
        state.objectives.push({ ...crystal, elevation: at ? heightAt(play, at) : 0 });
        reportObjective(play, crystal, CITE, null, `${crystal.name} appears.`);
      });
    case "haunt":
      return atPoint(play, order.at, (at) => raiseHaunt(play, pointSpot(at), CITE));
    case "destroy": {
      const objective = byId(state.objectives, order.objective);
      return objective ? () => destroyObjective(play, objective, CITE) : unknown("objective", order.objective);
    }
    case "award": {
      const side = byId(state.sides, order.side);
      return side ? () => award(play, side, order.points, "awarded by the Game Warden") : unknown("side", order.side);
    }
    case "trigger":
      return () => {
        for (const model of [...state.models]) notify(play, model, HOOK.triggered, order.name);
      };
    case "announce":
      return () => play.log?.add({ type: "reminder" }, CITE, null, order.text);
  }
}
