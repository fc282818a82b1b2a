import { diceFrom, type RandomState, type Seed, seedRandom } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import { planAction } from "../actions/plan.ts";
import { actionSchema } from "../actions/schema.ts";
import { type Bot, BotChance, barToBot, illegalAction } from "../bots/bot.ts";
import { plainTurn, Turn } from "../bots/turn.ts";
import { type Deployment, openGame } from "../flow/opening.ts";
import { type Answer, type Choice, takeDefault } from "../play/choices.ts";
import { createPlay, type Play } from "../play/play.ts";
import { BadAnswer, refusal } from "../play/refusal.ts";
import type { CompiledRules } from "../rules/rules.ts";
import { parseData } from "../state/schema-parts.ts";
import { activeModel, cloneState, type State } from "../state/state.ts";
import type { GameResult } from "../state/view.ts";

/** A bot that takes more actions than this in one activation is going round in circles. */
const MOST_IN_ONE_ACTIVATION = 1000;

const END: Action = { type: "end" };

/** All that stays the same from game to game. */
export interface Arena {
  readonly start: State;
  readonly deployment: Deployment;
  readonly rules: CompiledRules;
  readonly bots: ReadonlyMap<string, Bot>;
}

export interface PlayedGame {
  readonly result: GameResult;
  /** Actions and answers taken where two or more were listed. */
  readonly decisions: number;
  /** Where the dice ended up, which tells apart games that end alike. */
  readonly dice: RandomState;
}

/** Fences off a bot that is not ours: it sees a copy of the game, and what it returns is checked. */
export function fenced(bot: Bot): Bot {
  return (turn) => {
    const { state, choice, actions } = turn;
    const action = bot({ ...plainTurn(turn), ...structuredClone({ state, choice, actions }) });
    if (action instanceof Promise) throw new InputError("bad-bot", `The bot of ${turn.side} must not be async.`);
    try {
      return parseData(actionSchema, action, "malformed");
    } catch (error) {
      throw error instanceof InputError ? illegalAction(turn.side, action, refusal("malformed", error.message)) : error;
    }
  };
}

/** One game with explanations off. Rule code runs straight through, and the bots answer its choices as they come. */
class HeadlessGame {
  decisions = 0;
  readonly play: Play;
  readonly dice: RandomState;
  readonly #bots: Arena["bots"];
  readonly #chance: BotChance;
  readonly #history: Action[] | undefined;
  #steps = 0;
  #lastAnswer: { readonly side: string; readonly action: Action } | null = null;

  constructor({ start, rules, bots }: Arena, seed: Seed, history?: Action[]) {
    this.dice = seedRandom(seed);
    this.play = createPlay(cloneState(start), rules, diceFrom(this.dice), (choice) => this.#answer(choice), null);
    this.#bots = bots;
    this.#chance = new BotChance(seed);
    this.#history = history;
  }

  run(deployment: Deployment): GameResult {
    const { state } = this.play;
    try {
      openGame(this.play, deployment);
      for (let running = 0; !state.result; running = state.active ? running + 1 : 0) {
        const side = activeModel(state)?.side ?? state.turn;
        if (running > MOST_IN_ONE_ACTIVATION) {
          throw new InputError("bad-bot", `The bot of ${side} never ends the activation of ${state.active?.model}.`);
        }
        this.#act(side);
      }
      return state.result;
    } catch (error) {
      const last = this.#lastAnswer;
      throw error instanceof BadAnswer && last ? illegalAction(last.side, last.action, error.refusal) : error;
    }
  }

  #turn(side: string, choice: Choice | null): Turn {
    this.#chance.moveTo(this.#steps++);
    return new Turn(this.play, side, choice, this.#chance.random);
  }

  #act(side: string): void {
    const turn = this.#turn(side, null);
    for (;;) {
      const action = this.#bots.get(side)?.(turn) ?? END;
      const plan = barToBot(action, side) ?? planAction(this.play, action);
      if (typeof plan === "function") {
        if (turn.hadOptions(action)) this.decisions++;
        this.#history?.push(action);
        plan();
        return;
      }
      if (turn.refused) throw illegalAction(side, action, plan);
      turn.refused = plan;
    }
  }

  /** A model of no side takes the default. */
  #answer(choice: Choice): Answer {
    const { side, prompt } = choice;
    const turn = this.#turn(side, choice);
    const bot = this.#bots.get(side);
    const action: Action = bot ? bot(turn) : { type: "choose", ...takeDefault(choice) };
    if (action.type !== "choose")
      throw illegalAction(side, action, refusal("choice-pending", `A choice comes first. ${prompt}`));
    const bar = barToBot(action, side);
    if (bar) throw illegalAction(side, action, bar);
    if (bot && turn.hadOptions(action)) this.decisions++;
    this.#history?.push(action);
    this.#lastAnswer = { side, action };
    return action;
  }
}

/** Plays a game to its end. `fired` counts the abilities that take effect, and `history` gathers the actions. */
export function playHeadless(
  arena: Arena,
  seed: Seed,
  fired: Map<string, number> | null,
  history?: Action[],
): PlayedGame {
  const game = new HeadlessGame(arena, seed, history);
  game.play.fired = fired;
  const result = game.run(arena.deployment);
  return { result, decisions: game.decisions, dice: game.dice };
}
