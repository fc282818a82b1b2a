import type { Action, GameView, Rules } from "coffin-canyon";
import { inches, nameOf } from "./names.ts";

/** Actions that differ only in what they aim at. */
export interface ActionGroup {
  readonly label: string;
  readonly rule: string;
  readonly items: { readonly label: string; readonly action: Action }[];
}

export function headingOf(state: GameView, rules: Rules, action: Action): [label: string, rule: string] {
  switch (action.type) {
    case "attack":
      if (!action.with) return ["Attack terrain", "titans-against-buildings"];
      return action.with === "melee" ? ["Fight", "melee-attacks"] : ["Shoot", "ranged-attacks"];
    case "use":
      return [rules.nameOf(action.ability), action.ability];
    case "interact":
      if (state.objectives.some(({ id, heldBy }) => id === action.target && heldBy === state.active?.model))
        return ["Put down", "carrying-objectives"];
      return [action.deposit ? "Deposit a crystal" : "Interact", "interact"];
    case "move":
      return ["Move", "movement"];
    case "continue-move":
      return [state.board ? `Move on (${inches(state.active?.moveLeft ?? 0)} left)` : "Finish the Move", "movement"];
    case "extract":
      return ["Leave the table", "carrying-objectives"];
    case "reveal":
      return ["Reveal", "hidden"];
    default:
      return [rules.nameOf(action.type), action.type];
  }
}

/** The model, terrain piece or objective that an action aims at. */
export function aimOf(action: Action): string | undefined {
  if ("target" in action) return action.target;
  return "model" in action ? action.model : undefined;
}

function describeAim(state: GameView, action: Action): string {
  const aim = aimOf(action);
  const at = action.type === "use" && action.at ? `to ${action.at.map(inches).join(", ")}` : "";
  return [aim && nameOf(state, aim), at].filter(Boolean).join(" ");
}

/** Sorts an activation's legal actions under headings. */
export function groupActions(state: GameView, rules: Rules, actions: readonly Action[]): ActionGroup[] {
  const groups = new Map<string, ActionGroup>();
  for (const action of actions) {
    if (action.type === "end") continue;
    const [label, rule] = headingOf(state, rules, action);
    const group = groups.get(label) ?? { label, rule, items: [] };
    group.items.push({ label: describeAim(state, action), action });
    groups.set(label, group);
  }
  return [...groups.values()];
}
