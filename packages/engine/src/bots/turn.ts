import type { Action } from "../actions/action.ts";
import { listAnswers, Menu } from "../actions/list.ts";
import { viewFor } from "../game/side-view.ts";
import type { Choice } from "../play/choices.ts";
import type { Play } from "../play/play.ts";
import type { Refusal } from "../play/refusal.ts";
import type { Rules } from "../rules/rules.ts";
import type { GameView } from "../state/view.ts";
import type { BotTurn } from "./bot.ts";

/** A bot's turn, each part of which is worked out only if the bot looks at it. */
export class Turn implements BotTurn {
  readonly side: string;
  readonly choice: Choice | null;
  readonly random: BotTurn["random"];
  refused: Refusal | null = null;
  readonly #play: Play;
  #menu: Menu | null = null;
  #actions: readonly Action[] | null = null;

  constructor(play: Play, side: string, choice: Choice | null, random: BotTurn["random"]) {
    this.#play = play;
    this.side = side;
    this.choice = choice;
    this.random = random;
  }

  get state(): GameView {
    return viewFor(this.#play.state, this.side);
  }

  get rules(): Rules {
    return this.#play.rules;
  }

  get actions(): readonly Action[] {
    this.#actions ??= this.choice ? listAnswers(this.choice) : this.#open().all();
    return this.#actions;
  }

  randomAction(): Action {
    if (!this.choice) return this.#open().draw(this.random);
    const { actions } = this;
    return actions[this.random(actions.length)] as Action;
  }

  /** Whether there was anything to do but the legal action that was taken. */
  hadOptions(taken: Action): boolean {
    if (this.choice) return this.actions.length > 1;
    // An activation can always be ended.
    return (this.#play.state.active !== null && taken.type !== "end") || this.#open().isOpen();
  }

  #open(): Menu {
    this.#menu ??= new Menu(this.#play);
    return this.#menu;
  }
}

/** The same turn as a plain object, which a bot may spread or take apart. */
export function plainTurn(turn: BotTurn): BotTurn {
  const { side, state, choice, actions, refused, rules, random } = turn;
  return { side, state, choice, actions, refused, rules, random, randomAction: () => turn.randomAction() };
}
