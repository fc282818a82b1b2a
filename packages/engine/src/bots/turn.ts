import type { Action } from "../actions/action.ts";
import { listAnswers } from "../actions/list.ts";
import { drawFrom, everythingOn, type Menu, menuOf, offersChoice } from "../actions/menu.ts";
import { viewFor } from "../game/side-view.ts";
import type { Choice } from "../play/choices.ts";
import type { Play } from "../play/play.ts";
import type { Refusal } from "../play/refusal.ts";
import type { Rules } from "../rules/rules.ts";
import type { GameView } from "../state/view.ts";
import type { BotTurn } from "./bot.ts";

/** A bot's turn, each part of which is worked out only if the bot looks at it. */
export class Turn implements BotTurn {
  // The fields are only declared, since a class that defines them takes several times as long to make.
  declare readonly side: string;
  declare readonly choice: Choice | null;
  declare readonly random: BotTurn["random"];
  declare refused: Refusal | null;
  declare private readonly play: Play;
  declare private menu: Menu | null;
  declare private listed: readonly Action[] | null;

  constructor(play: Play, side: string, choice: Choice | null, random: BotTurn["random"]) {
    this.play = play;
    this.side = side;
    this.choice = choice;
    this.random = random;
    this.refused = null;
    this.menu = null;
    this.listed = null;
  }

  get state(): GameView {
    return viewFor(this.play.state, this.side);
  }

  get rules(): Rules {
    return this.play.rules;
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

  /** Whether there was anything to do but the legal action that was taken. */
  hadOptions(taken: Action): boolean {
    if (this.choice) return this.actions.length > 1;
    // An activation can always be ended.
    return (this.play.state.active !== null && taken.type !== "end") || offersChoice(this.open());
  }

  private open(): Menu {
    this.menu ??= menuOf(this.play);
    return this.menu;
  }
}

/** The same turn as a plain object, which a bot may spread or take apart. */
export function plainTurn(turn: BotTurn): BotTurn {
  const { side, state, choice, actions, refused, rules, random } = turn;
  return { side, state, choice, actions, refused, rules, random, randomAction: () => turn.randomAction() };
}
