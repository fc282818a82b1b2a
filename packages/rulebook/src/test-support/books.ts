import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readShelf } from "../node/index.ts";

const RULES_SOURCE = fileURLToPath(new URL("../../../../rules-source", import.meta.url));
export const [{ sources }] = await readShelf(RULES_SOURCE);

const shared = process.env.COFFIN_CANYON_SHARED;
const original = (name) => (shared ? readFileSync(join(shared, "corpus/rulebooks", name), "utf8") : "");
/** The authors' own texts, or "" where they are not at hand. */
export const authorsText = original("coffin-canyon.txt");
export const graveCoffinsText = original("grave-coffins.txt");

/** A small invented rulebook, laid out as authors lay out plain text. */
export const PLAIN = `SALT FLATS
HOW TO PLAY
Each player takes two Actions in a turn, and the wind does the rest of the work for both of them.
UNIT TYPES
WHO IS WHO
Every card names a type.
DROVER
Role: Keeps the herd together.
Friends within 5 inches of a Drover may re-roll 1 die.
PILgrim
Role: Walks on.
A Pilgrim never turns back.
SMITH
Role: Mends things.
A Smith repairs 1 damage.
MIXED TYPES
A card may name several.
SPECIAL ABILITIES
A. TRICKS & TRADES
These are learned on the road.
LONG STRIDE — Passive
Once per activation, when nothing stands in its way and the ground under it is flat and dry:
• Add +3 inches to a Move
• Roll –1 die on the next attack that this model makes, whatever the target and whatever the weapon
LASSO(X) — Main Action
Pull a café chair or any other model up to X inches.
DUCK — Reactive
Cancel 1 Success.
LAST WORD — Once Per Game
Deal 2 automatic hits.
THE GROUND
TERRAIN TRAITS
Ground has moods.
BRINY
Role: It stings.
Lose 1 Quality here.
CRUSTED
Role: It cracks.
Suffer 1–2 damage here.
CROSSING GROUND
Walk carefully.
CANYON STATES
The land changes hands.
DRY (Default State)
Nothing grows.
FLOODED (Ferrymen)
Nothing stays put.
CHANGING STATE
Roll 2d6 after a game.
GAME MODES
Pick one.
RAID
• Short
• Loud
SIEGE
• Long
• Quiet
AFTERWARDS
Count the cost.
`;

/** What must not depend on how a text was saved. */
export function definitionsOf(book) {
  const numbers = (quantities) => quantities.map(({ value, unit, max, sides }) => ({ value, unit, max, sides }));
  return [
    ...book.rules
      .filter(({ kind }) => kind !== "section")
      .map(({ key, name, kind, timing, category, limit, takesX, quantities }) => ({
        ...{ key, name, kind, timing, category, limit, takesX },
        numbers: numbers(quantities),
      })),
    ...book.rulings.map(({ id, options, provisional, quantities, tables }) => ({
      ...{ id, provisional, options: options.map((option) => option.id) },
      numbers: numbers(quantities),
      rows: tables.map(({ rows }) => rows.length),
    })),
  ];
}
