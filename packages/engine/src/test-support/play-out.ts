import { deepStrictEqual } from "node:assert";
import { createGame, loadGame } from "../game/game.ts";
import { chance, randomGame } from "./random-games.ts";

const MOST_STEPS = 2000;

function faultsIn({ models, board }) {
  const placed = models.filter(({ status, at }) => status === "in-play" && at);
  return [
    ...models
      .filter(({ quality }) => !(Number.isInteger(quality) && quality >= 0 && quality <= 6))
      .map(({ id }) => `${id}: Quality`),
    ...models
      .filter(({ quality, status }) => (quality === 0) !== (status === "removed"))
      .map(({ id }) => `${id}: removal`),
    ...placed
      .filter(({ at }) => !at.every((inches, axis) => inches >= 0 && inches <= board[axis + 2]))
      .map(({ id }) => `${id}: off the board`),
    ...placed.flatMap((one, index) =>
      placed
        .slice(index + 1)
        .filter(
          (other) => Math.hypot(one.at[0] - other.at[0], one.at[1] - other.at[1]) < one.radius + other.radius - 0.021,
        )
        .map((other) => `${one.id} overlaps ${other.id}`),
    ),
  ];
}

/** Plays a random game, with a twin that is saved and loaded at every step, and throws at the first fault. */
export function playOut(seed) {
  const { setup, options } = randomGame(seed, seed % 2 === 0);
  const { one, sometimes } = chance(`play ${seed}`);
  const game = createGame(setup, options);
  let twin = createGame(setup, options);
  for (let steps = 0; !game.result; steps++) {
    if (steps > MOST_STEPS) throw new Error("The game does not end.");
    const actions = game.actions();
    if (actions.length === 0) throw new Error("The game is at a dead end.");
    for (const action of actions) {
      const outcome = game.apply(action);
      if (!outcome.ok) throw new Error(`${JSON.stringify(action)} is listed and refused: ${outcome.reason.message}`);
      game.undo();
    }
    // Moves crowd the list, and it is the other actions that make rules meet.
    const rarer = actions.filter(({ type }) => !/move|end/.test(type));
    const action = one(rarer.length > 0 && !sometimes(3) ? rarer : actions);
    game.apply(action);
    twin = loadGame(twin.save());
    twin.apply(action);
    const faults = faultsIn(game.state);
    if (faults.length > 0) throw new Error(`After ${JSON.stringify(action)}: ${faults.join("; ")}`);
  }
  const [saved, twinSaved] = [game.save(), twin.save()];
  if (saved === twinSaved) return;
  deepStrictEqual(JSON.parse(twinSaved).game, JSON.parse(saved).game);
  throw new Error("The twin's save has its keys in another order.");
}
