import { scriptedDice } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { isLegal, type Menu, menuOf } from "../actions/menu.ts";
import { gap } from "../board/space.ts";
import { type Suggestions, tacticalRoutes } from "../board/suggestions.ts";
import { isReady } from "../flow/round.ts";
import { takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { compiled } from "../rules/rules.ts";
import { activeModel, areEnemies, byId, inSight, type Model, type State } from "../state/state.ts";
import type { Scoring } from "../state/view.ts";
import { answer } from "./answers.ts";
import type { Bot, BotTurn } from "./bot.ts";
import { worthOfAttack, worthOfExtract, worthOfInteract, worthOfUse } from "./deeds.ts";
import { Survey } from "./positions.ts";
import { routeTo } from "./routes.ts";
import { bountyOn, type Mind } from "./stakes.ts";

const END: Action = { type: "end" };
const NO_SCORING: readonly Scoring[] = [];
const NO_DICE = /* @__PURE__ */ scriptedDice([]);
/** An action must gain this much to be worth taking. */
const TRIFLE = 0.02;
/** Ties are broken by chance, so that neither end of the table is favoured. */
const WHIM = 0.001;
const WHIMS = 10;

/** Models that can strike, or that have most to lose, act before the enemy can. */
function urgency(mind: Mind, model: Model): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const other of mind.play.state.models) {
    if (areEnemies(model, other) && inSight(other)) nearest = Math.min(nearest, gap(model, other));
  }
  const { range, move } = model.card;
  const attacks = nearest <= (range ?? 0) + TRIFLE ? 2 : nearest <= (range ?? 0) + move ? 1 : 0;
  return attacks * model.quality + bountyOn(mind, model) / 2;
}

function pickModel(mind: Mind, { random }: BotTurn): Action {
  let best = END;
  let most = Number.NEGATIVE_INFINITY;
  for (const model of mind.play.state.models) {
    if (model.side !== mind.side || !isReady(model)) continue;
    const worth = urgency(mind, model) + WHIM * random(WHIMS);
    if (worth <= most) continue;
    best = { type: "activate", model: model.id };
    most = worth;
  }
  return best;
}

function worthOfDeed(mind: Mind, self: Model, action: Action, bestShot: number): number {
  switch (action.type) {
    case "attack":
      return worthOfAttack(mind, self, action);
    case "interact":
      return worthOfInteract(mind, self, action);
    case "extract":
      return worthOfExtract(mind, self);
    case "use":
      return worthOfUse(mind, self, action, bestShot);
    case "repair":
      return 1;
    case "befriend":
      return (byId(mind.play.state.models, action.target)?.quality ?? 0) / 2;
    default:
      return 0;
  }
}

/** The actions worth weighing. Of the usual Moves it takes only those to contact, to Cover and away, and adds its own. */
function shortlistOf(menu: Menu): Action[] {
  const { deeds, strides, suggestions } = menu;
  const actions = deeds.filter((deed) => isLegal(menu, deed));
  for (const { type, inches } of suggestions ? strides : []) {
    for (const { path } of tacticalRoutes(suggestions as Suggestions, inches)) actions.push({ type, path });
  }
  return actions;
}

/** Weighs each action together with the best use of the Actions that it leaves. */
function pickAction(mind: Mind, self: Model, turn: BotTurn): Action {
  const { play } = mind;
  // A path of its own may meet a Hidden enemy, and then only the listed actions are left.
  const menu = turn.refused ? null : menuOf(play);
  if (menu && menu.deeds.length + menu.strides.length === 0) return END;
  const left = play.state.activation.actionsLeft;
  const survey = new Survey(mind, self);
  let best = END;
  let most = TRIFLE;
  let bestShot = 0;
  const weigh = (action: Action, worth: number): void => {
    const felt = worth > most - WHIM * WHIMS ? worth + WHIM * turn.random(WHIMS) : worth;
    if (felt <= most) return;
    best = action;
    most = felt;
  };
  for (const action of menu ? shortlistOf(menu) : turn.actions) {
    if (action.type === "move" || action.type === "continue-move") {
      if (action.path) weigh(action, survey.moveWorth(action.path, action.type === "move" ? left - 1 : left));
      continue;
    }
    const worth = worthOfDeed(mind, self, action, bestShot);
    if (action.type === "attack" && action.with === "ranged") bestShot = Math.max(bestShot, worth);
    if (worth > 0)
      weigh(action, worth + Math.max(0, left - 1) * Math.max(worth, survey.here.action, survey.here.onward));
  }
  for (const { type, inches } of menu?.strides ?? []) {
    const way = survey.goal && routeTo(play, self, survey.goal, inches);
    if (!way) continue;
    const { path } = way.route;
    weigh({ type, path }, survey.moveWorth(path, type === "move" ? left - 1 : left, way.progress));
  }
  return best;
}

function decide(turn: BotTurn, heedsObjectives: boolean): Action {
  const { state, side, choice, rules } = turn;
  // A side's view is a whole state but for Hidden enemies, so the engine's own measurements work on it.
  const play = createPlay(state as State, compiled(rules), NO_DICE, takeDefault, null);
  play.assuming = true;
  const mind: Mind = { play, side, scoring: (heedsObjectives && state.victory.scoring) || NO_SCORING };
  if (choice) return answer(mind, choice) ?? turn.actions[0] ?? END;
  const self = activeModel(play.state);
  return self ? pickAction(mind, self, turn) : pickModel(mind, turn);
}

/**
 * Plays to win. It goes for whatever the scenario gives points for, picks its attacks by their odds, keeps to Cover,
 * pulls back a model that has too much to lose, and uses its abilities.
 */
export const winningBot: Bot = (turn) => decide(turn, true);

/** Fights as {@link winningBot} does, and ignores the objectives. A sound scenario makes it lose. */
export const brawlerBot: Bot = (turn) => decide(turn, false);
