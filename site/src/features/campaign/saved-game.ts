import { loadGame } from "coffin-canyon";
import { type BattleSide, battleFromGame } from "coffin-canyon/campaign";

const withoutNumber = (name: string): string => name.replace(/ \d+$/, "");

/** How each side did in a saved game. It stands apart so that the engine loads only when it is needed. */
export function sidesOfSavedGame(text: string): readonly BattleSide[] {
  const { result, state } = loadGame(text);
  // A game numbers the models of one unit, and the ledger replaces the unit.
  function unitOf(name: string): string {
    const alike = state.models.filter((model) => withoutNumber(model.name) === withoutNumber(name));
    return alike.length > 1 ? withoutNumber(name) : name;
  }
  return battleFromGame(result, "").sides.map((side) => ({
    ...side,
    lost: side.lost?.map((unit) => ({ ...unit, name: unitOf(unit.name) })),
  }));
}
