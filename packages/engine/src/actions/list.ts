import type { Aim } from "../abilities/hooks.ts";
import { kitOf } from "../abilities/kit.ts";
import { barToMoving, movementOf } from "../board/movement.ts";
import { canSee, gap, touches } from "../board/space.ts";
import { ROUTE_SLOTS, Suggestions } from "../board/suggestions.ts";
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

function useOf(ability: string, { target, at }: Aim): Action {
  if (at) return { type: "use", ability, ...(target !== undefined && { target }), at };
  return target === undefined ? { type: "use", ability } : { type: "use", ability, target };
}

/** The rarer actions, which are found by trying each. */
function candidates(play: Play, model: Model): Action[] {
  const { models, terrain, options } = play.state;
  const found: Action[] = options.extraction ? [{ type: "extract" }] : [];
  const mayAct = accepts(play, "ACT");
  for (const { rule, action } of kitOf(play, model).actions) {
    if (!mayAct && rule.timing === "main-action") continue;
    for (const aim of action.suggest(model, rule, play)) found.push(useOf(rule.rule, aim));
  }
  if (!mayAct) return found;
  const hasParts = Boolean(byId(play.state.sides, model.side)?.spareParts);
  for (const { id, side, haunt } of models) {
    if (side === NEUTRAL && !haunt) found.push({ type: "befriend", target: id });
    if (hasParts && side === model.side) found.push({ type: "repair", target: id });
  }
  for (const { id, quality } of terrain) if (quality) found.push({ type: "attack", target: id });
  return found;
}

/** A kind of Move that is open, and how far it may go. */
interface Stride {
  readonly type: "move" | "continue-move";
  readonly inches: number;
}

function stridesOf(play: Play, model: Model): Stride[] {
  const { active } = play.state;
  const strides: Stride[] = [];
  const mayMove = accepts(play, "MOVE") && !barToActing(play, model, "move");
  const mayResume = active?.resumable && accepts(play, "CONTINUE_MOVE");
  if (!(mayMove || mayResume) || barToMoving(play, model, "move")) return strides;
  if (mayMove) strides.push({ type: "move", inches: reachWith(play, model, movementOf(play, model)) });
  if (mayResume) strides.push({ type: "continue-move", inches: reachWith(play, model, active.moveLeft) });
  return strides;
}

function listDeeds(play: Play, model: Model, into: Action[]): void {
  if (accepts(play, "ACT")) {
    listAttacks(play, model, into);
    for (const action of suggestInteracts(play, model)) into.push(action);
  }
  for (const action of candidates(play, model)) if (typeof planAction(play, action) === "function") into.push(action);
}

/** What the side whose turn it is may do. Moves are the costly part, so each is worked out only when it is wanted. */
export class Menu {
  /** All that is not a Move on a board, with the end of the activation last. */
  readonly deeds: Action[] = [];
  /** Where among the deeds the Moves are listed. */
  readonly #movesAt: number = 0;
  readonly #strides: readonly Stride[] = [];
  readonly #suggestions: Suggestions | null = null;

  constructor(play: Play) {
    const { models, turn, active, result, board } = play.state;
    const { deeds } = this;
    if (result) return;
    const model = active && byId(models, active.model);
    if (!model) {
      for (const other of models)
        if (isReady(other) && other.side === turn) deeds.push({ type: "activate", model: other.id });
      return;
    }
    if (inPlay(model)) {
      play.assuming = true;
      listDeeds(play, model, deeds);
      const strides = stridesOf(play, model);
      play.assuming = false;
      if (board) this.#strides = strides;
      else for (const { type } of strides) deeds.push({ type });
      this.#suggestions = new Suggestions(play, model);
    }
    this.#movesAt = deeds.length;
    for (const other of models)
      if (other.hidden && other.side === model.side && inPlay(other)) deeds.push({ type: "reveal", model: other.id });
    deeds.push({ type: "end" });
  }

  all(): Action[] {
    if (this.#strides.length === 0) return this.deeds;
    const actions = this.deeds.slice(0, this.#movesAt);
    for (const { type, inches } of this.#strides) {
      for (const { route } of this.#suggestions?.routes(inches) ?? []) actions.push({ type, path: route.path });
    }
    for (let index = this.#movesAt; index < this.deeds.length; index++) actions.push(this.deeds[index] as Action);
    return actions;
  }

  /** Whether there are two actions or more. */
  isOpen(): boolean {
    if (this.deeds.length > 1) return true;
    for (const { inches } of this.#strides) {
      for (let slot = ROUTE_SLOTS - 1; slot >= 0; slot--) if (this.#suggestions?.routeAt(slot, inches)) return true;
    }
    return false;
  }

  /** One action at random. A Move that turns out not to be legal is drawn again, so each that is has an equal chance. */
  draw(random: (bound: number) => number): Action {
    for (;;) {
      const index = random(this.deeds.length + ROUTE_SLOTS * this.#strides.length) - this.deeds.length;
      const stride = index < 0 ? undefined : this.#strides[Math.floor(index / ROUTE_SLOTS)];
      if (!stride) return this.deeds[index + this.deeds.length] ?? { type: "end" };
      const route = this.#suggestions?.routeAt(index % ROUTE_SLOTS, stride.inches);
      if (route) return { type: stride.type, path: route.path };
    }
  }
}

/**
 * The actions open to the side whose turn it is. Moves are a sample, since paths are endless. Withdrawing and the Game
 * Warden's actions are legal but not listed.
 */
export function listActions(play: Play): Action[] {
  return new Menu(play).all();
}

/** The answers to a choice, as actions. A `select` lists none and each one alone; any other set is legal too. */
export function listAnswers({ kind, options }: Choice): Action[] {
  if (kind !== "select") return options.map(({ id }) => ({ type: "choose", option: id }));
  return [{ type: "choose", options: [] }, ...options.map(({ id }): Action => ({ type: "choose", options: [id] }))];
}
