import { expect, test } from "vitest";
import { attackOdds, attackOddsBy } from "../odds/attack-odds.ts";
import { everyFace, lossesOf } from "../odds/test-support/enumerate.ts";
import { randomDescription, rulesWith } from "../test-support/descriptions.ts";
import { chance } from "../test-support/random-games.ts";

const PAIRS = Number(process.env.COFFIN_CANYON_PAIRS ?? 60);
const IN_AN_ATTACK =
  "attacks targeted hits misses is-hit deals-damage after-attack would-take-damage takes-damage".split(" ");

test("a save on 5+ is not taken for a Success on 4+", () => {
  const ward = { when: "would-take-damage", effects: [{ do: "prevent", amount: 1, save: { dice: 1, atLeast: 5 } }] };
  // One die hits half the time, and the save fails on 1 to 4.
  expect(lossesOf(attackOdds("Q1", "Q3 Ward", { rules: rulesWith({ Ward: ward }) }))).toEqual({ 0: "2/3", 1: "1/3" });
});

test("a re-roll of 1s tells them from other failures", () => {
  const rules = rulesWith({ Keen: { when: "always", effects: [{ do: "reroll", rolls: "attack", dice: "ones" }] } });
  // 1/2 + 1/6 × 1/2.
  expect(lossesOf(attackOdds("Q1 Keen", "Q3", { rules }))).toEqual({ 0: "5/12", 1: "7/12" });
});

test(`the odds of ${PAIRS} pairs of random descriptions are those of trying every face`, { timeout: 0 }, () => {
  let compared = 0;
  for (let seed = 0; seed < PAIRS; seed++) {
    const random = chance(`odds ${seed}`);
    const told = { One: randomDescription(random, IN_AN_ATTACK), Two: randomDescription(random, IN_AN_ATTACK) };
    const duel = [
      `Q${1 + random.below(2)} R12 One, Two`,
      "Q2 R12 One, Two",
      { rules: rulesWith(told), ranged: random.sometimes(2) },
    ] as const;
    let tries = 0;
    const fewEnough = (play, count, sides) => {
      tries += sides ** count;
      if (tries > 6000) throw new RangeError("Too many to try.");
      return everyFace(play, count, sides);
    };
    try {
      const counted = attackOddsBy(fewEnough, ...duel);
      expect(attackOdds(...duel), JSON.stringify(told)).toEqual(counted);
      compared++;
    } catch (error) {
      if (error.message !== "Too many to try.") throw error;
    }
  }
  expect(compared).toBeGreaterThan(PAIRS / 2);
});
