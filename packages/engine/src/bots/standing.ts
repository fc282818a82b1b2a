import { gap } from "../board/space.ts";
import { byId, inPlay, type Model, NEUTRAL, type Objective } from "../state/state.ts";
import { bountyOn, cargoWorth, claimWorth, type Mind, roundsLeft, worthOf } from "./stakes.ts";
import { T } from "./tuning.ts";

/** What the win itself is worth, in Victory Points, beyond the lead that gave it. */
const WINNING = 3;

function worthOfModel(mind: Mind, model: Model): number {
  if (!inPlay(model) && model.status !== "reserve") return 0;
  const health = model.quality / model.card.quality;
  const rounds = Math.min(3, roundsLeft(mind.play)) / 3;
  return T.MATERIAL * rounds * model.quality + (bountyOn(mind, model) * (1 + health)) / 2.5;
}

/** How well the side is placed to take or keep an objective, from −1 to 1. */
function presence({ play, side }: Mind, objective: Objective): number {
  let own = 0;
  let all = 1;
  for (const model of play.state.models) {
    if (!inPlay(model) || model.side === NEUTRAL) continue;
    const moves = Math.max(1, gap(model, objective) / Math.max(1, model.card.move));
    const weight = (1 + model.quality / 2) / (moves * moves);
    own += model.side === side ? weight : -weight;
    all += weight;
  }
  return own / all;
}

function worthOfObjective(mind: Mind, objective: Objective): number {
  const { play, side } = mind;
  const { id, controller, heldBy, status } = objective;
  if (status !== "in-play" || byId(play.state.models, heldBy)) return 0;
  const anyone = play.state.models.find(inPlay);
  const stake = claimWorth(mind, objective) + (anyone && /crystal|cargo/.test(objective.kind) ? 2 * cargoWorth(mind, anyone, objective) : 0);
  const held = controller ? worthOf(mind, "control", id, controller) * (controller === side ? 1 : -1) : 0;
  return (T.FUTURE * held) / Math.min(3, Math.max(1, roundsLeft(play))) + (stake > 0 ? T.NEAR * stake * presence(mind, objective) : 0);
}

/** How far ahead of its rivals a side stands, in points of Quality. */
export function standingOf(mind: Mind): number {
  const { play, side } = mind;
  const { sides, models, objectives, result } = play.state;
  const rivals = Math.max(...sides.map(({ id, points }) => (id === side ? Number.NEGATIVE_INFINITY : points)));
  const lead = (byId(sides, side)?.points ?? 0) - rivals;
  if (result) return 3 * (lead + (result.winner === null ? 0 : result.winner === side ? WINNING : -WINNING));
  let standing = 3 * lead;
  for (const model of models) if (model.side !== NEUTRAL) standing += (model.side === side ? 1 : -1) * worthOfModel(mind, model);
  for (const objective of objectives) standing += worthOfObjective(mind, objective);
  return standing;
}
