import { diceFrom, type RandomState, randomBelow } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { planAction } from "../actions/plan.ts";
import { type Answer, type Choice, takeDefault } from "../play/choices.ts";
import { createPlay, type Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/types.ts";
import { activeModel, cloneState, type State } from "../state/state.ts";
import { answer } from "./answers.ts";
import { seenBy } from "./turn.ts";
import { bestAction, END, mindOf } from "./winning.ts";

/** An activation that runs longer than this is ended. */
const MOST_STEPS = 20;

/**
 * A fork with no explanations and no history, in which the bot that plays to win plays every side. It is many times
 * quicker than a `Game`.
 */
export class Rollout {
  readonly play: Play;
  readonly #random: (bound: number) => number;

  constructor(state: State, rules: CompiledRules, seed: RandomState) {
    const whims: RandomState = [...seed];
    this.#random = (bound) => randomBelow(whims, bound);
    this.play = createPlay(cloneState(state), rules, diceFrom([...seed]), (choice) => this.#answer(choice), null);
  }

  /** False if the action is refused. */
  take(action: Action): boolean {
    const plan = planAction(this.play, action);
    if (typeof plan === "function") plan();
    return typeof plan === "function";
  }

  /** Plays the activation under way to its end, or else the next one. False if play cannot go on. */
  playActivation(): boolean {
    const { state } = this.play;
    for (let step = 0; step === 0 || (state.active && !state.result); step++) {
      const side = activeModel(state)?.side ?? state.turn;
      const action = step < MOST_STEPS ? bestAction(mindOf(seenBy(this.play, side, null), side), this.#random) : END;
      if (!this.take(action) && !this.take(END)) return false;
    }
    return !state.result;
  }

  #answer(choice: Choice): Answer {
    return answer(mindOf(seenBy(this.play, choice.side, choice), choice.side), choice) ?? takeDefault(choice);
  }
}
