import type { DiceSource } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { isLegal, menuOf } from "../actions/menu.ts";
import { restatesMove } from "../actions/move.ts";
import { tacticalRoutes } from "../board/suggestions.ts";
import { isReady } from "../flow/round.ts";
import { takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { activeModel, type Model } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";
import { answer } from "./answers.ts";
import type { BotTurn, BuiltInBot } from "./bot.ts";
import { isFree, worthOfDeed } from "./deeds.ts";
import { Survey } from "./positions.ts";
import { routeTo } from "./routes.ts";
import type { Mind } from "./stakes.ts";
import { urgency } from "./timing.ts";
import { type Sighted, sightOf } from "./turn.ts";

export const END: Action = { type: "end" };
/** For a rule that rolls even to answer a question, as one with a radius of D3 does. */
const MIDDLING_DICE: DiceSource = { roll: (count, sides) => Array(count).fill(Math.ceil(sides / 2)) };
/** An action must gain this much to be worth taking. */
const TRIFLE = 0.02;
/** What helps and costs no Action comes before anything that does. */
const FIRST = 100;
/** Ties are broken by chance, so that neither end of the table is favoured. */
const WHIM = 0.001;
const WHIMS = 10;

/** Is told of each action that is worth a thought, and of its worth. */
export type Weigh = (action: Action, worth: number) => void;

/** Weighs each action together with the best use of the Actions that it leaves. */
function weighActions(mind: Mind, self: Model, weigh: Weigh): void {
  const { play } = mind;
  const menu = menuOf(play);
  const { deeds, strides, suggestions } = menu;
  weigh(END, TRIFLE);
  if (deeds.length + strides.length === 0) return;
  const left = play.state.activation.actionsLeft;
  const survey = new Survey(mind, self);
  const open: Action[] = [];
  for (const deed of deeds) if (isLegal(menu, deed)) open.push(deed);
  const usual = Math.max(survey.here.action, survey.here.onward);
  for (const action of open) {
    const worth = worthOfDeed(mind, self, action, open);
    if (worth <= 0) continue;
    const after = isFree(mind, self, action) ? left : Math.max(0, left - 1);
    weigh(
      action,
      worth +
        after * (action.type === "attack" ? Math.max(worth, usual) : usual) +
        (isFree(mind, self, action) ? FIRST : 0),
    );
  }
  // Of the usual Moves it takes only those to contact, to Cover and away, and adds its own toward its goal.
  for (const { type, inches } of strides) {
    const after = type === "move" ? left - 1 : left;
    for (const { path } of suggestions ? tacticalRoutes(suggestions, inches) : [])
      weigh({ type, path }, survey.moveWorth(path, after));
    const way = survey.goal && routeTo(play, self, survey.goal, inches);
    // A way round a wall is progress, even while it leads away.
    if (way && !restatesMove(play, self, way.path))
      weigh({ type, path: way.path }, survey.moveWorth(way.path, after, way.distance));
  }
}

/** Weighs what the side could do, when no choice is waiting. */
export function weighAll(mind: Mind, weigh: Weigh): void {
  const { state } = mind.play;
  const self = activeModel(state);
  if (self) weighActions(mind, self, weigh);
  else {
    for (const model of state.models) {
      if (model.side === mind.side && isReady(model))
        weigh({ type: "activate", model: model.id }, urgency(mind, model));
    }
  }
}

export function bestAction(mind: Mind, random: BotTurn["random"]): Action {
  let best = END;
  let most = Number.NEGATIVE_INFINITY;
  weighAll(mind, (action, worth) => {
    const felt = action !== END && worth > most - WHIM * WHIMS ? worth + WHIM * random(WHIMS) : worth;
    if (felt <= most) return;
    best = action;
    most = felt;
  });
  return best;
}

/** A side's view is a whole state but for Hidden enemies, so the engine's own measurements work on it. */
export function mindOf({ state, rules, holdings, index }: Sighted, side: string, heedsObjectives = true): Mind {
  const play = createPlay(state, rules, MIDDLING_DICE, takeDefault, null);
  play.assuming = true;
  play.holdings = holdings;
  play.index = index;
  const scoring = (heedsObjectives && state.victory.scoring) || NONE;
  return { play, side, scoring, hasErrands: scoring.some((each) => each.for !== "control") };
}

function decide(turn: BotTurn, heedsObjectives: boolean): Action {
  const { side, choice, refused } = turn;
  const mind = mindOf(sightOf(turn), side, heedsObjectives);
  // Only the players know what a real table asks. One fixed answer could call off the same action for ever.
  if (choice?.kind === "question") return turn.randomAction();
  if (choice) return answer(mind, choice) ?? turn.actions[0] ?? END;
  return refused && mind.play.state.active ? END : bestAction(mind, turn.random);
}

/**
 * Plays to win. It goes for whatever the scenario gives points for, picks its attacks by their odds, keeps to Cover,
 * pulls back a model that has too much to lose, holds back one that can have the last word, and uses its abilities.
 */
export const winningBot: BuiltInBot = (turn) => decide(turn, true);

/** Fights as {@link winningBot} does, and ignores the objectives. A sound scenario makes it lose. */
export const brawlerBot: BuiltInBot = (turn) => decide(turn, false);
