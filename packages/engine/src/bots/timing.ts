import { gap } from "../board/space.ts";
import { isReady } from "../flow/round.ts";
import { areEnemies, inSight, type Model, type Objective } from "../state/state.ts";
import { bountyOn, cargoWorth, claimWorth, type Mind } from "./stakes.ts";
import { T } from "./tuning.ts";

// An objective scores for whoever took it last. So it matters when a model acts, and not only what it does.

/** Whether a model that has yet to activate could reach an objective and Interact with it. */
function mayClaim({ play }: Mind, model: Model, objective: Objective): boolean {
  if (!isReady(model) || model.haunt || model.morale !== "steady") return false;
  return gap(model, objective) <= model.card.move * (play.rules.numbers.activation.actions - 1);
}

/** How many more of its friends than of its enemies can still take an objective after this model, and how many enemies can. */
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

/** The share of an objective's worth that a model earns by taking it now, given who can take it back this round. */
export function keptShare(mind: Mind, self: Model, objective: Objective): number {
  const { friends, enemies } = claimants(mind, self, objective);
  return enemies === 0 ? 1 : friends > 0 ? T.ANSWERED : T.ANSWERABLE;
}

/** What it is worth to stop an enemy before it can take an objective. */
export function priceOn(mind: Mind, model: Model): number {
  const bounty = bountyOn(mind, model);
  if (model.activated || model.side === mind.side || mind.scoring.length === 0) return bounty;
  for (const objective of mind.play.state.objectives) {
    if (objective.heldBy === null && mayClaim(mind, model, objective) && objective.status === "in-play")
      return bounty + T.CLAIMER;
  }
  return bounty;
}

/** What a model throws away by acting while an enemy could still take an objective after it. */
function costOfHaste(mind: Mind, self: Model): number {
  let cost = 0;
  for (const objective of mind.scoring.length > 0 ? mind.play.state.objectives : []) {
    if (objective.status !== "in-play" || objective.heldBy !== null || !mayClaim(mind, self, objective)) continue;
    // What can be carried off goes to whoever comes first.
    const isLoose = objective.kind === "crystal" || objective.kind === "cargo";
    if (isLoose && cargoWorth(mind, self, objective) > 0) return -T.GRAB;
    if (claimWorth(mind, objective) <= 0) continue;
    const { friends, enemies } = claimants(mind, self, objective);
    if (enemies > 0) cost = Math.max(cost, T.WAIT * Math.min(1, T.SPARE) ** friends);
  }
  return cost;
}

/** Models that can strike, or that have most to lose, act before the enemy can. Those that can have the last word wait. */
export function urgency(mind: Mind, model: Model): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const other of mind.play.state.models) {
    if (areEnemies(model, other) && inSight(other)) nearest = Math.min(nearest, gap(model, other));
  }
  const { range, move } = model.card;
  const attacks = nearest <= (range ?? 0) + 0.02 ? 2 : nearest <= (range ?? 0) + move ? 1 : 0;
  const idle = attacks === 0 ? -T.IDLE * (model.quality + (range ?? 0) / 6) / 4 : 0;
  return T.STRIKE * attacks * model.quality + idle + T.RISK * bountyOn(mind, model) - costOfHaste(mind, model);
}
