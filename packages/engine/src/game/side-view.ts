import type { RandomState } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { IDLE } from "../machines/steps.ts";
import type { GameEvent } from "../play/events.ts";
import type { CompiledRules } from "../rules/types.ts";
import { byId, inPlay, type Model, type State } from "../state/state.ts";
import type { ActivationState } from "../state/view.ts";
import { type Attempt, type Frame, firstAttempt, type Position, run } from "./frames.ts";

/** A side's id, or null for a spectator. */
export type Viewer = string | null;

/** What others see of a Hidden model's activation. Its true phase would tell how far it has gone. */
const UNSEEN_ACTIVATION: ActivationState = { phase: "ready", waiting: false, actionsLeft: 0 };

/** Hands the turn on where the model that had it is left out. */
const PASS: Action = { type: "warden", order: { do: "announce", text: "Hidden models are left out of this fork." } };

function hiddenFrom({ models }: State, viewer: Viewer): Model[] {
  return models.filter((model) => model.hidden && model.side !== viewer);
}

/** The models of which a viewer may know nothing. */
export function unseenBy({ state, choice, pending }: Position, viewer: Viewer): Model[] {
  // The first choices of a game settle who deploys Hidden, and until then any model's place might be a secret.
  const isUnsettled = state.round === 0 && choice?.kind === "pick" && choice.model !== undefined && !pending?.rolled;
  return isUnsettled && state.board ? state.models.filter(({ side }) => side !== viewer) : hiddenFrom(state, viewer);
}

/** The state without some models, and without what would give them away. */
export function without(state: State, unseen: readonly Model[]): State {
  if (unseen.length === 0) return state;
  const ids = new Set<string | null | undefined>(unseen.map(({ id }) => id));
  const isSeen = (id: string | null | undefined): boolean => !ids.has(id);
  return {
    ...state,
    models: state.models
      .filter(({ id, heldBy }) => isSeen(id) && isSeen(heldBy))
      .map((model) => (model.contacts.every(isSeen) ? model : { ...model, contacts: model.contacts.filter(isSeen) })),
    objectives: state.objectives.map((objective) =>
      isSeen(objective.heldBy) ? objective : { ...objective, at: null, elevation: 0 },
    ),
    ...(!isSeen(state.active?.model) && { active: null, activation: UNSEEN_ACTIVATION }),
  };
}

/** The state without the Hidden models of other sides. */
export function viewFor(state: State, side: Viewer): State {
  return without(state, hiddenFrom(state, side));
}

export function eventsFor(events: readonly GameEvent[], viewer: Viewer): GameEvent[] {
  return events.filter(({ secret }) => secret === undefined || secret === viewer);
}

function passedOn(state: State): State {
  if (state.activation !== UNSEEN_ACTIVATION) return state;
  const { sides, turn } = state;
  const next = sides[(sides.findIndex(({ id }) => id === turn) + 1) % sides.length];
  return { ...state, activation: IDLE, turn: next?.id ?? turn };
}

function isStalled({ activation, active, result, models, turn }: State): boolean {
  if (result || active) return false;
  const hasReady = models.some((model) => model.side === turn && inPlay(model) && !model.activated);
  return activation === UNSEEN_ACTIVATION || !hasReady;
}

/** The action under way, as far as it can be told without the unseen models. */
function attemptWithout({ pending }: Position, unseen: readonly Model[]): Attempt | null {
  if (!pending) return null;
  const { action } = pending;
  const before = without(pending.before, unseen);
  const answers = pending.answers.filter(({ asked }) => !byId(unseen, asked?.model));
  const isUnseen = before.activation === UNSEEN_ACTIVATION || ("model" in action && byId(unseen, action.model));
  const known = isUnseen ? firstAttempt(passedOn(before), PASS).pending : { ...pending, before };
  return { pending: { ...known, answers }, source: "own", isLenient: true };
}

/**
 * A position that can be played on, made of nothing but what a viewer knows: the unseen models are left out, and so are
 * faces that were given for rolls still to come. With `undefined` for the viewer, every model stays.
 */
export function frameKnownTo(
  rules: CompiledRules,
  position: Position,
  viewer: Viewer | undefined,
  random: RandomState,
): Frame {
  const { state, choice, pending: given } = position;
  const pending = given && { ...given, action: withoutDice(given.action), faces: given.faces.slice(0, given.rolled) };
  const unseen = viewer === undefined ? [] : unseenBy(position, viewer);
  if (unseen.length === 0) return { state, choice, pending, random };
  const seen = without(state, unseen);
  const table = { rules, dice: choice?.kind === "dice" ? "manual" : null } as const;
  const attempt = attemptWithout({ state, choice, pending }, unseen);
  const resumed = attempt && run(table, attempt, random);
  if (resumed && "frame" in resumed) return resumed.frame;
  const settled = {
    ...seen,
    activation: seen.activation.waiting ? { ...seen.activation, waiting: false } : seen.activation,
  };
  const passed = isStalled(settled) && run(table, firstAttempt(passedOn(settled), PASS), random);
  return passed && "frame" in passed ? passed.frame : { state: settled, choice: null, pending: null, random };
}

function withoutDice<Taken extends object>(action: Taken): Taken {
  const { dice: _dice, ...rest } = action as Taken & { dice?: unknown };
  return rest as Taken;
}
