import { newPiece } from "../board/ground.ts";
import type { Card } from "../cards/card.ts";
import { checkCard } from "../cards/read-notation.ts";
import { type Rect, rectShape } from "../geometry/shapes.ts";
import type { CompiledRules } from "../rules/types.ts";
import { bareState, newSide } from "../setup/bare-state.ts";
import { atPath } from "../state/schema-parts.ts";
import { cloneState, type Model, newModel, type State } from "../state/state.ts";
import { MIDDLE, staged } from "./scene.ts";

/** The attackers, not yet placed, and then their target in the middle of an open board. */
export function stageDuel(cards: readonly Card[], other: Card, hasCover: boolean, rules: CompiledRules): State {
  const { base, depth } = rules.numbers.board;
  const board: Rect = [0, 0, 2 * MIDDLE, 2 * MIDDLE];
  const modelOf = (id: string, side: string, card: Card): Model =>
    newModel(
      id,
      side,
      atPath(["models", id, "card"], () => checkCard(card, rules)),
      base,
    );
  const models: Model[] = [
    ...cards.map((card, index) => modelOf(index ? `attacker ${index + 1}` : "attacker", "a", card)),
    { ...modelOf("target", "b", other), at: [MIDDLE, MIDDLE] },
  ];
  const sides = ["a", "b"].map((id) => newSide({ id, edge: "north" }, models, board, depth));
  const state = bareState(board, sides, models);
  if (hasCover)
    state.terrain.push(newPiece("cover", "cover", ["cover"], rectShape([MIDDLE - 0.1, MIDDLE - 0.1, 0.2, 0.2])));
  return staged(cloneState(state));
}
