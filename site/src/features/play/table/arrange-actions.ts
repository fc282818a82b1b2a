import type { Action, GameView } from "coffin-canyon";
import { type ActionGroup, aimOf, groupActions } from "../game/action-groups.ts";
import { modelOf } from "../game/names.ts";

interface Arrangement {
  /** The Move, where it could be one that touches nothing. */
  readonly openMove: Action | undefined;
  readonly groups: readonly ActionGroup[];
}

/** At a real table every enemy is listed as a target, so those known to be in contact get a button of their own. */
function contactsFirst(group: ActionGroup, contacts: readonly string[]): ActionGroup[] {
  const touched = group.items.filter(({ action }) => contacts.includes(aimOf(action) ?? ""));
  if (touched.length === 0) return [group];
  const others = group.items.filter((item) => !touched.includes(item));
  return [
    { ...group, items: touched },
    { ...group, label: `${group.label} another`, items: others },
  ].filter(({ items }) => items.length > 0);
}

/** The active model's actions, with the likeliest a single tap away and Moves always first. */
export function arrangeActions(state: GameView, actions: readonly Action[]): Arrangement {
  const { inside = [], contacts = [] } = modelOf(state, state.active?.model) ?? {};
  const openMove = inside.length === 0 ? actions.find(({ type }) => type === "move") : undefined;
  const otherMove = state.terrain.length > 0 ? "Move to a model or terrain" : "Move into contact";
  const groups = groupActions(state, actions)
    .flatMap((group) => {
      if (group.rule === "melee-attacks") return contactsFirst(group, contacts);
      return group.items[0]?.action === openMove ? { ...group, label: otherMove } : group;
    })
    .sort((one, other) => Number(other.rule === "movement") - Number(one.rule === "movement"));
  return { openMove, groups };
}
