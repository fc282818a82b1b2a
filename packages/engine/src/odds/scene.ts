import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import type { Card } from "../cards/card.ts";
import { readNotation } from "../cards/read-notation.ts";
import { cardSchema } from "../cards/schema.ts";
import { markThresholds } from "../combat/damage.ts";
import type { Game } from "../game/game.ts";
import { type Chooser, DECLINE, takeDefault } from "../play/choices.ts";
import { asCompiled } from "../rules/binder.ts";
import type { CompiledRules, Rules } from "../rules/types.ts";
import { LIMITS, parseData } from "../state/schema-parts.ts";
import { byId, cloneState, inPlay, type Model, type State } from "../state/state.ts";

/** Where the odds are taken. */
export interface OddsOptions {
  /** Takes the odds in this game as it stands, under its own rules. Models are then named by id, not by card. */
  readonly game?: Game;
  /** The rules for odds between cards. */
  readonly rules?: Rules;
}

/** The board that bare cards stand on is so wide that nothing on a card reaches from its middle to its edge. */
export const MIDDLE = 4 * LIMITS.inches;

export function rulesOf({ game, rules }: OddsOptions, builtIn: () => CompiledRules): CompiledRules {
  if (game === undefined) return rules === undefined ? builtIn() : asCompiled(rules);
  if (!game?.state?.models) throw new InputError("bad-game", "A game must come from createGame() or loadGame().");
  return asCompiled(game.rules);
}

export function readCard(card: Card | string, rules: CompiledRules): Card {
  return typeof card === "object" && card !== null
    ? parseData(cardSchema, card, "bad-card")
    : readNotation(card, rules);
}

export function radiusOf(card: Card, rules: CompiledRules): number {
  return (card.base ?? rules.numbers.board.base) / 2;
}

/** Puts bare cards in round 1, with deployment done. */
export function staged(state: State): State {
  // Nothing that a rule does as a game or a round begins may hurt or move the models.
  for (const model of state.models) markThresholds(model);
  return Object.assign(state, { round: 1, first: "a", turn: "a", victory: { lastSide: "plays-on" } });
}

/** A copy of the game's state, free to be changed, and with no choice holding it up. */
export function positionOf(game: Game): State {
  const state = cloneState(game.state as State);
  state.activation = { ...state.activation, waiting: false };
  return state;
}

export function modelIn({ models }: State, id: unknown): Model {
  if (typeof id !== "string") throw new InputError("unknown-id", "In a game, name a model by its id, not by a card.");
  const model = byId(models, id);
  if (!model) {
    const ids = models.map((known) => known.id);
    throw new InputError("unknown-id", `There is no model "${id}".${didYouMean(id, ids)}`);
  }
  if (!inPlay(model)) throw new InputError("not-in-play", `${model.name} is not in play.`);
  return model;
}

/**
 * Takes the default at every choice, and writes down what that assumes. A real table is taken to have nothing nearby
 * that it has not told of, and room to flee.
 */
export function assumer(rules: CompiledRules, assumed: Set<string>, hasCover = false): Chooser {
  return (choice) => {
    const { kind, rule, prompt, options } = choice;
    if (kind === "select") {
      assumed.add(`${prompt} None.`);
      return { options: [] };
    }
    if (kind === "question") {
      const isYes = rule === "cover" ? hasCover : rule === "panicked";
      assumed.add(`${prompt} ${isYes ? "Yes" : "No"}.`);
      return { option: isYes ? "yes" : "no" };
    }
    if (kind === "pick" && options[0]?.id === DECLINE.id && rules.coded.has(rule))
      assumed.add(`${rules.nameOf(rule)} is optional, and is not used.`);
    return takeDefault(choice);
  };
}
