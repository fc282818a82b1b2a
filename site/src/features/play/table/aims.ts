import type { Action, Game, ModelView } from "coffin-canyon";
import { type ActionGroup, aimOf, groupActions } from "../game/action-groups.ts";
import { modelOf } from "../game/names.ts";

/** The active model's actions, arranged for the tracker. */
export interface Aims {
  readonly moves: readonly Action[];
  readonly groups: readonly ActionGroup[];
  /** The group whose targets are offered on the models' lines. */
  readonly armed: ActionGroup | undefined;
}

const isMove = ({ type }: Action): boolean => type === "move" || type === "continue-move";

/** Unless another is asked for, the likeliest attack is armed: a fight in contact, and otherwise a shot. */
export function aimsOf(game: Game, active: ModelView | undefined, asked: string | undefined): Aims {
  const { state, rules, choice } = game;
  const actions = active && !choice ? game.actions() : [];
  const groups = groupActions(
    state,
    rules,
    actions.filter((action) => !isMove(action)),
  );
  const isEngaged = active?.contacts.some((id) => modelOf(state, id)?.side !== active.side);
  const byRule = (rule: string): ActionGroup | undefined => groups.find((group) => group.rule === rule);
  const armed =
    groups.find(({ label }) => label === asked) ??
    ((!isEngaged && byRule("ranged-attacks")) || byRule("melee-attacks"));
  return { moves: actions.filter(isMove), groups, armed };
}

export function aimedAt({ armed }: Aims, id: string): Action | undefined {
  return armed?.items.find(({ action }) => aimOf(action) === id)?.action;
}
