import { distance, type Point, step, TOUCH, towards } from "../geometry/points.ts";
import { centreOf, EDGE_DIRECTIONS } from "../geometry/shapes.ts";
import type { Play } from "../play/play.ts";
import type { Model, Objective, Piece, Spot } from "../state/state.ts";
import { heldFrom } from "./movement.ts";
import { contactPoint, enemiesOf, gap, nearest } from "./space.ts";
import { type Allowance, inchesOf, type Route, walkToward } from "./walk.ts";

const FEW = 3;
const EDGES = Object.keys(EDGE_DIRECTIONS);
const DIRECTIONS = Object.values(EDGE_DIRECTIONS);

// Each suggestion has a slot: the nearest enemies come first, then the nearest objectives, then these.
const SHELTER = 2 * FEW;
const AWAY = SHELTER + 1;
const BY_COMPASS = AWAY + 1;
export const ROUTE_SLOTS = BY_COMPASS + EDGES.length;

/** The gaps of the items that `nearestFew` holds so far. One list serves every call. */
const gaps: number[] = [];

/** The items nearest to the model, in order. */
export function nearestFew<Item extends Spot>(model: Model, items: readonly Item[], most = FEW): Item[] {
  const few: Item[] = [];
  for (const item of items) {
    const itemGap = gap(model, item);
    if (few.length === most && itemGap >= (gaps[most - 1] as number)) continue;
    let place = Math.min(few.length, most - 1);
    for (; place > 0 && itemGap < (gaps[place - 1] as number); place--) {
      few[place] = few[place - 1] as Item;
      gaps[place] = gaps[place - 1] as number;
    }
    few[place] = item;
    gaps[place] = itemGap;
  }
  return few;
}

/** A handful of legal straight moves, out of the endless many: to enemies, objectives and Cover, away, and by compass. */
export interface Suggestions {
  readonly play: Play;
  readonly model: Model;
  /** The nearest few, once they have been asked for. */
  enemies: readonly Model[] | null;
  objectives: readonly Objective[] | null;
}

export function suggestionsFor(play: Play, model: Model): Suggestions {
  return { play, model, enemies: null, objectives: null };
}

export function isLoose({ status, heldBy }: Objective): boolean {
  return status === "in-play" && heldBy === null;
}

function spotAt(suggestions: Suggestions, slot: number): Spot | undefined {
  const { play, model } = suggestions;
  if (slot < FEW) {
    suggestions.enemies ??= nearestFew(model, enemiesOf(play, model));
    return suggestions.enemies.at(slot);
  }
  suggestions.objectives ??= nearestFew(model, play.state.objectives.filter(isLoose));
  return suggestions.objectives.at(slot - FEW);
}

function shelterOf({ play, model }: Suggestions): Piece | undefined {
  const shelters: Piece[] = [];
  for (const piece of play.state.terrain) if (piece.is.includes("cover")) shelters.push(piece);
  return nearest(model, shelters);
}

function goalAt(suggestions: Suggestions, slot: number, inches: number): Point | null {
  const from = suggestions.model.at;
  if (!from) return null;
  if (slot >= BY_COMPASS) return step(from, DIRECTIONS[slot - BY_COMPASS] as Point, inches);
  if (slot === SHELTER) {
    const shape = shelterOf(suggestions)?.shape;
    return shape ? centreOf(shape) : null;
  }
  const spot = spotAt(suggestions, slot === AWAY ? 0 : slot);
  if (!spot?.at) return null;
  return slot === AWAY ? towards(from, spot.at, -inches) : contactPoint(suggestions.model, spot);
}

/** The move in one slot, or null where it has none that is legal. */
export function routeAt(suggestions: Suggestions, slot: number, allowance: Allowance): Route | null {
  const { play, model } = suggestions;
  const goal = goalAt(suggestions, slot, inchesOf(allowance));
  const route = goal && walkToward(play, model, goal, allowance);
  return route && !heldFrom(play, model, route) ? route : null;
}

/** Every move that ends somewhere different. */
export function routesOf(suggestions: Suggestions, allowance: Allowance): { slot: number; route: Route }[] {
  const found: { slot: number; route: Route }[] = [];
  for (let slot = 0; slot < ROUTE_SLOTS; slot++) {
    const route = routeAt(suggestions, slot, allowance);
    if (route && !found.some((other) => distance(other.route.end, route.end) < TOUCH)) found.push({ slot, route });
  }
  return found;
}

/** The moves that a fight calls for: to the enemies within reach, to Cover, and away. */
export function tacticalRoutes(suggestions: Suggestions, allowance: Allowance): Route[] {
  const routes: Route[] = [];
  for (let slot = 0; slot <= AWAY; slot = slot === FEW - 1 ? SHELTER : slot + 1) {
    const enemy = slot < FEW ? spotAt(suggestions, slot) : undefined;
    const route =
      enemy && gap(suggestions.model, enemy) > inchesOf(allowance) ? null : routeAt(suggestions, slot, allowance);
    if (route) routes.push(route);
  }
  return routes;
}

export function labelOf(suggestions: Suggestions, slot: number): string {
  if (slot >= BY_COMPASS) return `To the ${EDGES[slot - BY_COMPASS]}`;
  if (slot === AWAY) return `Away from ${spotAt(suggestions, 0)?.name}`;
  return `Toward ${(slot === SHELTER ? shelterOf(suggestions) : spotAt(suggestions, slot))?.name}`;
}
