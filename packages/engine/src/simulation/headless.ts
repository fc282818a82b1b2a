import { diceFrom, type RandomState, type Seed, seedRandom } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { planAction } from "../actions/plan.ts";
import { type Bot, BotChance, BotFault, illegalAction } from "../bots/bot.ts";
import { type Host, Turn } from "../bots/turn.ts";
import { type Deployment, openGame, type setDown } from "../flow/opening.ts";
import { type Advance, advance, type Frame, firstAttempt, run } from "../game/frames.ts";
import { type ForkOptions, forkOf, type Game } from "../game/game.ts";
import { barToSeat } from "../game/seat-rights.ts";
import { viewFor } from "../game/side-view.ts";
import { type Answer, type Choice, takeDefault } from "../play/choices.ts";
import { createPlay, type Play } from "../play/play.ts";
import { BadAnswer, type Refusal, refusal } from "../play/refusal.ts";
import type { CompiledRules } from "../rules/types.ts";
import { activeModel, cloneState, type State } from "../state/state.ts";
import type { GameResult } from "../state/view.ts";
import { GridIndex } from "./board-index.ts";
import { copyOf } from "./fence.ts";

/** A bot that takes more actions than this in one activation is going round in circles. */
const MOST_IN_ONE_ACTIVATION = 1000;

const END: Action = { type: "end" };

/** All that stays the same from game to game. */
export interface Arena {
  readonly start: State;
  readonly deployment: Deployment;
  readonly setDown: typeof setDown;
  readonly rules: CompiledRules;
  readonly bots: ReadonlyMap<string, Bot>;
  /** The sides whose bots are not ours. They are held to what a seat allows, and may fork. */
  readonly guests: ReadonlySet<string>;
}

export interface PlayedGame {
  readonly result: GameResult;
  /** Actions and answers taken where two or more were listed. */
  readonly decisions: number;
  /** Where the dice ended up, which tells apart games that end alike. */
  readonly dice: RandomState;
}

function frameOf(next: Advance | Refusal): Frame {
  if ("code" in next) throw new Error(`A simulated game does not replay. ${next.message}`);
  return next.frame;
}

/** One game with explanations off. Rule code runs straight through, and the bots answer its choices as they come. */
class HeadlessGame implements Host {
  decisions = 0;
  readonly play: Play;
  readonly dice: RandomState;
  readonly random: Host["random"];
  readonly #arena: Arena;
  readonly #seed: Seed;
  readonly #chance: BotChance;
  readonly #history: Action[] | undefined;
  #steps = 0;
  /** The game as `Game` would hold it, after so many steps. */
  #replay: { readonly frame: Frame; readonly steps: number } | null = null;
  #lastAnswer: { readonly side: string; readonly action: Action } | null = null;

  constructor(arena: Arena, seed: Seed, history?: Action[]) {
    const { start, rules, guests } = arena;
    this.dice = seedRandom(seed);
    this.play = createPlay(cloneState(start), rules, diceFrom(this.dice), (choice) => this.#answer(choice), null);
    this.play.index = start.board && new GridIndex(this.play.state, start.board);
    this.#arena = arena;
    this.#seed = seed;
    this.#chance = new BotChance(seed);
    this.random = this.#chance.random;
    this.#history = history ?? (guests.size > 0 ? [] : undefined);
  }

  forkFor(side: string, choice: Choice | null, options?: ForkOptions): Game {
    // A fork freezes what it is given, so it is given a copy.
    const position = choice ? this.#catchUp() : { state: copyOf(this.play.state), choice, pending: null };
    return forkOf(this.#arena.rules, position, side, options);
  }

  /** A run that is in mid-choice cannot be copied, so the game is played again as one that can stop there. */
  #catchUp(): Frame {
    const { rules, start, deployment } = this.#arena;
    const table = { rules, dice: null };
    const opening = (): Advance | Refusal =>
      run(table, firstAttempt(copyOf(start), { type: "open", deployment }), seedRandom(this.#seed));
    const history = this.#history ?? [];
    let frame = this.#replay?.frame ?? frameOf(opening());
    for (const action of history.slice(this.#replay?.steps)) frame = frameOf(advance(table, frame, action));
    this.#replay = { frame, steps: history.length };
    return frame;
  }

  /** Why a guest may not take an action, as its seat would put it. */
  #barTo(side: string, choice: Choice | null, action: Action): Refusal | null {
    if (this.#arena.guests.size === 0 || !this.#arena.guests.has(side)) return null;
    const state = viewFor(this.play.state, side);
    const bar = barToSeat({ state, choice, pending: null }, side, action);
    if (bar || choice || state === this.play.state) return bar;
    const plan = planAction(createPlay(state, this.play.rules, this.play.dice, takeDefault, null), action);
    return typeof plan === "function" ? null : plan;
  }

  run(): GameResult {
    const { state } = this.play;
    try {
      openGame(this.play, this.#arena.deployment, this.#arena.setDown);
      for (let running = 0; !state.result; running = state.active ? running + 1 : 0) {
        const side = activeModel(state)?.side ?? state.turn;
        if (running > MOST_IN_ONE_ACTIVATION) {
          throw new BotFault(side, `never ends the activation of ${state.active?.model}.`);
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
    return new Turn(this, side, choice);
  }

  #act(side: string): void {
    const turn = this.#turn(side, null);
    for (;;) {
      const action = this.#arena.bots.get(side)?.(turn) ?? END;
      const plan = this.#barTo(side, null, action) ?? turn.plan(action);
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
    const bot = this.#arena.bots.get(side);
    const action: Action = bot ? bot(turn) : { type: "choose", ...takeDefault(choice) };
    if (action.type !== "choose")
      throw illegalAction(side, action, refusal("choice-pending", `A choice comes first. ${prompt}`));
    const bar = this.#barTo(side, choice, action);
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
  const result = game.run();
  return { result, decisions: game.decisions, dice: game.dice };
}
