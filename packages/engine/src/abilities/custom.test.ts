import { describe, expect, test } from "vitest";
import { randomBot } from "../bots/bot.ts";
import { createGame, loadGame } from "../game/game.ts";
import { createRules } from "../rules/rules.ts";
import { simulate } from "../simulation/simulate.ts";
import { defineAbility } from "./custom.ts";

function duel(spec, gap = 1) {
  const abilities = [defineAbility({ name: "Knack", text: "It does something.", ...spec })];
  const models = {
    ox: { side: "a", card: "Q1 Knack", at: [10, 10] },
    elk: { side: "b", card: "Q4", at: [10 + gap, 10] },
  };
  const game = createGame({ models }, { rules: createRules({ abilities }) });
  game.apply({ type: "activate", model: "ox" });
  return { game, abilities };
}

describe("a hook that goes wrong is named, and the game is as it was", () => {
  test.each([
    ["gives NaN", { damageDealt: () => Number.NaN }, /Knack: the result of damageDealt must be a whole number.*NaN/],
    ["gives a half", { dice: () => 0.5 }, /the result of dice must be a whole number.*0\.5/],
    ["deals a half", { hit: ({ target }, { damage }) => damage(target, 0.5) }, /damage must be a whole number/],
    ["writes to a model", { hit: ({ target }) => Object.assign(target, { quality: 9 }) }, /may not write to "quality"/],
    ["writes to the game", { hit: (_, { game }) => game.models.pop() }, /may not write/],
  ])("one that %s", (_, spec, message) => {
    const { game, abilities } = duel(spec);
    expect(() => game.apply({ type: "attack", target: "elk", dice: [4] })).toThrow(message);
    expect(loadGame(game.save(), { abilities }).state.models.map(({ quality }) => quality)).toEqual([1, 4]);
  });
});

test("a misspelt hook is refused, with the right name", () => {
  expect(() => duel({ onHit: () => {} })).toThrow(/Knack: there is no hook "onHit".*hit/);
});

test("a hook sees the game as it changes, and each model as one object", () => {
  const seen = [];
  const hit = ({ attacker, target }, { self, damage }) => {
    damage(target, 1);
    seen.push(attacker === self, target.quality);
  };
  duel({ hit }).game.apply({ type: "attack", target: "elk", dice: [4] });
  expect(seen).toEqual([true, 4 - 1 - 1]);
});

test.each([
  [13, true],
  [13.5, false],
])("an Action reaches as far as its text says: %d inches between centres", (gap, ok) => {
  const { game } = duel({ text: 'Curse an enemy within 12".', action: { target: "enemy", perform: () => {} } }, gap);
  expect(game.apply({ type: "use", ability: "knack", target: "elk" }).ok).toBe(ok);
});

test("a simulation counts each hit that a hook was told of", () => {
  let hits = 0;
  const rules = createRules({
    abilities: [defineAbility({ name: "Knack", text: "It counts.", hit: () => void hits++ })],
  });
  const models = { ox: { side: "a", card: "Q3 Knack", at: [10, 10] }, elk: { side: "b", card: "Q6", at: [11, 10] } };
  const { fired } = simulate({ models, victory: { rounds: 2 } }, { games: 10, seed: 1, rules, bots: randomBot });
  expect(hits).toBeGreaterThan(0);
  expect(fired.knack).toBe(hits);
});
