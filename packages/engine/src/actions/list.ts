import { kitOf } from "../abilities/kit.ts";
import { suggestRoutes } from "../board/free-moves.ts";
import { barToMoving, movementOf } from "../board/movement.ts";
import { canSee, gap, touches } from "../board/space.ts";
import { isReady } from "../flow/round.ts";
import { EPSILON } from "../geometry/points.ts";
import { suggestInteracts } from "../objectives/interact.ts";
import type { Choice } from "../play/choices.ts";
import { accepts, type Play } from "../play/play.ts";
import { areEnemies, byId, inPlay, inSight, type Model, NEUTRAL } from "../state/state.ts";
import type { Action } from "./action.ts";
import { barToActing } from "./costs.ts";
import { reachWith } from "./move.ts";
import { planAction } from "./plan.ts";

function listMoves(play: Play, model: Model, type: "move" | "continue-move", inches: number, into: Action[]): void {
  if (!play.state.board) into.push({ type });
  for (const { route } of suggestRoutes(play, model, reachWith(play, model, inches)))
    into.push({ type, path: route.path });
}

function listAttacks(play: Play, model: Model, into: Action[]): void {
  const { board, models } = play.state;
  const range = barToActing(play, model, "ranged") ? null : model.card.range;
  const mayFight = !barToActing(play, model, "melee");
  for (const other of models) {
    if (!inSight(other) || !areEnemies(model, other)) continue;
    if (mayFight && (!board || touches(model, other))) into.push({ type: "attack", target: other.id, with: "melee" });
    if (range && (!board || gap(model, other) <= range + EPSILON) && canSee(play, model, other)) {
      into.push({ type: "attack", target: other.id, with: "ranged" });
    }
  }
}

/** The rarer actions, which are found by trying each. */
function candidates(play: Play, model: Model): Action[] {
  const { models, terrain, options } = play.state;
  const found: Action[] = options.extraction ? [{ type: "extract" }] : [];
  for (const { rule, action } of kitOf(play, model).actions) {
    for (const aim of action.suggest(model, rule, play)) found.push({ type: "use", ability: rule.rule, ...aim });
  }
  if (!accepts(play, "ACT")) return found;
  const hasParts = Boolean(byId(play.state.sides, model.side)?.spareParts);
  for (const { id, side, haunt } of models) {
    if (side === NEUTRAL && !haunt) found.push({ type: "befriend", target: id });
    if (hasParts && side === model.side) found.push({ type: "repair", target: id });
  }
  for (const { id, quality } of terrain) if (quality) found.push({ type: "attack", target: id });
  return found;
}

function listForActive(play: Play, model: Model, into: Action[]): void {
  const { active } = play.state;
  const mayAct = accepts(play, "ACT");
  const mayResume = active?.resumable && accepts(play, "CONTINUE_MOVE");
  if (mayAct) {
    listAttacks(play, model, into);
    into.push(...suggestInteracts(play, model));
  }
  for (const action of candidates(play, model)) if (typeof planAction(play, action) === "function") into.push(action);
  if (!(mayAct || mayResume) || barToMoving(play, model, "move")) return;
  if (!barToActing(play, model, "move")) listMoves(play, model, "move", movementOf(play, model), into);
  if (mayResume) listMoves(play, model, "continue-move", active.moveLeft, into);
}

/**
 * The actions open to the side whose turn it is. Moves are a sample, since paths are endless. Withdrawing and the Game
 * Warden's actions are legal but not listed.
 */
export function listActions(play: Play): Action[] {
  const { models, turn, active, result } = play.state;
  const actions: Action[] = [];
  if (result) return actions;
  const model = byId(models, active?.model);
  if (!model) {
    for (const other of models)
      if (other.side === turn && isReady(other)) actions.push({ type: "activate", model: other.id });
    return actions;
  }
  play.assuming = true;
  if (inPlay(model)) listForActive(play, model, actions);
  play.assuming = false;
  for (const other of models)
    if (other.hidden && other.side === model.side && inPlay(other)) actions.push({ type: "reveal", model: other.id });
  actions.push({ type: "end" });
  return actions;
}

/** The answers to a choice, as actions. A `select` lists none and each one alone; any other set is legal too. */
export function listAnswers({ kind, options }: Choice): Action[] {
  if (kind !== "select") return options.map(({ id }) => ({ type: "choose", option: id }));
  return [{ type: "choose", options: [] }, ...options.map(({ id }): Action => ({ type: "choose", options: [id] }))];
}
