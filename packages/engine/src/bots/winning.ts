import { scriptedDice } from "@coffin-canyon/dice";
import type { Action } from "../actions/action.ts";
import { reachWith } from "../actions/move.ts";
import { movementOf } from "../board/movement.ts";
import { gap } from "../board/space.ts";
import { takeDefault } from "../play/choices.ts";
import { createPlay } from "../play/play.ts";
import { compiled } from "../rules/rules.ts";
import { areEnemies, byId, inSight, type Model, type State } from "../state/state.ts";
import type { Scoring } from "../state/view.ts";
import { answer } from "./answers.ts";
import type { Bot, BotTurn } from "./bot.ts";
import { worthOfAttack, worthOfExtract, worthOfInteract, worthOfUse } from "./deeds.ts";
import { Survey } from "./positions.ts";
import { routesTo } from "./routes.ts";
import { bountyOn, type Mind } from "./stakes.ts";

const END: Action = { type: "end" };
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

function pickModel(mind: Mind, { actions, random }: BotTurn): Action | undefined {
  const { models } = mind.play.state;
  let best: Action | undefined;
  let most = Number.NEGATIVE_INFINITY;
  let index = 0;
  for (const action of actions) {
    // The actions come in the order of the models.
    while (action.type === "activate" && index < models.length && models[index]?.id !== action.model) index++;
    const model = models[index];
    const worth = (model ? urgency(mind, model) : 0) + WHIM * random(WHIMS);
    if (worth > most) [best, most] = [action, worth];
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

/** Weighs each action together with the best use of the Actions that it leaves. */
function pickAction(mind: Mind, self: Model, { actions, random, refused }: BotTurn): Action {
  const { play } = mind;
  const left = play.state.activation.actionsLeft;
  const survey = new Survey(mind, self);
  let best = END;
  let most = TRIFLE;
  let bestShot = 0;
  let mayMove = false;
  const weigh = (action: Action, worth: number): void => {
    if (worth <= most - WHIM * WHIMS) return;
    const felt = worth + WHIM * random(WHIMS);
    if (felt > most) [best, most] = [action, felt];
  };
  for (const action of actions) {
    if (action.type === "move" || action.type === "continue-move") {
      mayMove ||= action.type === "move";
      if (action.path) weigh(action, survey.moveWorth(action.path, action.type === "move" ? left - 1 : left));
      continue;
    }
    const worth = worthOfDeed(mind, self, action, bestShot);
    if (action.type === "attack" && action.with === "ranged") bestShot = Math.max(bestShot, worth);
    if (worth > 0) weigh(action, worth + Math.max(0, left - 1) * Math.max(worth, survey.here.action));
  }
  // A path of its own may meet a Hidden enemy, and then only the listed ones are left.
  if (!mayMove || refused || !survey.goal) return best;
  for (const { route, progress } of routesTo(play, self, survey.goal, reachWith(play, self, movementOf(play, self)))) {
    weigh({ type: "move", path: route.path }, survey.moveWorth(route.path, left - 1, progress));
  }
  return best;
}

function decide(turn: BotTurn, scoring: readonly Scoring[]): Action {
  const { state, side, choice, actions, rules } = turn;
  const [first = END] = actions;
  if (actions.length === 1) return first;
  // A side's view is a whole state but for Hidden enemies, so the engine's own measurements work on it.
  const play = createPlay(state as State, compiled(rules), NO_DICE, takeDefault, null);
  play.assuming = true;
  const mind: Mind = { play, side, scoring };
  if (choice) return answer(mind, choice) ?? first;
  const self = byId(play.state.models, state.active?.model);
  return self ? pickAction(mind, self, turn) : (pickModel(mind, turn) ?? first);
}

/**
 * Plays to win. It goes for whatever the scenario gives points for, picks its attacks by their odds, keeps to Cover,
 * pulls back a model that has too much to lose, and uses its abilities.
 */
export const winningBot: Bot = (turn) => decide(turn, turn.state.victory.scoring ?? []);

/** Fights as {@link winningBot} does, and ignores the objectives. A sound scenario makes it lose. */
export const brawlerBot: Bot = (turn) => decide(turn, []);
