import { distance, EPSILON, nearestOnSegment, type Point, step, TOUCH, towards } from "../geometry/points.ts";
import { contains, inRect, mayMeet, passesThrough, type Shape } from "../geometry/shapes.ts";
import { directions, ringRound, waypointsRound } from "../geometry/waypoints.ts";
import type { Play } from "../play/play.ts";
import { areEnemies, inPlay, isUnseenBy, type Model, type Piece } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { heldFrom } from "./movement.ts";
import { modelsNear } from "./nearby.ts";
import { isFree } from "./placement.ts";
import { type Allowance, inchesOf, overlapAt, type Route, setOut, walk, walkLeg } from "./walk.ts";

// A* over the corners of whatever is in the way. Each leg is walked by the rules' own code, so a path that is found is
// legal. An obstacle's corners join the search only once a leg has met it, so a crowded board costs little.

/** Somewhere to get to: the base's centre must come within so many inches of a point. */
export interface Destination {
  readonly at: Point;
  readonly within: number;
}

/** The most legs that one search walks. Past it, there is taken to be no way. */
const MOST_LEGS = 6000;
/** How far a path keeps from ground that only the centre of a base must avoid. */
const SKIRT = 0.05;
/** More inches than any board needs. */
export const UNLIMITED = 100_000;
const APPROACHES = /* @__PURE__ */ directions(16);

interface Waypoint {
  readonly at: Point;
  readonly isGoal: boolean;
  /** The least that the rest of the way can cost. */
  readonly ahead: number;
  /** The cheapest way here, once that is known. */
  route: Route | null;
}

interface Leg {
  readonly from: Route;
  readonly to: Waypoint;
  /** The least that the whole way can cost by this leg. */
  readonly cost: number;
  readonly walked: Route | null;
}

/** Not a spread, whose copies have a hidden class of their own. */
export function copyRoute(route: Route): Route {
  const { allowance, path, end, distance, left, elevation, obstacle, inDifficult, climbed, boost } = route;
  return { allowance, path, end, distance, left, elevation, obstacle, inDifficult, climbed, boost };
}

export class PathSearch {
  /** The cheapest way to each waypoint reached so far, the start first. */
  readonly reached: Route[] = [];
  readonly #play: Play;
  readonly #model: Model;
  readonly #goal: Destination | null;
  readonly #inches: number;
  readonly #shunned: readonly Piece[];
  readonly #waypoints: Waypoint[] = [];
  readonly #met = new Set<Piece | Model>();
  /** The dearest first. */
  readonly #legs: Leg[] = [];
  #isSurrounded = false;

  /** Without a goal, it finds the way to every waypoint that it is given and can reach. */
  constructor(play: Play, model: Model, allowance: Allowance, goal: Destination | null, avoid: readonly TerrainTag[]) {
    const start = setOut(model, allowance);
    const isBetween = (shape: Shape): boolean => !contains(shape, start.end) && !(goal && contains(shape, goal.at));
    this.#play = play;
    this.#model = model;
    this.#goal = goal;
    this.#inches = start.left;
    this.#shunned = play.state.terrain.filter(
      ({ shape, is }) => shape && avoid.some((tag) => is.includes(tag)) && isBetween(shape),
    );
    this.#setOutFrom(start);
  }

  /** The cheapest route to the goal, or null if there is none. */
  run(mostLegs = MOST_LEGS): Route | null {
    for (let walks = 0, leg = this.#legs.pop(); leg && walks < mostLegs; leg = this.#legs.pop()) {
      const { from, to, walked } = leg;
      if (to.route) continue;
      if (!walked) {
        walks++;
        this.#walk(from, to);
        continue;
      }
      to.route = walked;
      if (to.isGoal) return walked;
      this.#setOutFrom(walked);
    }
    return null;
  }

  /** Takes into the search whatever hinders a move along this line. */
  meet(from: Point, to: Point, margin = 0): void {
    const { radius } = this.#model;
    for (const piece of this.#play.state.terrain) {
      const { shape, is, height } = piece;
      if (!shape || this.#met.has(piece) || !mayMeet(shape, from, to, radius + margin)) continue;
      const isWall = is.includes("impassable");
      if (!isWall && !(height > 0 || is.includes("difficult") || this.#shunned.includes(piece))) continue;
      this.#met.add(piece);
      for (const at of waypointsRound(shape, isWall ? radius : SKIRT)) this.#add(at, false);
    }
    for (const other of modelsNear(this.#play, from, to, radius + margin, this.#model)) {
      if (!other.at || !areEnemies(this.#model, other) || !inPlay(other) || this.#met.has(other)) continue;
      if (isUnseenBy(other, this.#model)) continue;
      const room = radius + other.radius;
      if (distance(other.at, nearestOnSegment(other.at, from, to)) > room + margin) continue;
      this.#met.add(other);
      for (const at of ringRound(other.at, room + 2 * TOUCH)) this.#add(at, false);
    }
  }

  #walk(from: Route, to: Waypoint): void {
    const route = copyRoute(from);
    walkLeg(this.#play, this.#model, route, to.at);
    const isBarred =
      route.obstacle !== null || this.#shunned.some(({ shape }) => shape && passesThrough(shape, from.end, to.at));
    if (isBarred || from.left - route.left > distance(from.end, to.at) + EPSILON) this.meet(from.end, to.at);
    if (!isBarred) this.#queue({ from, to, cost: this.#inches - route.left + to.ahead, walked: route });
  }

  #setOutFrom(route: Route): void {
    this.reached.push(route);
    for (const waypoint of this.#waypoints) this.#link(route, waypoint);
    if (!this.#goal) return;
    const at = towards(this.#goal.at, route.end, this.#goal.within);
    if (isFree(this.#play, this.#model, at)) this.#link(route, { at, isGoal: true, ahead: 0, route: null });
    else this.#surroundGoal();
  }

  /** Where the near side of the goal will not do, any other side will. */
  #surroundGoal(): void {
    if (this.#isSurrounded || !this.#goal?.within) return;
    this.#isSurrounded = true;
    for (const way of APPROACHES) this.#add(step(this.#goal.at, way, this.#goal.within), true);
  }

  #add(at: Point, isGoal: boolean): void {
    const { board } = this.#play.state;
    if (!(isGoal ? isFree(this.#play, this.#model, at) : board && inRect(board, at, this.#model.radius))) return;
    const ahead = this.#goal && !isGoal ? Math.max(0, distance(at, this.#goal.at) - this.#goal.within) : 0;
    const waypoint = { at, isGoal, ahead, route: null };
    this.#waypoints.push(waypoint);
    for (const route of this.reached) this.#link(route, waypoint);
  }

  #link(from: Route, to: Waypoint): void {
    const cost = this.#inches - from.left + distance(from.end, to.at) + to.ahead;
    if (!to.route && cost <= this.#inches + EPSILON) this.#queue({ from, to, cost, walked: null });
  }

  #queue(leg: Leg): void {
    const legs = this.#legs;
    let low = 0;
    for (let high = legs.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((legs[middle] as Leg).cost >= leg.cost) low = middle + 1;
      else high = middle;
    }
    for (let place = legs.length; place > low; place--) legs[place] = legs[place - 1] as Leg;
    legs[low] = leg;
  }
}

/** How much a model backs off at a time, to end a move clear of a friend's base. */
const BACK_STEP = 0.25;

/** As much of a path as makes a legal move, or null if no part of it does. */
export function legalPartOf(play: Play, model: Model, path: readonly Point[], allowance: Allowance): Route | null {
  let route = walk(play, model, path, allowance);
  for (let short = Math.min(inchesOf(allowance), route.distance); overlapAt(play, model, route.end); ) {
    short -= BACK_STEP;
    if (short <= 0) return null;
    route = walk(play, model, route.path, short);
  }
  return route.distance > 2 * TOUCH && !heldFrom(play, model, route) ? route : null;
}
