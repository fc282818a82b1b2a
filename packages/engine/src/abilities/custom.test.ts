import { describe, expect, test } from "vitest";
import { randomBot } from "../bots/bot.ts";
import { createGame, loadGame } from "../game/game.ts";
import { createRules } from "../rules/rules.ts";
import { simulate } from "../simulation/simulate.ts";
import { randomDescription } from "../test-support/descriptions.ts";
import { chance } from "../test-support/random-games.ts";
import { checkedDescription } from "./check-description.ts";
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

describe("a limit in the text", () => {
  test.each([
    ["Once per game", 1],
    ["Once a battle", 1],
    ["Twice per game", 2],
    ["Three times each round", 3],
    ["2 uses per game", 2],
    ["2/game", 2],
    ["The first time that it hits each round", 1],
    ["Whenever it hits", 4],
  ])("holds a hook: %s", (words, times) => {
    const uses = [];
    const activationStart = (_, { spend }) => void uses.push(spend(), spend(), spend(), spend());
    duel({ text: `${words}, it hurts.`, activationStart });
    expect(uses.filter(Boolean)).toHaveLength(times);
  });

  test("holds an Action, which has taken its use before it runs", () => {
    const perform = (model, { spend, damage }) => spend() && damage(model, 1);
    const { game } = duel({ text: "Twice per game, hurt an enemy.", action: { target: "enemy", perform } });
    const use = { type: "use", ability: "knack", target: "elk" };
    const END = { type: "end" };
    for (const action of [use, use, END, { type: "activate", model: "elk" }, END]) game.apply(action);
    while (game.state.active?.model !== "ox") game.apply(game.actions().findLast(({ type }) => type !== "move"));
    expect([game.state.models[1].quality, game.apply(use).reason.code]).toEqual([2, "already-used"]);
  });
});

describe("a hook has the verbs of a description", () => {
  const STRIKE = { type: "attack", target: "elk", dice: [4] };

  test("such as a push", () => {
    const { game } = duel({ hit: (_, { perform }) => perform([{ do: "push", who: "target", inches: 2 }]) });
    game.apply(STRIKE);
    expect(game.state.models[1].at).toEqual([13, 10]);
  });

  test("such as a lasting effect on the model that it names, which a save keeps", () => {
    const gives = [{ when: "always", effects: [{ do: "modify", stat: "damage-taken", amount: 1 }] }];
    const curse = { do: "grant", who: "that", gives, lasts: { until: "round" } };
    const { game, abilities } = duel({
      action: { target: "enemy", perform: (elk, { perform }) => perform([curse], elk) },
    });
    game.apply({ type: "use", ability: "knack", target: "elk" });
    const loaded = loadGame(game.save(), { abilities });
    loaded.apply(STRIKE);
    expect(loaded.state.models[1].quality).toBe(4 - 1 - 1);
  });

  test("and does not set itself off", () => {
    const { game } = duel({ hit: (_, { perform }) => perform([{ do: "attack", who: "target", kind: "melee" }]) });
    expect(game.apply({ ...STRIKE, dice: [4, 4] }).ok).toBe(true);
    expect(game.state.models[1].quality).toBe(4 - 2);
  });

  test.each([
    ["hit", { do: "prevent", amount: 1 }, /Knack: Damage can be prevented only when/],
    ["hit", { do: "damage", who: "that", amount: 1 }, /It is not clear which model/],
    ["hit", { do: "if", conditions: [{ if: "attack", is: "charge" }], effects: [] }, /only a description can ask/],
    ["dice", { do: "damage", amount: 1 }, /cannot call perform/],
  ])("and is told when %s cannot do %j", (hook, deed, message) => {
    const { game } = duel({ [hook]: (_, { perform }) => perform([deed]) });
    expect(() => game.apply(STRIKE)).toThrow(message);
  });
});

describe("a description", () => {
  const onHit = (deed, more) => ({ clauses: [{ when: "hits", effects: [deed], ...more }] });
  const STING = { do: "damage", who: "target", amount: 1 };

  test("plays, and a save opens without it", () => {
    const loaded = loadGame(duel({ description: onHit(STING) }).game.save());
    loaded.apply({ type: "attack", target: "elk", dice: [4] });
    expect(loaded.state.models[1].quality).toBe(4 - 1 - 1);
  });

  test.each([
    [{ description: onHit({ ...STING, do: "damge" }) }, /Knack: "do" cannot be "damge". Did you mean damage\?/],
    [{ description: onHit({ ...STING, who: "enemy" }) }, /"who" cannot be "enemy". It is one of self, attacker/],
    [{ description: onHit(STING, { limt: { times: 1, per: "game" } }) }, /no key "limt". Did you mean limit/],
    [{ description: onHit({ do: "damage", who: "target" }) }, /lacks something/],
    [{ description: { clauses: [{ when: "round-end", effects: [STING] }] } }, /There is no target at that moment/],
    [{ description: onHit(STING), hit: () => {} }, /a description or hooks, and not both/],
    [{ actions: { target: "self", perform: () => {} } }, /no hook "actions". Did you mean action/],
    [{ timing: "Main Action" }, /timing is one of passive, main-action/],
  ])("or a setting that is wrong is named: %j", (spec, message) => {
    expect(() => duel(spec)).toThrow(message);
  });

  test("may use every word that the rulebook's and random ones do", () => {
    const random = Array.from({ length: 300 }, (_, seed) => randomDescription(chance(`words ${seed}`)));
    const builtIn = Object.values(createRules().data.entries).flatMap(({ description }) => description ?? []);
    for (const description of [...builtIn, ...random])
      expect(checkedDescription("Knack", description)).toEqual(description);
  });
});
