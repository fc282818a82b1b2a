import type { Action, Game, Refusal } from "coffin-canyon";
import { modelOf } from "../game/names.ts";
import { attempt, type Step } from "../session/session.ts";
import { answer, idleAnswer, peek } from "./look-ahead.ts";

/** Whether the pending question only confirms the action, as "Is it in range?" does: a No would call it off. */
function onlyConfirms(game: Game): boolean {
  if (game.choice?.kind !== "question") return false;
  return peek(game, [answer("no")], (events) => events.some(({ type }) => type === "called-off")) ?? false;
}

/** What a model may still do once its Actions are spent is too rare to wait for. The activation can be reopened. */
function isOver(game: Game): boolean {
  const { active, activation } = game.state;
  if (!active || game.choice) return false;
  const afterthoughts = activation.actionsLeft === 0 ? ["end", "reveal", "continue-move"] : ["end"];
  return game.actions().every(({ type }) => afterthoughts.includes(type));
}

/** Whoever declares an action has said that it can be done, and is asked nothing that cannot matter. */
function answerTheObvious(game: Game, known: (game: Game) => Action | undefined = () => undefined): void {
  for (;;) {
    const next =
      known(game) ?? (onlyConfirms(game) ? answer("yes") : idleAnswer(game)) ?? (isOver(game) && { type: "end" });
    if (!next || !game.apply(next).ok) return;
  }
}

function endFirst(game: Game, { type }: Action): Refusal | null {
  const needsRest = ["activate", "withdraw"].includes(type);
  return needsRest && game.state.active && !game.choice ? attempt(game, { type: "end" }) : null;
}

/** Actions at a real table, and all that then goes without saying. */
export function declare(...actions: readonly Action[]): Step {
  return (game) => {
    const from = game.history.length;
    const refusal = (actions[0] && endFirst(game, actions[0])) || attempt(game, ...actions);
    if (!refusal) answerTheObvious(game);
    else if (game.history.length > from) game.undo();
    return refusal;
  };
}

/** A Move that ends on open ground and touches no model, which answers the questions about both. */
export function moveInTheOpen(action: Action): Step {
  return (game) => {
    const from = game.events.length;
    const left = modelOf(game.state, game.state.active?.model)?.inside ?? [];
    let terrainAsked = 0;
    function known({ choice, events }: Game): Action | undefined {
      const hasMoved = events.slice(from).some(({ type }) => type === "moved" || type === "attack");
      if (choice?.kind !== "select" || hasMoved) return undefined;
      // First the terrain that it passes through, which is only what it stood in, and then the terrain that it ends in.
      if (choice.rule === "movement") return { type: "choose", options: terrainAsked++ === 0 ? left : [] };
      return choice.rule === "engagement" ? { type: "choose", options: [] } : undefined;
    }
    const refusal = attempt(game, action);
    if (!refusal) answerTheObvious(game, known);
    return refusal;
  };
}
