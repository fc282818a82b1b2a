import type { Action, GameView } from "coffin-canyon";
import { ruleName } from "../../../lib/links.ts";
import { inches, nameOf } from "./names.ts";

/** Actions that differ only in what they aim at. */
export interface ActionGroup {
  readonly label: string;
  readonly rule: string;
  readonly items: { readonly label: string; readonly action: Action }[];
}

function headingOf(state: GameView, action: Action): [label: string, rule: string] {
  switch (action.type) {
    case "attack":
      if (!action.with) return ["Attack terrain", "titans-against-buildings"];
      return action.with === "melee" ? ["Fight", "melee-attacks"] : ["Shoot", "ranged-attacks"];
    case "use":
      return [ruleName(action.ability), action.ability];
    case "interact":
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
      return [ruleName(action.type), action.type];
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

/** Sorts an activation's legal actions under headings. `describe` may word an action in its own way. */
export function groupActions(
  state: GameView,
  actions: readonly Action[],
  describe?: (action: Action) => string | undefined,
): ActionGroup[] {
  const groups = new Map<string, ActionGroup>();
  for (const action of actions) {
    if (action.type === "end") continue;
    const [label, rule] = headingOf(state, action);
    const group = groups.get(label) ?? { label, rule, items: [] };
    group.items.push({ label: describe?.(action) ?? describeAim(state, action), action });
    groups.set(label, group);
  }
  return [...groups.values()];
}
