import { COMPASS, distance, EPSILON, formatInches, type Point, step, towards } from "../geometry/points.ts";
import { EDGE_DIRECTIONS } from "../geometry/shapes.ts";
import { ask, askTable, type ChoiceOption, choiceFor, chosenOption, DECLINE, offer } from "../play/choices.ts";
import type { Citation } from "../play/events.ts";
import { count, type Play } from "../play/play.ts";
import { BadAnswer, refusal } from "../play/refusal.ts";
import type { Gait } from "../play/subjects.ts";
import { spend } from "../state/limits.ts";
import { areEnemies, byId, inSight, type Model } from "../state/state.ts";
import { checkPath, payFor, stretched } from "./allowance.ts";
import { barToMoving, completeMove, isRefusal, movementOf, planRoute } from "./movement.ts";
import { touchesFrom } from "./space.ts";
import { labelOf, routesOf, suggestionsFor } from "./suggestions.ts";
import { inchesOf, type Route, walkToward } from "./walk.ts";

/** Marks a model that an ability has pushed or pulled since it last activated. */
export const DISPLACED = "displaced";

export function endsBesideEnemy(play: Play, model: Model, at: Point, elevation: number): boolean {
  return play.state.models.some(
    (other) => inSight(other) && areEnemies(model, other) && touchesFrom(model, at, elevation, other),
  );
}

interface Offer {
  readonly gait?: Gait;
  readonly avoidEnemies?: boolean;
  /** Whether it is a whole Move, which an ability such as Fast can lengthen. */
  readonly isMove?: boolean;
  /** Runs once the player has said yes, before the model moves. */
  readonly accepted?: (() => void) | undefined;
}

/** Offers a move outside the usual Actions. Returns whether the model made it. */
export function offerMove(
  play: Play,
  model: Model,
  inches: number,
  cite: Citation,
  { gait = "free", avoidEnemies = false, isMove = false, accepted }: Offer = {},
): boolean {
  if (inches <= 0 || model.haunt || barToMoving(play, model, gait)) return false;
  const most = isMove ? inchesOf(stretched(play, model, inches)) : inches;
  const prompt = `${play.rules.nameOf(cite.rule)}: move ${model.name} up to ${formatInches(most)}?`;
  let route: Route | null = null;
  if (play.state.board) {
    const isAllowed = ({ end, elevation }: Route): boolean =>
      !avoidEnemies || !endsBesideEnemy(play, model, end, elevation);
    const suggestions = suggestionsFor(play, model);
    const options: ChoiceOption[] = [DECLINE];
    for (const { slot, route: suggested } of routesOf(suggestions, most)) {
      if (isAllowed(suggested))
        options.push({ id: `route-${options.length}`, label: labelOf(suggestions, slot), path: suggested.path });
    }
    const answer = ask(play, { ...choiceFor(model, "move", cite, prompt, options), inches: most });
    const path = answer.path ?? chosenOption(options, answer.option).path;
    if (!path) return false;
    const planned = planRoute(play, model, path, most);
    if (isRefusal(planned)) throw new BadAnswer(planned);
    if (planned && !isAllowed(planned)) {
      throw new BadAnswer(refusal("blocked", "This move may not end in contact with an enemy.", cite.rule));
    }
    const least = most > inches ? checkPath(play, model, path, inches) : planned;
    route = isRefusal(least) ? planned : least;
    payFor(play, model, route);
  } else if (!offer(play, model, cite, prompt)) return false;
  accepted?.();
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
