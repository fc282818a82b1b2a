import { formatCard, type GameResult } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { BattleEntry } from "./types.ts";

/**
 * A finished game's result as a ledger entry, with each side's Victory Points, crystals and dead.
 * `factions` maps a side's id to the faction that it played for. A side that it leaves out goes by its own name.
 *
 * @example
 * ```ts
 * import { createGame } from "coffin-canyon";
 * import { battleFromGame } from "coffin-canyon/campaign";
 *
 * const game = createGame({ models: { ranger: { side: "a", card: "Q3" }, rider: { side: "b", card: "Q3" } } });
 * game.apply({ type: "withdraw", side: "b" });
 * console.log(battleFromGame(game.result, "Tin Gulch", { a: "Monster Rangers", b: "Shine Riders" }));
 * ```
 */
export function battleFromGame(
  result: GameResult | null | undefined,
  territory: string,
  factions: Readonly<Record<string, string>> = {},
): BattleEntry {
  if (!result) throw new InputError("unfinished-game", "The game is not finished, so it has no result yet.");
  const ids = result.sides.map(({ id }) => id);
  const stray = Object.keys(factions).find((id) => !ids.includes(id));
  if (stray) throw new InputError("unknown-name", `The game has no side "${stray}". Its sides are ${ids.join(", ")}.`);
  const names = new Map(Object.entries(factions));
  return {
    type: "battle",
    territory,
    sides: result.sides.map(({ id, name, victoryPoints, crystals, lost }) => ({
      faction: names.get(id) ?? name,
      // A scenario may take points away, but a defeat costs no credits.
      victoryPoints: Math.max(0, victoryPoints),
      crystals,
      lost: lost.map((card) => ({
        name: card.name ?? formatCard(card),
        ...(card.cost === undefined ? {} : { cost: card.cost }),
      })),
    })),
  };
}
