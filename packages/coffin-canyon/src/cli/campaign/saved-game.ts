import { type BattleEntry, battleFromGame } from "@coffin-canyon/campaign";
import { loadGame } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { readTextFile } from "@coffin-canyon/rulebook/node";

/** The battle that a saved game ended in. */
export async function battleFromSave(
  file: string,
  territory: string,
  factions: Record<string, string>,
): Promise<BattleEntry> {
  const text = await readTextFile(file);
  try {
    return battleFromGame(loadGame(text).result, territory, factions);
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.code, error.reason, { ...error.place, file }) : error;
  }
}
