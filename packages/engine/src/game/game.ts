import { compiled } from "../rules/bind.ts";
import { type GameSetup, setupSchema } from "../setup/setup.ts";
import { knowingTraits } from "../state/known-traits.ts";
import { parseData } from "../state/schema-parts.ts";
import type { Game, GameOptions } from "./api.ts";
import type { Table } from "./frames.ts";
import { checkDice, GameInProgress } from "./game-in-progress.ts";
import { type LoadOptions, readSave } from "./saves/read.ts";
import { facesToKeep, openingOf } from "./timeline.ts";

export type { ForkOptions, Game, GameOptions, Outcome, Seat, SeatView } from "./api.ts";
export { forkOf } from "./game-in-progress.ts";

/**
 * Sets up a game and plays it as far as the first decision.
 *
 * @throws {@link InputError} for a faulty setup, naming the place in it.
 * @example
 * ```ts
 * import { createGame, explain } from "coffin-canyon";
 *
 * const game = createGame({
 *   models: {
 *     raider: { side: "a", card: "Q3 Brutal Blow", at: [10, 10] },
 *     ranger: { side: "b", card: "Q4 D1", at: [11, 10] },
 *   },
 * });
 * game.apply({ type: "activate", model: "raider" });
 * const outcome = game.apply({ type: "attack", target: "ranger", dice: [4, 5, 2] });
 * console.log(outcome.ok ? outcome.events.flatMap(explain).join("\n") : outcome.reason.message);
 * ```
 */
export function createGame(setup: GameSetup, { seed = 0, dice, rules }: GameOptions = {}): Game {
  checkDice({ seed, dice });
  const table: Table = { rules: compiled(rules), dice: dice ?? null };
  const checked = knowingTraits(table.rules, () => parseData(setupSchema, setup, "bad-setup"));
  const opening = openingOf(table, checked, seed);
  const origin = { setup: checked, seed, drawn: facesToKeep(table, opening) };
  return new GameInProgress(table, { origin, moves: [], events: opening.events, frame: opening.frame });
}

/**
 * Opens a saved game under the numbers, tables and rulings that it was played with.
 *
 * @throws {@link InputError} with the code `damaged-save`, `newer-save` or `not-a-save`.
 * @example
 * ```ts
 * import { createGame, loadGame } from "coffin-canyon";
 *
 * const game = createGame({ models: { rat: { side: "a", card: "Q2" }, cat: { side: "b", card: "Q3" } } }, { seed: 7 });
 * game.apply({ type: "activate", model: "rat" });
 * console.log(loadGame(game.save()).state.active);
 * ```
 */
export function loadGame(save: string, options: LoadOptions = {}): Game {
  checkDice(options);
  const { record, rules, isManual } = readSave(save, options);
  return new GameInProgress({ rules, dice: isManual ? "manual" : (options.dice ?? null) }, record);
}
