import { movementOf } from "../board/movement.ts";
import { canSee, isIn } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { distance, type Point } from "../geometry/points.ts";
import { centreOf, EDGE_DIRECTIONS, nearestIn } from "../geometry/shapes.ts";
import { carryLimit } from "../objectives/interact.ts";
import { carriedBy, isDevice } from "../objectives/objectives.ts";
import { byId, inPlay, type Model, type Mutable, type Objective } from "../state/state.ts";
import type { Foe } from "./foes.ts";
import { cargoWorth, claimWorth, errandsOf, isCarriable, type Mind, roundsLeft, worthOf } from "./stakes.ts";
import { keptShare } from "./timing.ts";

/** Somewhere that a model wants to be. */
export interface Goal {
  readonly at: Point;
  /** How near the centre of its base must come. */
  readonly within: number;
  /** What an Action there earns. */
  readonly prize: number;
  /** What each inch of the way is worth. */
  readonly perInch: number;
}

/** The share of a goal's worth that is left to a model for each friend that is nearer to it. */
const CROWDING = 0.22;
/** The share of an objective's worth that lies in standing guard over it. */
const GUARDING = 0.33;
const GUARD_DISTANCE = 2;
/** How hard each kind of goal draws a model, against what an Action there earns. */
const PULL = { claim: 0.9, cargo: 0.6, shot: 1.7, melee: 1.2 };
/** A carrier or a Mystic puts its errand before any fight, since nobody else can run it. */
export const HASTE = 4;
const TOO_LATE = 0.05;

/** Keeps the best goal of those that it is shown: the one that pays most for each Move. */
class Shortlist {
  best: Mutable<Goal> | null = null;
  #pull = 0;
  readonly #mind: Mind;
  readonly #self: Model;
  readonly #from: Point;
  readonly #move: number;

  constructor(mind: Mind, self: Model, from: Point) {
    this.#mind = mind;
    this.#self = self;
    this.#from = from;
    this.#move = Math.max(1, movementOf(mind.play, self));
  }

  /** Whether a goal of this worth could be the best, were it at hand. */
  mightTake(worth: number): boolean {
    return worth > this.#pull;
  }

  /** Returns whether the goal is the best so far. */
  consider(at: Point, within: number, worth: number, prize: number, isShared = false): boolean {
    const { play } = this.#mind;
    const away = distance(this.#from, at);
    const moves = Math.max(0, away - within) / this.#move;
    let pull = worth / (1 + moves);
    if (moves + 1 > roundsLeft(play) * play.rules.numbers.activation.actions) pull *= TOO_LATE;
    const { models } = play.state;
    for (let index = 0; isShared && index < models.length; index++) {
      const other = models[index] as Model;
      if (pull <= this.#pull) return false;
      if (other.side === this.#self.side && other.at && inPlay(other) && distance(other.at, at) < away)
        pull *= CROWDING;
    }
    if (pull <= this.#pull) return false;
    this.#pull = pull;
    this.best = { at, within, prize, perInch: pull / this.#move };
    return true;
  }

  /** Cuts the prize of the best goal to a share of it. */
  share(share: number): void {
    if (this.best) this.best.prize *= share;
  }
}

function mayHandle(self: Model, { rules }: Objective, crystals: number): boolean {
  if (rules.needsType && !self.card.types.includes(rules.needsType)) return false;
  return !rules.needsCrystal || crystals > 0;
}

function considerObjectives(mind: Mind, self: Model, crystals: number, list: Shortlist): void {
  const { play, side } = mind;
  for (const objective of play.state.objectives) {
    const { at, kind, id } = objective;
    if (!at || objective.status !== "in-play" || !mayHandle(self, objective, crystals)) continue;
    const contact = self.radius + objective.radius;
    if (isCarriable(objective)) {
      const isOutOfReach = objective.heldBy !== null && !byId(play.state.terrain, objective.heldBy);
      if (isOutOfReach || (kind === "crystal" && crystals >= carryLimit(play, self))) continue;
      const worth = Math.max(cargoWorth(mind, self, objective), claimWorth(mind, objective));
      list.consider(at, contact, PULL.cargo * worth, worth, !objective.rules.needsType);
      continue;
    }
    const claim = claimWorth(mind, objective);
    if (objective.controller === side) list.consider(at, contact + GUARD_DISTANCE, claim * GUARDING, 0, true);
    else if (list.consider(at, contact, claim * PULL.claim, claim, true)) list.share(keptShare(mind, self, objective));
    if (crystals === 0 || !isDevice(objective)) continue;
    const delivery = worthOf(mind, "deposit", id, side);
    list.consider(at, contact, delivery, delivery);
  }
}

function considerLeaving(mind: Mind, self: Model, from: Point, cargo: readonly Objective[], list: Shortlist): void {
  const { board, sides, options } = mind.play.state;
  const edge = byId(sides, self.side)?.edge;
  const worth = cargo.reduce((sum, { id }) => sum + worthOf(mind, "extracted", id, self.side), 0);
  if (!board || !edge || !options.extraction || worth <= 0) return;
  const [across, down] = EDGE_DIRECTIONS[edge];
  const exit: Point = [
    across ? Math.max(0, across) * board[2] : from[0],
    down ? Math.max(0, down) * board[3] : from[1],
  ];
  list.consider(exit, self.radius, HASTE * worth, 0);
}

function considerErrands(mind: Mind, self: Model, from: Point, crystals: number, list: Shortlist): void {
  for (const errand of errandsOf(mind, self)) {
    for (const site of crystals < errand.crystals(self) ? [] : errand.sites(mind.play, self)) {
      const worth = worthOf(mind, errand.scores, site.id, self.side);
      if (!("shape" in site)) {
        if (site.at) list.consider(site.at, self.radius + site.radius, HASTE * worth, worth);
      } else if (site.shape) {
        const centre = centreOf(site.shape);
        const depth = distance(centre, nearestIn(site.shape, from));
        list.consider(centre, isIn(self, site) ? depth : Math.max(0, depth - 2 * self.radius), HASTE * worth, worth);
      }
    }
  }
}

/** Where the model should head: for an objective, an errand or the table's edge, or else for a fight. */
export function goalOf(mind: Mind, self: Model, foes: readonly Foe[]): Goal | null {
  const from = self.at;
  if (!from) return null;
  const list = new Shortlist(mind, self, from);
  for (const { model, melee, ranged } of foes) {
    if (!model.at) continue;
    const contact = self.radius + model.radius;
    const { range } = self.card;
    if (range && list.mightTake(PULL.shot * ranged) && canSee(mind.play, self, model))
      list.consider(model.at, contact + range, PULL.shot * ranged, 0);
    list.consider(model.at, contact, PULL.melee * melee, 0);
  }
  if (mind.scoring.length === 0) return list.best;
  const cargo = carriedBy(mind.play, self);
  const crystals = cargo.filter(({ kind }) => kind === "crystal").length;
  considerLeaving(mind, self, from, cargo, list);
  considerErrands(mind, self, from, crystals, list);
  if (!firstAnswer(mind.play, self, HOOK["cannot-interact"], self)) considerObjectives(mind, self, crystals, list);
  return list.best;
}
