import { type RandomState, randomBelow, type Seed, scriptedDice, seedRandom } from "@coffin-canyon/dice";
import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import type { ForkOptions, Game, Outcome } from "../game/game.ts";
import { type Choice, takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { type Refusal, refusal } from "../play/refusal.ts";
import { compiled } from "../rules/bind.ts";
import type { Rules } from "../rules/types.ts";
import type { State } from "../state/state.ts";
import type { GameView } from "../state/view.ts";
import { lend, Turn } from "./turn.ts";

/** All that a bot knows when it must act, which is what its seat knows. Read it during the turn, and not after. */
export type BotTurn = {
  readonly side: string;
  /** The game as this side sees it, without Hidden enemies. */
  readonly state: GameView;
  /** The choice to answer, if play has stopped at one. */
  readonly choice: Choice | null;
  /** The legal actions or answers; never empty. A move along any other legal path is accepted too. */
  readonly actions: readonly Action[];
  /** Why the bot's last try was refused. It has one more. */
  readonly refused: Refusal | null;
  readonly rules: Rules;
  /** A whole number from 0 up to, and not including, `bound`. The same seed gives the same numbers. */
  random(bound: number): number;
  /** A legal action or answer at random. It is several times quicker than reading `actions`, which works out every Move. */
  randomAction(): Action;
  /**
   * An independent game from this position, made of what this side knows, with dice of its own. Only a turn that you
   * build by hand can lack it: see {@link GivenTurn}.
   */
  fork?(options?: ForkOptions): Game;
};

/**
 * The turn that a {@link Bot} is given, on which `fork` needs no check. A turn built by hand without one is accepted
 * too, by the second member of the union, so that a bot that never forks can be tested with it.
 */
export type GivenTurn =
  Required<BotTurn> | (Omit<BotTurn, "fork"> & { readonly [name: `fork${string}`]: Required<BotTurn>["fork"] });

/**
 * A player: it is shown a turn and returns an action. Keep it free of other state, and games can be replayed.
 *
 * @example
 * ```ts
 * import { type Bot, createGame, findScenario, playBot, scenarioSetup, winningBot } from "coffin-canyon";
 *
 * const triggerHappy: Bot = (turn) => turn.actions.find(({ type }) => type === "attack") ?? winningBot(turn);
 *
 * const game = createGame(scenarioSetup(findScenario("skirmish")), { seed: 1 });
 * while (!game.result) playBot(game, game.toAct === "posse" ? triggerHappy : winningBot, 1);
 * console.log(game.result.winner);
 * ```
 */
export type Bot = (turn: GivenTurn) => Action;

/** A {@link Bot} that takes any turn. As a method's type, it also lets a variable that holds one be given another bot. */
export type BuiltInBot = { play(turn: BotTurn): Action }["play"];

/** Takes any legal action, at random. */
export const randomBot: BuiltInBot = (turn) => turn.randomAction();

const WARM_UP = 3;

/** Random numbers for bots that depend on the seed and on how many actions have been taken, and never on the dice. */
export class BotChance {
  readonly #start: RandomState;
  readonly #state: RandomState = [0, 0, 0, 0];

  constructor(seed: Seed) {
    this.#start = seedRandom(`bots/${seed}`);
  }

  moveTo(step: number): void {
    const state = this.#state;
    state[0] = this.#start[0] ^ Math.imul(step + 1, 0x9e3779b1);
    state[1] = this.#start[1] ^ Math.imul(step + 1, 0x85ebca6b);
    state[2] = this.#start[2];
    state[3] = this.#start[3];
    for (let turn = 0; turn < WARM_UP; turn++) randomBelow(state, 1);
  }

  readonly random = (bound: number): number => randomBelow(this.#state, bound);
}

/** What a side's bot did wrong. Whoever loaded that bot can tell its file from the side. */
export class BotFault extends InputError {
  readonly side: string;
  readonly #what: string;

  constructor(side: string, what: string, place?: Place) {
    super("bad-bot", `The bot of ${side} ${what}`, place);
    this.side = side;
    this.#what = what;
  }

  /** The same fault with its game's number, by which that game can be played alone. */
  inGame(number: number): BotFault {
    return new BotFault(this.side, `${this.#what} (game ${number})`, this.place);
  }
}

export function illegalAction(side: string, action: unknown, { message }: Refusal): InputError {
  if (action === undefined) return new BotFault(side, "chose undefined. It must return an action on every turn.");
  return new BotFault(side, `chose ${JSON.stringify(action)}, which is refused. ${message}`);
}

/**
 * Has a bot take one action, or answer one choice, for the side that is to act.
 *
 * @param seed - The seed of the bot's random numbers. A game of `simulate` uses one seed for its dice and its bots.
 * @throws {@link InputError} where the bot's action is refused twice running.
 * @example
 * ```ts
 * import { createGame, findScenario, playBot, scenarioSetup, winningBot } from "coffin-canyon";
 *
 * const game = createGame(scenarioSetup(findScenario("hunt")), { seed: 7 });
 * while (!game.result) playBot(game, winningBot, 7);
 * console.log(game.result.winner, game.result.rounds);
 * ```
 */
export function playBot(game: Game, bot: Bot, seed: Seed = 0): Outcome {
  if (game.result) return { ok: false, reason: refusal("game-over", "The game is over.") };
  const seat = game.seat(game.toAct);
  const { side } = seat;
  const { state, choice } = seat.view();
  const chance = new BotChance(seed);
  chance.moveTo(game.history.length);
  const play = createPlay(state as State, compiled(game.rules), scriptedDice([]), takeDefault, null);
  const turn = new Turn(
    { play, random: chance.random, forkFor: (_side, _choice, options) => seat.fork(options) },
    side,
    choice,
  );
  for (;;) {
    const action = bot(lend(turn, (data) => data));
    const outcome = seat.apply(action);
    if (outcome.ok) return outcome;
    if (turn.refused) throw illegalAction(side, action, outcome.reason);
    turn.refused = outcome.reason;
  }
}
