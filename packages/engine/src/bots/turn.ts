import type { Action } from "../actions/action.ts";
import type { Plan } from "../actions/costs.ts";
import { listAnswers } from "../actions/list.ts";
import { drawFrom, everythingOn, type Menu, menuOf, offersChoice } from "../actions/menu.ts";
import { planAction } from "../actions/plan.ts";
import type { ForkOptions, Game } from "../game/api.ts";
import { unseenBy, without } from "../game/side-view.ts";
import type { Choice } from "../play/choices.ts";
import type { Play } from "../play/play.ts";
import type { Refusal } from "../play/refusal.ts";
import { compiled } from "../rules/bind.ts";
import type { Rules } from "../rules/types.ts";
import type { State } from "../state/state.ts";
import type { GameView } from "../state/view.ts";
import type { BotTurn, GivenTurn } from "./bot.ts";

/** A game as one side sees it. */
export type Sighted = Pick<Play, "state" | "rules" | "holdings" | "index">;

/** Where nothing is hidden from the side, it shares what the game has worked out. */
export function seenBy(play: Play, side: string, choice: Choice | null): Sighted {
  const { state, rules } = play;
  const seen = without(state, unseenBy({ state, choice, pending: null }, side));
  return seen === state ? play : { state: seen, rules, holdings: null, index: null };
}

/** The game that a turn is taken in. */
export interface Host {
  readonly play: Play;
  readonly random: BotTurn["random"];
  /** A game made of what one side knows. */
  forkFor(side: string, choice: Choice | null, options?: ForkOptions): Game;
}

/** A bot's turn, each part of which is worked out only if the bot looks at it. */
export class Turn implements BotTurn {
  // The fields are only declared, since a class that defines them takes several times as long to make.
  declare readonly side: string;
  declare readonly choice: Choice | null;
  declare readonly random: BotTurn["random"];
  declare refused: Refusal | null;
  declare private readonly host: Host;
  declare private menu: Menu | null;
  declare private listed: readonly Action[] | null;

  constructor(host: Host, side: string, choice: Choice | null) {
    this.host = host;
    this.side = side;
    this.choice = choice;
    this.random = host.random;
    this.refused = null;
    this.menu = null;
    this.listed = null;
  }

  get state(): GameView {
    return this.sight().state;
  }

  get rules(): Rules {
    return this.host.play.rules;
  }

  get actions(): readonly Action[] {
    this.listed ??= this.choice ? listAnswers(this.choice) : everythingOn(this.open());
    return this.listed;
  }

  randomAction(): Action {
    if (!this.choice) return drawFrom(this.open(), this.random);
    const { actions } = this;
    return actions[this.random(actions.length)] as Action;
  }

  fork(options?: ForkOptions): Game {
    return this.host.forkFor(this.side, this.choice, options);
  }

  sight(): Sighted {
    return seenBy(this.host.play, this.side, this.choice);
  }

  plan(action: Action): Plan {
    return planAction(this.host.play, action, this.menu?.drawn);
  }

  /** Whether there was anything to do but the legal action that was taken. */
  hadOptions(taken: Action): boolean {
    if (this.choice) return this.choice.options.length + Number(this.choice.kind === "select") > 1;
    // An activation can always be ended.
    return (this.host.play.state.active !== null && taken.type !== "end") || offersChoice(this.open());
  }

  private open(): Menu {
    this.menu ??= menuOf(this.host.play);
    return this.menu;
  }
}

/** The turn that was last lent out, for as long as its bot has not looked at the state. */
let untouched: { readonly lent: BotTurn; readonly turn: BotTurn } | null = null;

const READ = Symbol("read");

type Lazy = "state" | "actions";
type Lent = Omit<BotTurn, Lazy> & { readonly [READ]: (part: Lazy) => unknown };

/** All lent turns share these. Getters of its own would give each one a hidden class, which costs more than the turn. */
const STATE: PropertyDescriptor & ThisType<Lent> = {
  enumerable: true,
  configurable: true,
  get() {
    return this[READ]("state");
  },
};
const ACTIONS: PropertyDescriptor & ThisType<Lent> = {
  enumerable: true,
  configurable: true,
  get() {
    return this[READ]("actions");
  },
};

/**
 * The same turn as a plain object, which a bot may spread or take apart. What it reads of the game passes through
 * `copy`, and only when it reads it.
 */
export function lend(turn: GivenTurn, copy: <Data>(data: Data) => Data): GivenTurn {
  let state: GameView | undefined;
  let actions: readonly Action[] | undefined;
  const parts: Lent = {
    side: turn.side,
    choice: copy(turn.choice),
    refused: turn.refused,
    rules: turn.rules,
    random: turn.random,
    randomAction: () => copy(turn.randomAction()),
    fork: (options) => turn.fork(options),
    [READ](part) {
      if (part === "actions") {
        actions ??= copy(turn.actions);
        return actions;
      }
      untouched = null;
      state ??= copy(turn.state);
      return state;
    },
  };
  Object.defineProperty(parts, "state", STATE);
  const lent = Object.defineProperty(parts, "actions", ACTIONS) as Lent & Required<BotTurn>;
  untouched = { lent, turn };
  return lent;
}

/** The game for a built-in bot to read. It never writes, so a turn that was handed on to it needs no copy. */
export function sightOf(given: BotTurn): Sighted {
  const turn = untouched?.lent === given ? untouched.turn : given;
  return turn instanceof Turn
    ? turn.sight()
    : { state: turn.state as State, rules: compiled(turn.rules), holdings: null, index: null };
}
