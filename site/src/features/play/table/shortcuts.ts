import type { Action, Game } from "coffin-canyon";
import { attempt, type Step } from "../session.ts";

/** Whether the pending question only confirms the action, as "Is it in range?" does: a No would call it off. */
function onlyConfirms(game: Game): boolean {
  if (game.choice?.kind !== "question") return false;
  const outcome = game.apply({ type: "choose", option: "no" });
  if (!outcome.ok) return false;
  game.undo();
  return outcome.events[0]?.type === "called-off";
}

/** An action at a real table. Whoever declares it has said that it can be done, and is not asked again. */
export function declare(action: Action): Step {
  return (game) => {
    const refusal = attempt(game, action);
    while (!refusal && onlyConfirms(game)) game.apply({ type: "choose", option: "yes" });
    return refusal;
  };
}

/** A Move that touches no model and no terrain, which answers the questions about both. */
export function moveInTheOpen(action: Action): Step {
  return (game) => {
    const from = game.events.length;
    const refusal = declare(action)(game);
    const isAboutTheMove = (): boolean =>
      game.choice?.kind === "select" &&
      ["engagement", "movement"].includes(game.choice.rule) &&
      game.events.slice(from).every(({ type }) => type !== "moved" && type !== "attack");
    while (!refusal && isAboutTheMove() && game.apply({ type: "choose", options: [] }).ok);
    return refusal;
  };
}
