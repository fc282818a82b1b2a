import { moveAllowance, restAllowance } from "../board/allowance.ts";
import { barToMoving } from "../board/movement.ts";
import { oddModels } from "../board/nearby.ts";
import { canSee, gap } from "../board/space.ts";
import { ROUTE_SLOTS, routeAt, routesOf, type Suggestions, suggestionsFor } from "../board/suggestions.ts";
import type { Allowance, Route } from "../board/walk.ts";
import type { ActionKind } from "../cards/card.ts";
import { barToStriking, rangeOf } from "../combat/reach.ts";
import { kitOf } from "../dispatch/holdings.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { isReady } from "../flow/round.ts";
import { EPSILON, isFarther, TOUCH } from "../geometry/points.ts";
import { suggestInteracts } from "../objectives/interact.ts";
import type { Aim } from "../play/hooks.ts";
import { accepts, type Play } from "../play/play.ts";
import type { AttackKind } from "../play/subjects.ts";
import {
  activeModel,
  areEnemies,
  inPlay,
  inSight,
  type Model,
  modelById,
  NEUTRAL,
  type State,
} from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import type { Action } from "./action.ts";
import { barToActing } from "./costs.ts";
import { planAction } from "./plan.ts";
import { isRefusedUnasked } from "./unasked.ts";

/** A kind of Move that is open, and how far it may go. */
interface Stride {
  readonly type: "move" | "continue-move";
  readonly inches: Allowance;
}

/** What the side whose turn it is might do. The costly checks wait until an entry is wanted. */
export interface Menu {
  readonly play: Play;
  /** The active model's Actions other than Moves. Each has still to be checked. */
  readonly deeds: Action[];
  strides: readonly Stride[];
  /** Null unless a model on a board is activating. */
  readonly suggestions: Suggestions | null;
  /** The Hidden models that could be revealed. That is always legal in an activation, as it is to end it. */
  readonly hidden: readonly Model[];
  /** How many models could be activated. Null during an activation. */
  readonly ready: number | null;
  /** The route of the Move that was last drawn. */
  drawn: Route | null;
}

/** For a model that has an Action left: whether its card lets it spend one in this way. */
function isOpenTo(play: Play, model: Model, kind: ActionKind): boolean {
  return model.morale === "steady" || !barToActing(play, model, kind);
}

function addAttacks(play: Play, model: Model, into: Action[]): void {
  const { board, models } = play.state;
  const range = isOpenTo(play, model, "ranged") ? rangeOf(play, model) : 0;
  const mayFight = isOpenTo(play, model, "melee");
  const x = model.at?.[0] ?? 0;
  const y = model.at?.[1] ?? 0;
  const reach = model.radius + range + TOUCH;
  for (const other of models) {
    const { at } = other;
    if (!areEnemies(model, other) || (at && isFarther(at, x, y, reach + other.radius)) || !inSight(other)) continue;
    const away = board ? gap(model, other) : 0;
    if (mayFight && away <= TOUCH) into.push({ type: "attack", target: other.id, with: "melee" });
    if (range > 0 && away <= range + EPSILON) into.push({ type: "attack", target: other.id, with: "ranged" });
  }
}

function useOf(ability: string, { target, at }: Aim): Action {
  if (at) return { type: "use", ability, ...(target !== undefined && { target }), at };
  return target === undefined ? { type: "use", ability } : { type: "use", ability, target };
}

function addUses(play: Play, model: Model, mayAct: boolean, into: Action[]): void {
  for (const { rule, action } of kitOf(play, model).actions) {
    if (!mayAct && (action.costs ? action.costs !== "nothing" : rule.timing === "main-action")) continue;
    for (const aim of action.suggest(model, rule, play)) into.push(useOf(rule.rule, aim));
  }
}

function addRarities(play: Play, model: Model, into: Action[]): void {
  const { models, terrain, sides } = play.state;
  let hasParts = false;
  for (const { id, spareParts } of sides) hasParts ||= spareParts > 0 && id === model.side;
  for (const { id, side, haunt } of hasParts ? models : oddModels(play)) {
    if (side === NEUTRAL && !haunt) into.push({ type: "befriend", target: id });
    if (hasParts && side === model.side) into.push({ type: "repair", target: id });
  }
  for (const { id, quality } of terrain) if (quality) into.push({ type: "attack", target: id });
}

function addDeeds(play: Play, model: Model, mayAct: boolean, deeds: Action[]): void {
  if (mayAct) {
    addAttacks(play, model, deeds);
    for (const action of suggestInteracts(play, model)) deeds.push(action);
  }
  if (play.state.options.extraction) deeds.push({ type: "extract" });
  addUses(play, model, mayAct, deeds);
  if (mayAct) addRarities(play, model, deeds);
}

function stridesOf(play: Play, model: Model, mayAct: boolean): readonly Stride[] {
  const mayMove = mayAct && isOpenTo(play, model, "move");
  const mayResume = play.state.active?.resumable && accepts(play).CONTINUE_MOVE;
  if (!(mayMove || mayResume) || barToMoving(play, model, "move")) return NONE;
  if (!play.state.board && isRefusedUnasked(play, { type: mayMove ? "move" : "continue-move" })) return NONE;
  const move: Stride | null = mayMove ? { type: "move", inches: moveAllowance(play, model) } : null;
  const rest: Stride | null = mayResume ? { type: "continue-move", inches: restAllowance(play, model) } : null;
  return move && rest ? [move, rest] : [(move ?? rest) as Stride];
}

function mayActivate({ turn }: State, model: Model): boolean {
  return model.side === turn && isReady(model);
}

function menuBetweenActivations(play: Play): Menu {
  const { state } = play;
  let ready = 0;
  if (!state.result) for (const model of state.models) if (mayActivate(state, model)) ready++;
  return { play, deeds: [], strides: NONE, suggestions: null, hidden: NONE, ready, drawn: null };
}

function hiddenFriends(play: Play, model: Model): readonly Model[] {
  let found: readonly Model[] = NONE;
  for (const other of oddModels(play))
    if (other.hidden && other.side === model.side && inPlay(other)) found = [...found, other];
  return found;
}

/** What an activation always allows, by its place: to reveal each Hidden model, and last to end it. */
function stepAt({ hidden }: Menu, place: number): Action {
  return place < hidden.length ? { type: "reveal", model: (hidden[place] as Model).id } : { type: "end" };
}

export function menuOf(play: Play): Menu {
  const { state } = play;
  const model = activeModel(state);
  if (!model || state.result) return menuBetweenActivations(play);
  const suggestions = state.board && suggestionsFor(play, model);
  const menu: Menu = {
    play,
    deeds: [],
    strides: NONE,
    suggestions,
    hidden: hiddenFriends(play, model),
    ready: null,
    drawn: null,
  };
  if (!inPlay(model)) return menu;
  const wasAssuming = play.assuming;
  play.assuming = true;
  const mayAct = accepts(play).ACT && !firstAnswer(play, model, HOOK["cannot-act"], model);
  addDeeds(play, model, mayAct, menu.deeds);
  menu.strides = stridesOf(play, model, mayAct);
  play.assuming = wasAssuming;
  return menu;
}

/** For an attack that is known to be in range. */
function isClear(play: Play, id: string, kind: AttackKind): boolean {
  const [attacker, target] = [activeModel(play.state) as Model, modelById(play.state, id) as Model];
  return (kind === "melee" || canSee(play, attacker, target)) && !barToStriking(play, attacker, target, kind);
}

export function isLegal({ play }: Menu, deed: Action): boolean {
  if (isRefusedUnasked(play, deed)) return false;
  if (deed.type === "interact") return true;
  const wasAssuming = play.assuming;
  play.assuming = true;
  const isOpen =
    deed.type === "attack" && deed.with
      ? isClear(play, deed.target, deed.with)
      : typeof planAction(play, deed) === "function";
  play.assuming = wasAssuming;
  return isOpen;
}

export function everythingOn(menu: Menu): Action[] {
  const { deeds, strides, suggestions, hidden, ready } = menu;
  const actions: Action[] = [];
  for (const deed of deeds) if (isLegal(menu, deed)) actions.push(deed);
  for (const { type, inches } of strides) {
    if (!suggestions) actions.push({ type });
    else for (const { route } of routesOf(suggestions, inches)) actions.push({ type, path: route.path });
  }
  if (ready === null) for (let place = 0; place <= hidden.length; place++) actions.push(stepAt(menu, place));
  const { state } = menu.play;
  for (const model of ready ? state.models : NONE)
    if (mayActivate(state, model)) actions.push({ type: "activate", model: model.id });
  return actions;
}

/** Whether two actions or more are legal. */
export function offersChoice(menu: Menu): boolean {
  const { deeds, strides, suggestions, hidden, ready } = menu;
  if (ready !== null) return ready > 1;
  if (hidden.length > 0) return true;
  for (const deed of deeds) if (isLegal(menu, deed)) return true;
  for (const { inches } of strides) {
    for (let slot = ROUTE_SLOTS - 1; slot >= 0; slot--)
      if (!suggestions || routeAt(suggestions, slot, inches)) return true;
  }
  return false;
}

function activationAt(state: State, place: number): Action | undefined {
  let left = place;
  for (const model of state.models)
    if (mayActivate(state, model) && left-- === 0) return { type: "activate", model: model.id };
  return undefined;
}

/** One action at random. An entry that turns out not to be legal is drawn again, so each that is has an equal chance. */
export function drawFrom(menu: Menu, random: (bound: number) => number): Action {
  const { deeds, strides, suggestions, hidden, ready } = menu;
  if (ready !== null) return activationAt(menu.play.state, random(ready)) as Action;
  const slots = suggestions ? ROUTE_SLOTS : 1;
  const moves = slots * strides.length;
  for (;;) {
    const index = random(moves + deeds.length + hidden.length + 1);
    if (index >= moves + deeds.length) return stepAt(menu, index - moves - deeds.length);
    if (index >= moves) {
      const deed = deeds[index - moves] as Action;
      if (isLegal(menu, deed)) return deed;
      continue;
    }
    const { type, inches } = strides[Math.floor(index / slots)] as Stride;
    if (!suggestions) return { type };
    menu.drawn = routeAt(suggestions, index % slots, inches);
    if (menu.drawn) return { type, path: menu.drawn.path };
  }
}
