import { diceFrom, seedRandom } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { planAction } from "../actions/plan.ts";
import { isIn } from "../board/space.ts";
import { takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { cloneState, type Effect, inPlay, type Model } from "../state/state.ts";
import { traitWorth, worthOfHolding } from "./effects.ts";
import { bountyOn, favour, type Mind } from "./stakes.ts";
import { DIE_WORTH, STATUS_WORTHS } from "./worths.ts";

// An action that is played by code has no description to read. So the bot tries it on copies of the game.

const TRIALS = 3;

function effectWorth(mind: Mind, model: Model, { kind, amount, gives, rule: id }: Effect): number {
  const rule = gives && mind.play.rules.coded.get(id)?.rule;
  if (rule) return worthOfHolding(mind, gives, rule, model);
  const dice = kind === "dice" || kind === "chosen-dice" ? amount * DIE_WORTH : 0;
  return favour(mind, model) * (STATUS_WORTHS.get(kind) ?? dice);
}

function fortuneOf(mind: Mind, model: Model): number {
  // A prisoner that is being carried off can no longer be freed.
  if (!inPlay(model)) return model.heldBy ? -favour(mind, model) : 0;
  let worth = favour(mind, model) * (model.quality + bountyOn(mind, model) + (STATUS_WORTHS.get(model.morale) ?? 0));
  for (const effect of model.effects) worth += effectWorth(mind, model, effect);
  for (const piece of mind.play.state.terrain)
    if (isIn(model, piece)) for (const tag of piece.is) worth += traitWorth(mind, tag, model);
  return worth;
}

function fortunes(mind: Mind): number {
  return mind.play.state.models.reduce((sum, model) => sum + fortuneOf(mind, model), 0);
}

/** What an action does for the side's models and against the others, on average. Victory Points are left out. */
export function worthByTrial(mind: Mind, action: Action): number {
  const { state, rules } = mind.play;
  if (!state.board) return 0;
  const dice = diceFrom(seedRandom(`${state.round} ${state.active?.model}`));
  let total = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const play = createPlay(cloneState(state), rules, dice, takeDefault, null);
    const work = planAction(play, action);
    if (typeof work === "function") work();
    total += fortunes({ ...mind, play });
  }
  return total / TRIALS - fortunes(mind);
}
