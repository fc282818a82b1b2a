import fc from "fast-check";
import { test } from "vitest";
import { playOut } from "../test-support/play-out.ts";

const GAMES = Number(process.env.COFFIN_CANYON_GAMES ?? 150);
const SEED = Number(process.env.COFFIN_CANYON_SEED ?? 1);
/**
 * Games that found a fault: a descent judged by another ledge of the same height, a given clause in a save, and a use
 * listed at a real table for a target that has no friend to be near.
 */
const ONCE_FAULTY = [[2062078237], [1568581928], [2748]];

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
