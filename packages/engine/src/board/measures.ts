import { distance, type Point, step, TOUCH } from "../geometry/points.ts";
import { nearestIn, nearestTo } from "../geometry/shapes.ts";
import type { Sight } from "../geometry/sight.ts";
import { directions } from "../geometry/waypoints.ts";
import type { Play } from "../play/play.ts";
import { activationOf, byId, copyModel, inPlay, type Model, type Piece, type Spot } from "../state/state.ts";
import type { TerrainTag } from "../state/view.ts";
import { moveAllowance, restAllowance } from "./allowance.ts";
import { barToMoving } from "./movement.ts";
import { copyRoute, type Destination, legalPartOf, PathSearch, UNLIMITED } from "./paths.ts";
import { sightOf } from "./sight.ts";
import { gap, heightAt, pointSpot, terrainCover, touches } from "./space.ts";
import { type Allowance, inchesOf, type Route, walkLeg } from "./walk.ts";

// The tape measure that a developer holds. Nothing here changes the game. Each answer is null where there is no board,
// or where an id names nothing that is on it.

/** What one model has in view of another. */
export interface Sighting {
  readonly sight: Sight;
  /** Whether terrain gives the target Cover. An attack's odds also count what abilities and engagement do to that. */
  readonly cover: boolean;
}

/** Which Move to measure. */
export interface ReachOptions {
  /** Measures the rest of a split Move, in place of a new one. */
  readonly rest?: boolean;
}

/** Where a model can get in one Move. */
export interface Reach {
  /** The inches of Movement that it has, with any that an ability such as Fast can add. */
  readonly inches: number;
  /** Polygons that together cover where the centre of its base can get. It may not stop on another base. */
  readonly areas: readonly (readonly Point[])[];
}

/** Which Move a path is for, and what it should keep out of. */
export interface PathOptions extends ReachOptions {
  /** Terrain to keep out of wherever there is a way round. */
  readonly avoid?: readonly TerrainTag[];
}

/** The cheapest way to somewhere, round walls, enemies and Difficult ground. */
export interface FoundPath {
  /** The waypoints after the start. */
  readonly path: readonly Point[];
  /** The Movement that the whole path costs. */
  readonly inches: number;
  /** Whether the Move covers all of it. */
  readonly arrives: boolean;
  /** As much of the path as makes a legal Move, or null where none of it does. */
  readonly move: readonly Point[] | null;
}

function modelOn({ state }: Play, id: string): Model | undefined {
  const model = byId(state.models, id);
  return model?.at && inPlay(model) ? model : undefined;
}

function thingOn(play: Play, thing: string | Point): Spot | Piece | undefined {
  const { models, objectives, terrain, board } = play.state;
  if (!board) return undefined;
  if (typeof thing !== "string") {
    const isPoint = Number.isFinite(thing?.[0]) && Number.isFinite(thing[1]);
    return isPoint ? { ...pointSpot(thing), elevation: heightAt(play, thing) } : undefined;
  }
  const spot = byId(models, thing) ?? byId(objectives, thing);
  if (!spot) return byId(terrain, thing);
  return spot.at && (spot.status === "in-play" || spot.status === "captured") ? spot : undefined;
}

/** The inches between two things, from edge to edge, as ranges are measured. Each is an id or a point. */
export function distanceBetween(play: Play, from: string | Point, to: string | Point): number | null {
  const [one, other] = [thingOn(play, from), thingOn(play, to)];
  if (!one || !other) return null;
  if (!("shape" in one)) return Math.max(0, gap(one, other));
  if (!("shape" in other)) return Math.max(0, gap(other, one));
  return one.shape && other.shape && Math.max(0, gap(pointSpot(nearestTo(one.shape, other.shape)), other));
}

/** What a model sees of another, from where it is or from a point at which it might stand. */
export function sightBetween(play: Play, from: string, to: string, standingAt?: Point): Sighting | null {
  const [model, target] = [modelOn(play, from), modelOn(play, to)];
  if (!model || !target || (standingAt && !thingOn(play, standingAt))) return null;
  const viewer = copyModel(model);
  if (standingAt) Object.assign(viewer, { at: standingAt, elevation: heightAt(play, standingAt) });
  const seen = sightOf(play, viewer, target);
  const sight = seen === "blocked" && touches(viewer, target) ? "partial" : seen;
  return { sight, cover: sight !== "blocked" && terrainCover(play, viewer, target) === true };
}

function allowanceOf(play: Play, model: Model, { rest }: ReachOptions): Allowance {
  if (barToMoving(play, model, "move") || (rest && !activationOf(play.state, model))) return 0;
  return rest ? restAllowance(play, model) : moveAllowance(play, model);
}

const RAYS = 128;

function fanFrom(play: Play, model: Model, start: Route, rays: readonly Point[]): Point[] {
  return rays.map((way) => {
    const route = copyRoute(start);
    walkLeg(play, model, route, step(start.end, way, start.left));
    return route.end;
  });
}

/** Where a model can get in one Move, in a straight line or round corners. */
export function reachOf(play: Play, id: string, options: ReachOptions = {}): Reach | null {
  const model = modelOn(play, id);
  if (!model?.at) return null;
  const allowance = allowanceOf(play, model, options);
  const inches = inchesOf(allowance);
  const search = new PathSearch(play, model, allowance, null, []);
  search.meet(model.at, model.at, inches);
  search.run();
  const rays = directions(RAYS);
  const starts = search.reached.filter(({ left }) => left > TOUCH);
  return { inches, areas: starts.map((start) => fanFrom(play, model, start, rays)) };
}

function destinationOf(model: Model, from: Point, to: string | Point, thing: Spot | Piece): Destination | null {
  if (!("shape" in thing)) {
    return thing.at && { at: thing.at, within: typeof to === "string" ? model.radius + thing.radius : 0 };
  }
  const within = thing.is.includes("impassable") ? model.radius : 0;
  return thing.shape && { at: nearestIn(thing.shape, from), within };
}

/** The cheapest path to a point, into base contact with a model or an objective, or up to a terrain piece. */
export function pathFor(play: Play, id: string, to: string | Point, options: PathOptions = {}): FoundPath | null {
  const [model, thing] = [modelOn(play, id), thingOn(play, to)];
  const goal = model?.at && thing && thing !== model && destinationOf(model, model.at, to, thing);
  if (!goal || !model.at) return null;
  if (distance(model.at, goal.at) <= goal.within + TOUCH) return { path: [], inches: 0, arrives: true, move: null };
  const allowance = allowanceOf(play, model, options);
  const { avoid = [] } = options;
  // What this Move can reach comes first, since rounding may close the way that would otherwise be cheapest.
  const search = (shunned: readonly TerrainTag[]): Route | null =>
    new PathSearch(play, model, allowance, goal, shunned).run() ??
    new PathSearch(play, model, UNLIMITED, goal, shunned).run();
  const route = search(avoid) ?? (avoid.length > 0 ? search([]) : null);
  if (!route) return null;
  const move = legalPartOf(play, model, route.path, allowance);
  const inches = route.climbed ? Math.max(route.distance, inchesOf(allowance)) : inchesOf(route.allowance) - route.left;
  return { path: route.path, inches, arrives: move?.end === route.end, move: move?.path ?? null };
}
