import fc from "fast-check";
import { expect, test } from "vitest";
import { chance, randomGame } from "../test-support/random-games.ts";
import { createGame, loadGame } from "./game.ts";

const GAMES = Number(process.env.COFFIN_CANYON_GAMES ?? 150);
const SEED = Number(process.env.COFFIN_CANYON_SEED ?? 1);
/** Games that found a fault: a descent judged by another ledge of the same height, and a given clause in a save. */
const ONCE_FAULTY = [[2062078237], [1568581928]];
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

function playOut(seed) {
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
  expect(JSON.parse(twin.save()).game).toEqual(JSON.parse(game.save()).game);
  expect(twin.save() === game.save()).toBe(true);
}

test(`${GAMES} random games, half with random descriptions, end lawfully, and a twin that is saved and loaded at every step ends the same`, {
  timeout: 0,
}, () => {
  fc.assert(fc.property(fc.noBias(fc.nat()), playOut), {
    seed: SEED,
    examples: ONCE_FAULTY,
    numRuns: GAMES,
    endOnFailure: true,
  });
});
