import { COMPASS, distance, EPSILON, formatInches, type Point, step, TOUCH, towards } from "../geometry/points.ts";
import { centreOf } from "../geometry/shapes.ts";
import { ask, askTable, type ChoiceOption, choiceFor, chosenOption, DECLINE, offer } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import { count, type Play } from "../play/play.ts";
import { BadAnswer, refusal } from "../play/refusal.ts";
import { spend } from "../state/effects.ts";
import { areEnemies, byId, inPlay, type Model, type Spot } from "../state/state.ts";
import type { Edge } from "../state/view.ts";
import { barToMoving, completeMove, type Gait, heldFrom, isRefusal, movementOf, planRoute } from "./movement.ts";
import { enemiesOf, gap, nearest, touches } from "./space.ts";
import { type Route, walkToward } from "./walk.ts";

export const EDGE_DIRECTIONS: Record<Edge, Point> = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] };

/** Marks a model that an ability has pushed or pulled since it last activated. */
export const DISPLACED = "displaced";

const NEAREST_WORTH_LISTING = 3;

/** The point at which the model's base would just touch the other's. */
export function contactPoint(model: Model, other: Spot): Point | null {
  if (!model.at || !other.at) return null;
  return towards(model.at, other.at, Math.max(0, distance(model.at, other.at) - model.radius - other.radius));
}

export function nearestFew<Item extends Spot>(
  model: Model,
  items: readonly Item[],
  most = NEAREST_WORTH_LISTING,
): Item[] {
  const few: Item[] = [];
  const gaps: number[] = [];
  for (const item of items) {
    const itemGap = gap(model, item);
    let place = few.length;
    for (; place > 0 && itemGap < (gaps[place - 1] ?? 0); place--);
    if (place >= most) continue;
    few.splice(place, 0, item);
    gaps.splice(place, 0, itemGap);
  }
  return few.slice(0, most);
}

/** A handful of legal straight moves, out of the endless many: to enemies, objectives and Cover, away, and by compass. */
export function suggestRoutes(play: Play, model: Model, inches: number): { label: string; route: Route }[] {
  const from = model.at;
  if (!from) return [];
  const found: { label: string; route: Route }[] = [];
  const consider = (label: string, goal: Point | null | undefined): void => {
    const route = goal && walkToward(play, model, goal, inches);
    if (!route || heldFrom(play, model, route) || found.some((other) => distance(other.route.end, route.end) < TOUCH))
      return;
    found.push({ label, route });
  };
  const { objectives, terrain } = play.state;
  const enemies = nearestFew(model, enemiesOf(play, model));
  const loose = objectives.filter(({ status, heldBy }) => status === "in-play" && heldBy === null);
  for (const spot of [...enemies, ...nearestFew(model, loose)])
    consider(`Toward ${spot.name}`, contactPoint(model, spot));
  const shelter = nearest(
    model,
    terrain.filter(({ is }) => is.includes("cover")),
  );
  if (shelter?.shape) consider(`Toward ${shelter.name}`, centreOf(shelter.shape));
  const [threat] = enemies;
  if (threat?.at) consider(`Away from ${threat.name}`, towards(from, threat.at, -inches));
  for (const [edge, direction] of Object.entries(EDGE_DIRECTIONS))
    consider(`To the ${edge}`, step(from, direction, inches));
  return found;
}

export function endsBesideEnemy(play: Play, model: Model, at: Point, elevation: number): boolean {
  const there = { ...model, at, elevation };
  return play.state.models.some((other) => inPlay(other) && areEnemies(model, other) && touches(there, other));
}

/** Offers a move outside the usual Actions. Returns whether the model made it. */
export function offerMove(
  play: Play,
  model: Model,
  inches: number,
  cite: Citation,
  { gait = "free", avoidEnemies = false }: { readonly gait?: Gait; readonly avoidEnemies?: boolean } = {},
): boolean {
  if (inches <= 0 || model.haunt || barToMoving(play, model, gait)) return false;
  const prompt = `${play.rules.nameOf(cite.rule)}: move ${model.name} up to ${formatInches(inches)}?`;
  let route: Route | null = null;
  if (play.state.board) {
    const isAllowed = ({ end, elevation }: Route): boolean =>
      !avoidEnemies || !endsBesideEnemy(play, model, end, elevation);
    const options: ChoiceOption[] = suggestRoutes(play, model, inches)
      .filter(({ route: suggested }) => isAllowed(suggested))
      .map(({ label, route: { path } }, index) => ({ id: `route-${index + 1}`, label, path }));
    const answer = ask(play, { ...choiceFor(model, "move", cite, prompt, [DECLINE, ...options]), inches });
    const path = answer.path ?? chosenOption([DECLINE, ...options], answer.option).path;
    if (!path) return false;
    const planned = planRoute(play, model, path, inches);
    if (isRefusal(planned)) throw new BadAnswer(planned);
    if (planned && !isAllowed(planned)) {
      throw new BadAnswer(refusal("blocked", "This move may not end in contact with an enemy.", cite.rule));
    }
    route = planned;
  } else if (!offer(play, model, cite, prompt)) return false;
  count(play, cite.rule);
  completeMove(play, model, route, gait, cite);
  return true;
}

/** Pushes or pulls a model in a straight line, as far as it will go. */
export function forceMove(play: Play, model: Model, goal: Point | null, inches: number, cite: Citation): boolean {
  const route = goal && walkToward(play, model, goal, inches, true);
  if (play.state.board && !route) return false;
  spend(model, DISPLACED, "activation");
  completeMove(play, model, route, "forced", cite);
  return true;
}

/** The flight open to a Panicked model: a route, null at a real table, or false where it cannot move. */
export function planFlight(play: Play, model: Model, source: Point | null): Route | null | false {
  const inches = movementOf(play, model);
  if (inches <= 0 || barToMoving(play, model, "flight")) return false;
  if (!model.at) return askTable(play, "panicked", `Can ${model.name} flee up to ${formatInches(inches)}?`) && null;
  const edge = byId(play.state.sides, model.side)?.edge;
  const goal =
    source && distance(source, model.at) > EPSILON
      ? towards(model.at, source, -inches)
      : step(model.at, edge ? EDGE_DIRECTIONS[edge] : (COMPASS[0] ?? [1, 0]), inches);
  return walkToward(play, model, goal, inches) ?? false;
}
