import { canSee } from "../board/space.ts";
import { distance, type Point, TOUCH } from "../geometry/points.ts";
import { contains, passesThrough } from "../geometry/shapes.ts";
import type { Play } from "../play/play.ts";
import { copyModel, type Model } from "../state/state.ts";
import { traitWorth } from "./effects.ts";
import { type Foe, foesOf } from "./foes.ts";
import { type Goal, goalOf } from "./goals.ts";
import type { Mind } from "./stakes.ts";
import { SHOT_WHILE_ENGAGED } from "./strikes.ts";

/** The chance that an enemy spends its attacks on this model: when it touches it, and when it could reach it. */
const ATTENTION = { touching: 0.45, inReach: 0.27 };
/** The share of its threat that an enemy keeps where it must move first. */
const AFTER_A_MOVE = { shot: 0.3, melee: 0.5 };
/** The share of a Move's worth that is counted before it is made. */
const ONWARD = 0.65;
const COST_OF_HAZARD = 0.5;

/** What a place offers a model. */
export interface Prospect {
  /** The worth of the best Action that it could take standing there. */
  readonly action: number;
  /** The worth of a further Move toward its goal. */
  readonly onward: number;
  /** What it may expect to lose by ending its activation there. */
  readonly danger: number;
  /** Inches still to go to its goal. */
  readonly away: number;
}

/** Weighs places on the board for one model. */
export class Survey {
  readonly goal: Goal | null;
  readonly here: Prospect;
  readonly #mind: Mind;
  readonly #play: Play;
  readonly #self: Model;
  readonly #ghost: Model;
  readonly #foes: readonly Foe[];

  constructor(mind: Mind, self: Model) {
    this.#mind = mind;
    this.#play = mind.play;
    this.#self = self;
    this.#ghost = copyModel(self);
    this.#foes = foesOf(mind, self);
    this.goal = goalOf(mind, self, this.#foes);
    this.here = self.at ? this.prospectAt(self.at) : { action: 0, onward: 0, danger: 0, away: 0 };
  }

  prospectAt(at: Point): Prospect {
    const { radius, card } = this.#self;
    let danger = 0;
    let isCovered = false;
    for (const { shape, is } of this.#play.state.terrain) {
      if (!shape || !contains(shape, at)) continue;
      isCovered ||= is.includes("cover");
      for (const tag of is) danger -= traitWorth(this.#mind, tag, this.#self);
    }
    this.#ghost.at = at;
    let melee = 0;
    let ranged = 0;
    let isEngaged = false;
    for (const foe of this.#foes) {
      const { model } = foe;
      const gap = model.at ? distance(at, model.at) - radius - model.radius : Number.POSITIVE_INFINITY;
      if (gap <= TOUCH) {
        isEngaged = true;
        melee = Math.max(melee, foe.melee);
        danger += ATTENTION.touching * foe.meleeThreat;
        continue;
      }
      if (foe.ranged > ranged && gap <= (card.range ?? 0) && canSee(this.#play, this.#ghost, model))
        ranged = foe.ranged;
      const beyond = gap - (model.card.range ?? 0);
      const shots = beyond <= 0 ? 1 : beyond <= model.card.move ? AFTER_A_MOVE.shot : 0;
      const shot = shots * (isCovered ? foe.threatInCover : foe.rangedThreat);
      danger += ATTENTION.inReach * Math.max(shot, gap <= model.card.move ? foe.meleeThreat * AFTER_A_MOVE.melee : 0);
    }
    const away = this.goal ? Math.max(0, distance(at, this.goal.at) - this.goal.within) : 0;
    const prize = away <= TOUCH && this.#self.morale === "steady" ? (this.goal?.prize ?? 0) : 0;
    const onward = ONWARD * (this.goal?.perInch ?? 0) * Math.min(away, card.move);
    return { action: Math.max(melee, isEngaged ? ranged * SHOT_WHILE_ENGAGED : ranged, prize), onward, danger, away };
  }

  /** The worth of a move that leaves so many Actions. `progress` is the inches gained, where the path is not straight. */
  moveWorth(path: readonly Point[], actionsAfter: number, progress?: number): number {
    const end = path[path.length - 1];
    if (!end) return 0;
    const there = this.prospectAt(end);
    const gained = (this.goal?.perInch ?? 0) * (progress ?? this.here.away - there.away);
    const staying = this.here.danger - there.danger + there.action * actionsAfter;
    // A place that it only passes through holds no danger, and gives no shelter.
    const passing = there.onward * actionsAfter;
    const isPassing = actionsAfter > 0 && there.onward > there.action;
    return gained + (isPassing ? passing : staying) - this.#hazardOn(path);
  }

  #hazardOn(path: readonly Point[]): number {
    for (const { shape, is } of this.#play.state.terrain) {
      if (!shape || !is.includes("hazardous")) continue;
      let from = this.#self.at;
      for (const to of path) {
        if (from && passesThrough(shape, from, to)) return COST_OF_HAZARD;
        from = to;
      }
    }
    return 0;
  }
}
