import { type RandomState, seedRandom } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { isReady } from "../flow/round.ts";
import { distance } from "../geometry/points.ts";
import { inPlay, NEUTRAL, type State } from "../state/state.ts";
import type { BotTurn, BuiltInBot } from "./bot.ts";
import { Rollout } from "./rollout.ts";
import type { Mind } from "./stakes.ts";
import { standingOf } from "./standing.ts";
import { sightOf } from "./turn.ts";
import { mindOf, weighAll, winningBot } from "./winning.ts";

/** The most forks for one decision. The budget is a count and never a time, so that a seed replays anywhere. */
const FORKS = 48;
/** The most activations that they may play between them. So there are fewer forks where much of the round is left. */
const ACTIVATIONS_IN_ALL = 400;
/** With more models than this an activation costs more, and the budget shrinks to match. */
const MODELS_IN_BUDGET = 30;
const MOST_CANDIDATES = 4;
/** An action that seems worse than the best by more than this is not tried. */
const HOPELESS = 8;
/** A fork is played to the end of the round, within these many activations. */
const ACTIVATIONS = { least: 6, most: 24 };
/** How much its first impression counts beside what the forks show: of an action, and of a model to activate. */
const TRUST = { action: 0.3, model: 0.1 };

interface Candidate {
  readonly action: Action;
  readonly worth: number;
  total: number;
}

function endsAlike(one: Action, other: Action): boolean {
  const [end, otherEnd] = [one, other].map((action) => ("path" in action ? action.path?.at(-1) : undefined));
  return one.type === other.type && !!end && !!otherEnd && distance(end, otherEnd) < 1;
}

function candidatesOf(mind: Mind): Candidate[] {
  const all: Candidate[] = [];
  weighAll(mind, (action, worth) => all.push({ action, worth, total: 0 }));
  all.sort((a, b) => b.worth - a.worth);
  const least = mind.play.state.active ? (all[0]?.worth ?? 0) - HOPELESS : Number.NEGATIVE_INFINITY;
  const chosen: Candidate[] = [];
  for (const candidate of all) {
    if (chosen.length === MOST_CANDIDATES || candidate.worth < least) break;
    if (!chosen.some(({ action }) => endsAlike(action, candidate.action))) chosen.push(candidate);
  }
  return chosen;
}

function outcomeOf({ play: { state, rules }, side }: Mind, action: Action, seed: RandomState): number {
  const rollout = new Rollout(state, rules, seed);
  const after = rollout.play.state;
  let goesOn = rollout.take(action) && !after.result;
  for (let played = 0; goesOn && played < ACTIVATIONS.most; played++) {
    if (played >= ACTIVATIONS.least && after.round !== state.round) break;
    goesOn = rollout.playActivation();
  }
  return standingOf(mindOf(rollout.play, side));
}

function budgetFor({ models }: State): number {
  const depth = Math.max(ACTIVATIONS.least, Math.min(ACTIVATIONS.most, models.filter(isReady).length));
  const cost = depth * Math.max(1, models.filter(inPlay).length / MODELS_IN_BUDGET);
  return Math.min(FORKS, ACTIVATIONS_IN_ALL / cost);
}

/** Successive halving: each stage gets an equal share of the forks, and the worse half of its candidates drops out. */
function search(mind: Mind, candidates: readonly Candidate[], forks: number, random: BotTurn["random"]): Action {
  const trust = mind.play.state.active ? TRUST.action : TRUST.model;
  const stages = candidates.length > 2 ? 2 : 1;
  let left = candidates;
  let samples = 0;
  const score = ({ total, worth }: Candidate): number => total / samples + trust * worth;
  while (left.length > 1) {
    for (let more = Math.floor(forks / stages / left.length); more > 0; more--, samples++) {
      // Every candidate meets the same dice, so that luck tells less between them.
      const seed = seedRandom(random(2 ** 31));
      for (const candidate of left) candidate.total += outcomeOf(mind, candidate.action, seed);
    }
    left = left.toSorted((a, b) => score(b) - score(a)).slice(0, Math.ceil(left.length / 2));
  }
  return (left[0] as Candidate).action;
}

/**
 * Looks ahead. It takes the few actions that {@link winningBot} likes best, plays each on to the end of the round in
 * forks with dice of their own, and picks the one that leaves it best off. It uses up to 48 forks for a decision.
 */
export const searchingBot: BuiltInBot = (turn) => {
  const mind = mindOf(sightOf(turn), turn.side);
  const { state } = mind.play;
  const forks = budgetFor(state);
  const isOpen = !turn.choice && !turn.refused && state.board && turn.side !== NEUTRAL && forks >= 2 * MOST_CANDIDATES;
  const candidates = isOpen ? candidatesOf(mind) : [];
  return candidates.length < 2 ? winningBot(turn) : search(mind, candidates, forks, turn.random);
};
