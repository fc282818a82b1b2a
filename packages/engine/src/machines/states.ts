import { inPlay, type State } from "../state/state.ts";
import type { GameView } from "../state/view.ts";

// This imports no rule code, so that the machines can be loaded without the engine.

/** Where each machine stands. A state is written as its path, such as `shaken.fresh`. */
export interface MachineStates {
  /** One state for each of the machine's two regions. */
  readonly activation: readonly string[];
  /** For each model in play, by id. */
  readonly morale: Readonly<Record<string, string>>;
  /** For each device, by id. */
  readonly thyrburn: Readonly<Record<string, string>>;
}

/**
 * The state of every machine in a game.
 *
 * @example
 * ```ts
 * import { createGame } from "coffin-canyon";
 * import { machineStates } from "coffin-canyon/machines";
 *
 * const game = createGame({ models: { rat: { side: "a", card: "Q2" }, cat: { side: "b", card: "Q3" } } });
 * game.apply({ type: "activate", model: "rat" });
 * console.log(machineStates(game.state).activation);
 * ```
 */
export function machineStates(game: GameView): MachineStates {
  const { activation, models, objectives } = game as State;
  const nerves = models
    .filter(inPlay)
    .map(({ id, morale, recovering }) => [
      id,
      morale === "steady" ? morale : `${morale}.${recovering ? "recovering" : "fresh"}`,
    ]);
  const devices = objectives.filter(({ kind }) => kind === "device" || kind === "dynamo");
  return {
    activation: [`phase.${activation.phase}`, `input.${activation.waiting ? "waiting" : "free"}`],
    morale: Object.fromEntries(nerves),
    thyrburn: Object.fromEntries(devices.map(({ id, burn }) => [id, burn])),
  };
}
