import { T } from "./tuning.ts";
import { movementOf } from "../board/movement.ts";
import { canSee, isIn } from "../board/space.ts";
import { distance, type Point } from "../geometry/points.ts";
import { centreOf, EDGE_DIRECTIONS, nearestIn } from "../geometry/shapes.ts";
import { carryLimit } from "../objectives/interact.ts";
import { carriedBy, isDevice } from "../objectives/objectives.ts";
import { byId, inPlay, type Model, type Objective, type Piece } from "../state/state.ts";
import type { Foe } from "./foes.ts";
import { keptShare } from "./timing.ts";
import { canUse, cargoWorth, claimWorth, type Mind, roundsLeft, worthOf } from "./stakes.ts";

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
/** The share of an objective's worth that lies in standing guard over it. */
/** A carrier or a Mystic puts its errand before any fight, since nobody else can run it. */
const TOO_LATE = 0.05;

/** Keeps the best goal of those that it is shown: the one that pays most for each Move. */
class Shortlist {
  best: Goal | null = null;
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

  consider(at: Point, within: number, worth: number, prize: number, isShared = false): void {
    const { play } = this.#mind;
    const away = distance(this.#from, at);
    const moves = Math.max(0, away - within) / this.#move;
    let pull = worth / (1 + moves);
    if (moves + 1 > roundsLeft(play) * play.rules.numbers.activation.actions) pull *= TOO_LATE;
    for (const other of isShared ? play.state.models : []) {
      if (pull <= this.#pull) return;
      if (other.side === this.#self.side && other.at && inPlay(other) && distance(other.at, at) < away)
        pull *= T.CROWDING;
    }
    if (pull <= this.#pull) return;
    this.#pull = pull;
    this.best = { at, within, prize, perInch: pull / this.#move };
  }
}

function mayHandle(self: Model, { rules }: Objective, crystals: number): boolean {
  if (rules.needsType && !self.card.types.includes(rules.needsType)) return false;
  return (!rules.needsCrystal || crystals > 0) && !self.card.abilities.some(({ id }) => id === "berserk");
}

function considerObjectives(mind: Mind, self: Model, crystals: number, list: Shortlist): void {
  const { play, side } = mind;
  for (const objective of play.state.objectives) {
    const { at, kind, id } = objective;
    if (!at || objective.status !== "in-play" || !mayHandle(self, objective, crystals)) continue;
    const contact = self.radius + objective.radius;
    if (kind === "crystal" || kind === "cargo") {
      const isOutOfReach = objective.heldBy !== null && !byId(play.state.terrain, objective.heldBy);
      if (isOutOfReach || (kind === "crystal" && crystals >= carryLimit(play, self))) continue;
      const worth = Math.max(cargoWorth(mind, self, objective), claimWorth(mind, objective));
      list.consider(at, contact, T.CARGO * worth, worth, true);
      continue;
    }
    const claim = claimWorth(mind, objective);
    if (objective.controller === side) list.consider(at, contact + T.GUARD_DISTANCE, claim * T.GUARDING, 0, true);
    else list.consider(at, contact, claim * T.PULL, claim * keptShare(mind, self, objective), true);
    if (crystals === 0 || !isDevice(objective)) continue;
    const mayBurn = objective.burn === "dormant" && canUse(play, self, "thyrburn");
    const delivery = Math.max(worthOf(mind, "deposit", id, side), mayBurn ? worthOf(mind, "thyrburn", id, side) : 0);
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
  list.consider(exit, self.radius, T.HASTE * worth, 0);
}

export function isRitualSite({ is }: Piece): boolean {
  return is.includes("sacred") || is.includes("tainted") || is.includes("haunted");
}

function considerRituals(mind: Mind, self: Model, from: Point, crystals: number, list: Shortlist): void {
  if (crystals < (self.card.ritual?.crystals ?? 0) || !canUse(mind.play, self, "ritual")) return;
  for (const site of mind.play.state.terrain) {
    const worth = site.shape && isRitualSite(site) ? worthOf(mind, "ritual", site.id, self.side) : 0;
    if (!site.shape || worth <= 0) continue;
    const centre = centreOf(site.shape);
    const depth = distance(centre, nearestIn(site.shape, from));
    list.consider(centre, isIn(self, site) ? depth : Math.max(0, depth - 2 * self.radius), T.HASTE * worth, worth * T.ERRAND);
  }
}

/** Where the model should head: for an objective, a Ritual or the table's edge, or else for a fight. */
export function goalOf(mind: Mind, self: Model, foes: readonly Foe[]): Goal | null {
  const from = self.at;
  if (!from) return null;
  const list = new Shortlist(mind, self, from);
  for (const { model, melee, ranged } of foes) {
    if (!model.at) continue;
    const contact = self.radius + model.radius;
    const { range } = self.card;
    if (range && canSee(mind.play, self, model)) list.consider(model.at, contact + range, T.SHOOT * ranged, 0);
    list.consider(model.at, contact, T.FIGHT * melee, 0);
  }
  if (mind.scoring.length === 0) return list.best;
  const cargo = carriedBy(mind.play, self);
  const crystals = cargo.filter(({ kind }) => kind === "crystal").length;
  considerLeaving(mind, self, from, cargo, list);
  considerRituals(mind, self, from, crystals, list);
  considerObjectives(mind, self, crystals, list);
  return list.best;
}
