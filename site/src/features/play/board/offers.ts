import type { Action, Choice, GameView, ModelView, Point } from "coffin-canyon";
import { aimOf } from "../game/action-groups.ts";
import { modelOf } from "../game/names.ts";
import { attempt, type Step } from "../session.ts";
import { between, lengthOf, reachedAt } from "./paths.ts";

export interface Suggestion {
  readonly path: readonly Point[];
  readonly action: Action;
}

/** What the engine has listed, arranged for the board. */
export interface Offers {
  /** The model that a tap on the ground would move or place. */
  readonly mover: ModelView | undefined;
  readonly suggestions: readonly Suggestion[];
  /** The length of the longest move on offer. */
  readonly reach: number;
  /** The actions that aim at each model, objective or terrain piece. */
  readonly aimed: ReadonlyMap<string, readonly Action[]>;
}

export const NO_OFFERS: Offers = { mover: undefined, suggestions: [], reach: 0, aimed: new Map() };

/** In inches. */
export const MARKER_RADIUS = 0.45;

/** Whether a tap on its aim plainly asks for this action. An ability is not used without being named. */
export function isDirect({ type }: Action): boolean {
  return ["activate", "attack", "interact", "choose"].includes(type);
}

/** Leaves out each move whose marker would cover another, unless it is the one that reaches something. */
export function withoutNearTwins(state: GameView, actions: readonly Action[]): Action[] {
  const mover = modelOf(state, state.active?.model);
  const kept: { readonly end: Point; readonly reached: string | undefined }[] = [];
  const freeFirst = actions.toSorted((one, other) => Number(one.type === "move") - Number(other.type === "move"));
  return freeFirst.filter((action) => {
    const end = "path" in action && action.path?.at(-1);
    if (!end || !mover) return true;
    const reached = reachedAt(state, mover, end)?.id;
    const isTwin = kept.some(
      (other) => between(other.end, end) < 2 * MARKER_RADIUS && (!reached || reached === other.reached),
    );
    if (!isTwin) kept.push({ end, reached });
    return !isTwin;
  });
}

function offersOfChoice(state: GameView, { kind, model, options, inches = 0 }: Choice): Offers {
  const answer = (option: string): Action => ({ type: "choose", option });
  return {
    mover: kind === "move" || kind === "place" ? modelOf(state, model) : undefined,
    suggestions: options.flatMap(({ id, path }) => (path ? { path, action: answer(id) } : [])),
    reach: inches,
    aimed: new Map(options.map(({ id }) => [id, [answer(id)]])),
  };
}

export function offersOf(state: GameView, choice: Choice | null, actions: readonly Action[]): Offers {
  if (choice) return offersOfChoice(state, choice);
  const mover = modelOf(state, state.active?.model);
  const aimed = new Map<string, Action[]>();
  for (const action of actions) {
    const aim = action.type === "reveal" ? undefined : aimOf(action);
    if (aim) aimed.set(aim, [...(aimed.get(aim) ?? []), action]);
  }
  const suggestions = actions.flatMap((action) =>
    "path" in action && action.path ? { path: action.path, action } : [],
  );
  const from = mover?.at;
  const reach = from ? Math.max(0, ...suggestions.map(({ path }) => lengthOf(from, path))) : 0;
  return { mover, suggestions, reach, aimed };
}

/** A path of the player's own. What is left of an earlier Move is tried before a new Action is spent. */
export function followPath(path: readonly Point[]): Step {
  return (game) => {
    if (game.choice) return attempt(game, { type: "choose", path });
    const listed = new Set(game.actions().map(({ type }) => type));
    if (!listed.has("continue-move")) return attempt(game, { type: "move", path });
    const onward = attempt(game, { type: "continue-move", path });
    return onward && listed.has("move") ? attempt(game, { type: "move", path }) : onward;
  };
}
