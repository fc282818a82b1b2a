import type { Action, Choice, GameView, Rules, WardenOrder } from "coffin-canyon";
import { markersOf } from "coffin-canyon";
import { modelOf, nameOf, sideName } from "../game/names.ts";

function describeOrder(state: GameView, rules: Rules, order: WardenOrder): string {
  if (order.do === "end-round") return "the end of the round";
  if (order.do === "correct-score") return `${sideName(state, order.side)} to ${order.points} points`;
  if (order.do === "correct-objective") return `who holds ${nameOf(state, order.objective)}`;
  if (order.do !== "correct") return "the Game Warden’s order";
  const { quality, morale, activated, mark, unmark } = order;
  const model = modelOf(state, order.model);
  const name = nameOf(state, order.model);
  if (quality !== undefined) return quality === 0 ? `removing ${name}` : `${name} to Quality ${quality}`;
  if (morale) return `${name} ${morale === "steady" ? morale : rules.nameOf(morale)}`;
  if (activated !== undefined) return `${name} has ${activated ? "" : "not "}acted`;
  const marker = model && markersOf(model, rules).find(({ id }) => id === (mark ?? unmark));
  if (!marker) return `the change to ${name}`;
  if (marker.kind === "limit") return `${name}’s ${marker.name} ${mark ? "spent" : "restored"}`;
  return `${name} ${mark ? "" : "not "}${marker.name}`;
}

function describeAnswer(state: GameView, action: Action, choice: Choice | null, counted: boolean): string {
  const whose = choice?.model ? `${nameOf(state, choice.model)}’s` : "the";
  if (choice?.kind === "dice") return `${whose} roll`;
  if (counted) return state.active ? `the roll in ${nameOf(state, state.active.model)}’s turn` : "the roll";
  if (choice?.kind === "move" || choice?.kind === "place")
    return `${whose} ${choice.kind === "move" ? "move" : "placing"}`;
  const option = choice?.options.find(({ id }) => "option" in action && id === action.option);
  return option ? `the answer “${option.label}”` : "the last answer";
}

/** What some actions do, worded to follow "Undo". `state` and `choice` are from before them. */
export function describeStep(
  state: GameView,
  rules: Rules,
  actions: readonly Action[],
  choice: Choice | null = null,
  counted = false,
): string {
  // A tap may first end the activation that is open.
  const action = actions.find(({ type }, place) => type !== "end" && (place === 0 || type !== "choose")) ?? actions[0];
  if (!action) return "the last tap";
  const whose = state.active ? `${nameOf(state, state.active.model)}’s` : "the";
  switch (action.type) {
    case "activate":
      return `activating ${nameOf(state, action.model)}`;
    case "reveal":
      return `revealing ${nameOf(state, action.model)}`;
    case "move":
    case "continue-move":
    case "extract":
      return `${whose} move`;
    case "attack":
      return `${whose} ${action.with === "ranged" ? "shot at" : "attack on"} ${nameOf(state, action.target)}`;
    case "use":
      return `${whose} ${rules.nameOf(action.ability)}`;
    case "end":
      return `ending ${whose} activation`;
    case "withdraw":
      return `withdrawing ${sideName(state, action.side)}`;
    case "warden":
      return describeOrder(state, rules, action.order);
    case "choose":
      return describeAnswer(state, action, choice, counted);
    default:
      return `${whose} ${rules.nameOf(action.type)}`;
  }
}
