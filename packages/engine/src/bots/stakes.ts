import { kitOf } from "../dispatch/holdings.ts";
import type { Play } from "../play/play.ts";
import type { Model, Objective } from "../state/state.ts";
import type { Scoring } from "../state/view.ts";
import { T } from "./tuning.ts";

/** A bot weighs everything in points of Quality. This is what it would give for one Victory Point. */

/** How far ahead it trusts that it will keep what it takes. */


/** One side's view of a game, and what it plays for. */
export interface Mind {
  readonly play: Play;
  readonly side: string;
  /** The scoring that it heeds. */
  readonly scoring: readonly Scoring[];
}

export function roundsLeft({ state }: Play): number {
  return (state.victory.rounds ?? Number.POSITIVE_INFINITY) - state.round + 1;
}

/** What a deed is worth to a side, or with `isRival` to the sides that it plays against. */
export function worthOf(mind: Mind, deed: Scoring["for"], subject: string, side: string, isRival = false): number {
  let points = 0;
  for (const scoring of mind.scoring) {
    if (scoring.for !== deed || (scoring.side !== undefined && (scoring.side === side) === isRival)) continue;
    if (scoring.only && !scoring.only.includes(subject)) continue;
    points += scoring.points * (scoring.when === "round-end" ? Math.min(T.HORIZON, roundsLeft(mind.play)) : 1);
  }
  return points * T.VICTORY_POINT;
}

function bestOf(mind: Mind, deed: Scoring["for"], side: string): number {
  let points = 0;
  for (const scoring of mind.scoring) {
    if (scoring.for === deed && (scoring.side ?? side) === side) points = Math.max(points, scoring.points);
  }
  return points * T.VICTORY_POINT;
}

export function canUse(play: Play, model: Model, ability: string): boolean {
  for (const { rule } of kitOf(play, model).actions) if (rule.rule === ability) return true;
  return false;
}

/** What it is worth to a model to be carrying an objective. */
export function cargoWorth(mind: Mind, model: Model, { id, kind }: Objective): number {
  const { side, card } = model;
  const kept = Math.max(worthOf(mind, "extracted", id, side), worthOf(mind, "carrying", id, side));
  if (kind !== "crystal") return kept;
  const burnt = bestOf(mind, "thyrburn", side);
  return Math.max(
    kept,
    bestOf(mind, "deposit", side),
    card.ritual?.crystals ? bestOf(mind, "ritual", side) : 0,
    burnt && canUse(mind.play, model, "thyrburn") ? burnt : 0,
  );
}

/** What a model's side loses with it, beyond its Quality. */
export function bountyOn(mind: Mind, model: Model): number {
  if (model.haunt) return 0;
  const { id, side } = model;
  let bounty = T.BODY + (model.activated ? 0 : T.FRESH) + worthOf(mind, "destroyed", id, side, true) + worthOf(mind, "survived", id, side);
  const rite = bestOf(mind, "ritual", side);
  if (rite && canUse(mind.play, model, "ritual")) bounty += T.RITE * rite;
  for (const objective of mind.play.state.objectives) {
    if (objective.heldBy === id && objective.status === "in-play") bounty += cargoWorth(mind, model, objective);
  }
  return bounty;
}

/** What taking control of an objective gains the side and denies its rivals. */
export function claimWorth(mind: Mind, { id, controller }: Objective): number {
  const denied = worthOf(mind, "control", id, mind.side, true);
  return worthOf(mind, "control", id, mind.side) + (controller === null ? denied / 2 : denied);
}
