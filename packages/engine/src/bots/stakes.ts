import { kitOf } from "../dispatch/holdings.ts";
import type { Errand } from "../play/hints.ts";
import type { Play } from "../play/play.ts";
import { type Model, NEUTRAL, type Objective } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import type { Scoring } from "../state/view.ts";

/** A bot weighs everything in points of Quality. This is what it would give for one Victory Point. */
export const VICTORY_POINT = 3;
/** How many rounds ahead it trusts that it will keep what it takes. */
export const HORIZON = 3;
/** How many more times a model that can score by an action is expected to. */
const ERRANDS_TO_COME = 2;

/** One side's view of a game, and what it plays for. */
export interface Mind {
  readonly play: Play;
  readonly side: string;
  /** The scoring that it heeds. */
  readonly scoring: readonly Scoring[];
  /** Whether any of that is for more than holding ground. */
  readonly hasErrands: boolean;
}

export function roundsLeft({ state }: Play): number {
  return (state.victory.rounds ?? Number.POSITIVE_INFINITY) - state.round + 1;
}

/** How much the side shares in a model's good fortune, from −1 to 1. */
export function favour({ side }: Mind, model: Model): number {
  return model.side === side && !model.haunt ? 1 : model.side === NEUTRAL ? -0.3 : -1;
}

/** What a deed is worth to a side, or with `isRival` to the sides that it plays against. */
export function worthOf(mind: Mind, deed: Scoring["for"], subject: string, side: string, isRival = false): number {
  let points = 0;
  for (const scoring of mind.scoring) {
    if (scoring.for !== deed || (scoring.side !== undefined && (scoring.side === side) === isRival)) continue;
    if (scoring.only && !scoring.only.includes(subject)) continue;
    points += scoring.points * (scoring.when === "round-end" ? Math.min(HORIZON, roundsLeft(mind.play)) : 1);
  }
  return points * VICTORY_POINT;
}

function bestOf(mind: Mind, deed: Scoring["for"], side: string): number {
  let points = 0;
  for (const scoring of mind.scoring) {
    if (scoring.for === deed && (scoring.side ?? side) === side) points = Math.max(points, scoring.points);
  }
  return points * VICTORY_POINT;
}

/** The model's actions that this scenario gives its side points for. */
export function errandsOf(mind: Mind, model: Model): readonly Errand[] {
  let errands: readonly Errand[] = NONE;
  if (!mind.hasErrands) return errands;
  for (const { action } of kitOf(mind.play, model).actions) {
    if (action.errand && bestOf(mind, action.errand.scores, model.side) > 0) errands = [...errands, action.errand];
  }
  return errands;
}

export function isCarriable({ kind }: Objective): boolean {
  return kind === "crystal" || kind === "cargo";
}

/** What it is worth to a model to be carrying an objective. */
export function cargoWorth(mind: Mind, model: Model, { id, kind }: Objective): number {
  const { side } = model;
  const kept = Math.max(worthOf(mind, "extracted", id, side), worthOf(mind, "carrying", id, side));
  if (kind !== "crystal") return kept;
  let worth = Math.max(kept, bestOf(mind, "deposit", side));
  for (const { crystals, scores } of errandsOf(mind, model))
    if (crystals(model) > 0) worth = Math.max(worth, bestOf(mind, scores, side));
  return worth;
}

/** What a model's side loses with it, beyond its Quality. */
export function bountyOn(mind: Mind, model: Model): number {
  if (model.haunt) return 0;
  const { id, side } = model;
  let bounty = 1 + worthOf(mind, "destroyed", id, side, true) + worthOf(mind, "survived", id, side);
  for (const { scores } of errandsOf(mind, model)) bounty += ERRANDS_TO_COME * bestOf(mind, scores, side);
  for (const objective of mind.play.state.objectives) {
    if (objective.heldBy === id && objective.status === "in-play") bounty += cargoWorth(mind, model, objective);
  }
  return bounty;
}

/** What harm to a model costs its side. Wounds take half of its bounty, and the kill takes the rest. */
export function woundWorth(damage: number, removal: number, { quality }: Model, bounty: number): number {
  return damage + (bounty * (damage / quality + removal)) / 2;
}

/** What taking control of an objective gains the side and denies its rivals. */
export function claimWorth(mind: Mind, { id, controller }: Objective): number {
  const denied = worthOf(mind, "control", id, mind.side, true);
  return worthOf(mind, "control", id, mind.side) + (controller === null ? denied / 2 : denied);
}
