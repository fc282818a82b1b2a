import fc from "fast-check";
import { test } from "vitest";
import { playOut } from "../test-support/play-out.ts";

const GAMES = Number(process.env.COFFIN_CANYON_GAMES ?? 150);
const SEED = Number(process.env.COFFIN_CANYON_SEED ?? 1);
/** Games that once found a fault. */
const ONCE_FAULTY = [
  2062078237, // A descent was judged by another ledge of the same height.
  1568581928, // A save with a given clause did not open.
  2748, // A use was listed at a real table for a target with no friend to be near.
  4490, // After a save, a grant within a grant was taken for another of its rule.
  5852, // The same, for the one that gave it.
  5870, // A model that was destroyed as the game began went into reserve.
  6306, // The same, by damage.
].map((seed) => [seed]);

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
