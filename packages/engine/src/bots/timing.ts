import { gap, liesBeyond } from "../board/space.ts";
import { isLoose } from "../board/suggestions.ts";
import { isReady } from "../flow/round.ts";
import { TOUCH } from "../geometry/points.ts";
import { areEnemies, inSight, type Model, type Objective } from "../state/state.ts";
import { bountyOn, cargoWorth, claimWorth, isCarriable, type Mind } from "./stakes.ts";

// An objective scores for whoever took it last, and what can be carried off goes to whoever comes first. So it matters
// when a model acts, and not only what it does.

/** The share of a claim that is left where an enemy can undo it this round: if a friend could make it later, and if none could. */
const KEPT = { withFriend: 0.07, alone: 0.5 };
/** What the last word on an objective is worth, and the share of that left for each friend that could have it instead. */
const LAST_WORD = 12;
const SPARED = 0.4;
const FIRST_COME = 3;
/** Added to the bounty on an enemy that could still take an objective this round. */
const CLAIMANT = 1;
/** A model with nothing to strike loses this much urgency for each point of Quality, so that the weak show their hand first. */
const PATIENCE = 0.15;

/** Whether a model that has yet to activate could reach an objective and Interact with it. */
function mayClaim({ play }: Mind, model: Model, objective: Objective): boolean {
  if (model.activated || !model.at || model.haunt || model.morale !== "steady" || !isReady(model)) return false;
  const inches = model.card.move * (play.rules.numbers.activation.actions - 1);
  return objective.at !== null && !liesBeyond(model, objective, inches);
}

/** How many of its friends and of its enemies could still take an objective after this model. */
function claimants(mind: Mind, self: Model, objective: Objective): { friends: number; enemies: number } {
  let friends = 0;
  let enemies = 0;
  for (const model of mind.play.state.models) {
    if (model === self || !mayClaim(mind, model, objective)) continue;
    if (areEnemies(self, model)) enemies++;
    else friends++;
  }
  return { friends, enemies };
}

/** The share of an objective's worth that a model earns by taking it now. */
export function keptShare(mind: Mind, self: Model, objective: Objective): number {
  const { friends, enemies } = claimants(mind, self, objective);
  return enemies === 0 ? 1 : friends > 0 ? KEPT.withFriend : KEPT.alone;
}

/** The bounty on an enemy, with what it is worth to stop it before it acts. */
export function priceOn(mind: Mind, model: Model): number {
  const bounty = bountyOn(mind, model);
  if (model.activated || model.side === mind.side || mind.scoring.length === 0) return bounty;
  for (const objective of mind.play.state.objectives)
    if (isLoose(objective) && mayClaim(mind, model, objective)) return bounty + CLAIMANT;
  return bounty;
}

/** What a model gains on the objectives by acting now and not later. */
function worthOfHaste(mind: Mind, self: Model): number {
  let worth = 0;
  for (const objective of mind.play.state.objectives) {
    if (!isLoose(objective) || !mayClaim(mind, self, objective)) continue;
    if (isCarriable(objective) && cargoWorth(mind, self, objective) > 0) return FIRST_COME;
    if (claimWorth(mind, objective) <= 0) continue;
    const { friends, enemies } = claimants(mind, self, objective);
    if (enemies > 0) worth = Math.min(worth, -LAST_WORD * SPARED ** friends);
  }
  return worth;
}

/** Models that can strike, or that have most to lose, act before the enemy can. Those that can have the last word wait. */
export function urgency(mind: Mind, model: Model): number {
  const { move } = model.card;
  const range = model.card.range ?? 0;
  let attacks = 0;
  for (const other of mind.play.state.models) {
    if (!areEnemies(model, other) || liesBeyond(model, other, range + move) || !inSight(other)) continue;
    attacks = gap(model, other) <= range + TOUCH ? 2 : 1;
    if (attacks === 2) break;
  }
  return (attacks || -PATIENCE) * model.quality + bountyOn(mind, model) / 2 + worthOfHaste(mind, model);
}
