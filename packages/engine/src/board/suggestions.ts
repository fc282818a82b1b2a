import { distance, type Point, step, TOUCH, towards } from "../geometry/points.ts";
import { centreOf } from "../geometry/shapes.ts";
import type { Play } from "../play/play.ts";
import type { Model, Objective, Piece, Spot } from "../state/state.ts";
import type { Edge } from "../state/view.ts";
import { contactPoint, EDGE_DIRECTIONS } from "./free-moves.ts";
import { heldFrom } from "./movement.ts";
import { enemiesOf, gap, nearest } from "./space.ts";
import { type Route, walkToward } from "./walk.ts";

const FEW = 3;
const EDGES: readonly Edge[] = ["north", "south", "west", "east"];

// Each suggestion has a slot: the nearest enemies come first, then the nearest objectives, then these.
const SHELTER = 2 * FEW;
const AWAY = SHELTER + 1;
const BY_COMPASS = AWAY + 1;
export const ROUTE_SLOTS = BY_COMPASS + EDGES.length;

/** The items nearest to the model, in order. */
export function nearestFew<Item extends Spot>(model: Model, items: readonly Item[], most = FEW): Item[] {
  const few: Item[] = [];
  const gaps: number[] = [];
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
export class Suggestions {
  readonly #play: Play;
  readonly #model: Model;
  #enemies: readonly Model[] | null = null;
  #objectives: readonly Objective[] | null = null;

  constructor(play: Play, model: Model) {
    this.#play = play;
    this.#model = model;
  }

  /** The move in one slot, or null where it has none that is legal. */
  routeAt(slot: number, inches: number): Route | null {
    const goal = this.#goalAt(slot, inches);
    const route = goal && walkToward(this.#play, this.#model, goal, inches);
    return route && !heldFrom(this.#play, this.#model, route) ? route : null;
  }

  /** Every move that ends somewhere different. */
  routes(inches: number): { slot: number; route: Route }[] {
    const found: { slot: number; route: Route }[] = [];
    for (let slot = 0; slot < ROUTE_SLOTS; slot++) {
      const route = this.routeAt(slot, inches);
      if (route && !found.some((other) => distance(other.route.end, route.end) < TOUCH)) found.push({ slot, route });
    }
    return found;
  }

  labelOf(slot: number): string {
    if (slot >= BY_COMPASS) return `To the ${EDGES[slot - BY_COMPASS]}`;
    if (slot === AWAY) return `Away from ${this.#spotAt(0)?.name}`;
    return `Toward ${(slot === SHELTER ? this.#shelter() : this.#spotAt(slot))?.name}`;
  }

  #spotAt(slot: number): Spot | undefined {
    if (slot < FEW) {
      this.#enemies ??= nearestFew(this.#model, enemiesOf(this.#play, this.#model));
      return this.#enemies.at(slot);
    }
    this.#objectives ??= nearestFew(
      this.#model,
      this.#play.state.objectives.filter(({ status, heldBy }) => status === "in-play" && heldBy === null),
    );
    return this.#objectives.at(slot - FEW);
  }

  #shelter(): Piece | undefined {
    return nearest(
      this.#model,
      this.#play.state.terrain.filter(({ is }) => is.includes("cover")),
    );
  }

  #goalAt(slot: number, inches: number): Point | null {
    const from = this.#model.at;
    if (!from) return null;
    if (slot >= BY_COMPASS) return step(from, EDGE_DIRECTIONS[EDGES[slot - BY_COMPASS] as Edge], inches);
    if (slot === SHELTER) {
      const shape = this.#shelter()?.shape;
      return shape ? centreOf(shape) : null;
    }
    const spot = this.#spotAt(slot === AWAY ? 0 : slot);
    if (!spot?.at) return null;
    return slot === AWAY ? towards(from, spot.at, -inches) : contactPoint(this.#model, spot);
  }
}
