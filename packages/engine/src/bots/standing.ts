import { gap } from "../board/space.ts";
import { byId, inPlay, type Model, NEUTRAL, type Objective } from "../state/state.ts";
import {
  bountyOn,
  cargoWorth,
  claimWorth,
  HORIZON,
  isCarriable,
  type Mind,
  roundsLeft,
  VICTORY_POINT,
  worthOf,
} from "./stakes.ts";

/** What the win itself is worth, in Victory Points, beyond the lead that gave it. */
const WINNING = 3;
/** The share of its bounty that an unhurt model stands for. */
const SURVIVAL = 0.8;
/** The share of a round's points that control of an objective stands for, before the round is over. */
const HOLDING = 0.8;
/** The share of an objective's worth that lies in having the only models near it. */
const PRESENCE = 0.3;

function horizon({ play }: Mind): number {
  return Math.max(1, Math.min(HORIZON, roundsLeft(play)));
}

function worthOfModel(mind: Mind, model: Model): number {
  if (!inPlay(model) && model.status !== "reserve") return 0;
  const health = model.quality / model.card.quality;
  return (model.quality * horizon(mind)) / HORIZON + (SURVIVAL * bountyOn(mind, model) * (1 + health)) / 2;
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
  // What a model carries is part of its bounty.
  if (status !== "in-play" || byId(play.state.models, heldBy)) return 0;
  const porter = isCarriable(objective) && play.state.models.find((model) => model.side === side);
  const stake = claimWorth(mind, objective) + (porter ? 2 * cargoWorth(mind, porter, objective) : 0);
  const held = controller ? worthOf(mind, "control", id, controller) * (controller === side ? 1 : -1) : 0;
  return (HOLDING * held) / horizon(mind) + (stake > 0 ? PRESENCE * stake * presence(mind, objective) : 0);
}

/** How far ahead of its rivals a side stands, in points of Quality. */
export function standingOf(mind: Mind): number {
  const { play, side } = mind;
  const { sides, models, objectives, result } = play.state;
  const rivals = sides.filter(({ id }) => id !== side).map(({ points }) => points);
  const lead = (byId(sides, side)?.points ?? 0) - (rivals.length > 0 ? Math.max(...rivals) : 0);
  if (result) {
    const bonus = result.winner === null ? 0 : result.winner === side ? WINNING : -WINNING;
    // Without scoring, the win is all there is to play for.
    if (mind.scoring.length > 0) return VICTORY_POINT * (lead + bonus);
    return VICTORY_POINT * bonus + material(mind, models);
  }
  return objectives.reduce(
    (sum, objective) => sum + worthOfObjective(mind, objective),
    VICTORY_POINT * lead + material(mind, models),
  );
}

function material(mind: Mind, models: readonly Model[]): number {
  let worth = 0;
  for (const model of models)
    if (model.side !== NEUTRAL) worth += (model.side === mind.side ? 1 : -1) * worthOfModel(mind, model);
  return worth;
}
