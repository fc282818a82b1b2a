import { loadGame } from "coffin-canyon";
import { type BattleSide, battleFromGame } from "coffin-canyon/campaign";

/** How each side did in a saved game. It stands apart so that the engine loads only when it is needed. */
export function sidesOfSavedGame(text: string): readonly BattleSide[] {
  return battleFromGame(loadGame(text).result, "").sides;
}
