import { type RandomState, seedRandom } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { distance } from "../geometry/points.ts";
import { compiled } from "../rules/rules.ts";
import { activeModel, type State } from "../state/state.ts";
import type { Bot, BotTurn } from "./bot.ts";
import { Rollout } from "./rollout.ts";
import type { Mind } from "./stakes.ts";
import { standingOf } from "./standing.ts";
import { T } from "./tuning.ts";
import { stateOf } from "./turn.ts";
import { mindOf, weighAll, winningBot } from "./winning.ts";

interface Candidate {
  readonly action: Action;
  readonly worth: number;
  total: number;
  forks: number;
}

function isLike(one: Action, other: Action): boolean {
  const [end, otherEnd] = [one, other].map((action) => ("path" in action ? action.path?.at(-1) : undefined));
  return one.type === other.type && !!end && !!otherEnd && distance(end, otherEnd) < 1;
}

function candidatesOf(mind: Mind): Candidate[] {
  const all: Candidate[] = [];
  weighAll(mind, (action, worth) => all.push({ action, worth, total: 0, forks: 0 }));
  all.sort((a, b) => b.worth - a.worth);
  const distinct = all.filter((one, index) => !all.slice(0, index).some((other) => isLike(one.action, other.action)));
  const least = (all[0]?.worth ?? 0) - (mind.play.state.active ? T.GAP : 99);
  return distinct.filter(({ worth }) => worth >= least).slice(0, mind.play.state.active ? T.WIDTH : T.ACTS);
}

function outcomeOf({ play, side }: Mind, action: Action, seed: RandomState): number {
  const { state, rules } = play;
  const rollout = new Rollout(state, rules, seed);
  const after = rollout.play.state;
  let goesOn = rollout.take(action) && !after.result;
  for (let played = 0; goesOn && played < 24 && (played < T.DEPTH || after.round === state.round); played++)
    goesOn = rollout.playActivation();
  return standingOf(mindOf(after, rules, side));
}

function search(mind: Mind, candidates: readonly Candidate[], forks: number, random: BotTurn["random"]): Action {
  const prior = mind.play.state.active ? T.PRIOR : T.PRIOR / 3;
  const score = ({ total, forks: tried, worth }: Candidate): number => total / tried + prior * worth;
  let left = [...candidates];
  const stages = Math.ceil(Math.log2(left.length));
  while (left.length > 1) {
    for (let sample = Math.max(1, Math.floor(forks / stages / left.length)); sample > 0; sample--) {
      const seed = seedRandom(random(2 ** 31));
      for (const candidate of left) {
        candidate.total += outcomeOf(mind, candidate.action, seed);
        candidate.forks++;
      }
    }
    left = left.sort((a, b) => score(b) - score(a)).slice(0, Math.ceil(left.length / 2));
  }
  return (left[0] as Candidate).action;
}

export const searchingBot: Bot = (turn) => {
  const state = stateOf(turn) as State;
  if (turn.choice || turn.refused || !state.board) return winningBot(turn);
  const mind = mindOf(state, compiled(turn.rules), turn.side);
  const candidates = activeModel(state) && state.activation.actionsLeft === 0 ? [] : candidatesOf(mind);
  return candidates.length < 2 ? winningBot(turn) : search(mind, candidates, T.FORKS, turn.random);
};
