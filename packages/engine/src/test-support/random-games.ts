import { abilityIds, traitIds, unitTypeIds } from "@coffin-canyon/definitions/ids";
import { randomBelow, seedRandom } from "@coffin-canyon/dice";
import { FLAGS, HERO_BENEFITS } from "../cards/schema.ts";
import { createRules } from "../rules/rules.ts";
import { randomDescription, rulesWith } from "./descriptions.ts";

export function chance(seed) {
  const state = seedRandom(seed);
  const below = (bound) => randomBelow(state, bound);
  const one = (items) => items[below(items.length)];
  return {
    below,
    one,
    sometimes: (every) => below(every) === 0,
    some: (items, most) => Array.from({ length: below(most + 1) }, () => one(items)),
  };
}

const RULES = [
  createRules(),
  createRules({ rulings: { "leaving-contact": "parting-blow", "natural-six": "any-six", berserk: "free-move" } }),
  createRules({ rulings: { "empty-pool": "fail", choking: "whole-activation", "natural-six": "hit-only" } }),
];

function randomCard({ below, one, some, sometimes }, invented) {
  const effect = () =>
    one([
      { damage: 1, radius: 3, affects: "all" },
      { restore: 2 },
      { morale: "test", radius: 4 },
      { addTrait: one(traitIds), radius: 1 },
      { condition: "pinned" },
    ]);
  return {
    quality: 1 + below(6),
    defense: below(2),
    move: 2 + below(6),
    range: sometimes(2) ? 8 : null,
    types: some(unitTypeIds, 2),
    abilities: [...some(abilityIds, 10), ...(invented.length > 0 ? some(invented, 4) : [])].map((id) => ({ id })),
    flags: some(FLAGS, 2),
    heroBenefit: one(HERO_BENEFITS),
    base: one([1, 1, 1, 0.5, 2]),
    ritual: { successes: below(3), effect: effect() },
    ...(sometimes(5) && { thresholds: [{ name: "Wounded", at: 2, dice: -1, effect: effect() }] }),
    ...(sometimes(5) && { criticals: [{ name: "Maul", damage: 1, effect: effect() }] }),
    ...(sometimes(5) && { leaves: one(traitIds) }),
  };
}

/** A small, crowded game, so that abilities and terrain meet often. */
export function randomGame(seed, withDescriptions = false) {
  const random = chance(`setup ${seed}`);
  const { below, one, some, sometimes } = random;
  // Drawn apart, so that a seed that once found a fault keeps its board and its sides.
  const inventor = chance(`descriptions ${seed}`);
  const invented = withDescriptions ? ["one", "two", "three", "four"] : [];
  const told = Object.fromEntries(invented.map((id) => [id, randomDescription(inventor)]));
  const sides = sometimes(5) ? ["a", "b", "c"] : ["a", "b"];
  const models = Array.from({ length: sides.length + below(3) }, (_, index) => [
    `m${index}`,
    {
      side: index >= sides.length && sometimes(8) ? "neutral" : sides[index % sides.length],
      card: randomCard(random, invented),
    },
  ]);
  const terrain = Array.from({ length: below(4) }, (_, index) => {
    const [x, y] = [below(9), 3 + below(4)];
    return {
      id: `t${index}`,
      is: [one(traitIds), ...some(["cover", "difficult", "solid", "impassable", ...traitIds], 2)],
      ...(sometimes(2)
        ? { rect: [x, y, 1 + below(4), 2] }
        : {
            polygon: [
              [x, y],
              [x + 4, y + 1],
              [x + 1, y + 3],
            ],
          }),
      ...(sometimes(4) && { height: 1 + below(4), climb: one([undefined, "action", "impossible"]) }),
      ...(sometimes(4) && { quality: 2, spreads: 2 }),
    };
  });
  const setup = {
    board: sometimes(6) ? "table" : [12, 12],
    sides: sides.map((id, index) => ({ id, spareParts: 1, zone: [0, index === 1 ? 7 : 0, 12, 5] })),
    models: Object.fromEntries(models),
    terrain,
    objectives: [
      { id: "engine", kind: "device", at: [6, 6] },
      { id: "shard", kind: "crystal", at: [4, 6] },
      ...(sometimes(2) ? [{ id: "crate", kind: "cargo", at: [8, 5], carrierMove: -1, successes: 1 }] : []),
    ],
    deployment: sometimes(6) ? "choose" : "auto",
    victory: { rounds: 2, scoring: [{ for: "control", points: 1 }] },
    options: {
      cascade: sometimes(2),
      extraction: true,
      captureAt: sometimes(3) ? 2 : undefined,
      moraleTriggers: some(["burning", "haunted", "leader-lost", "fallout"], 2),
    },
  };
  const plain = one(RULES);
  const rules = withDescriptions ? rulesWith(told, { rulings: plain.rulings }) : plain;
  return { setup, options: { seed, rules, dice: sometimes(8) ? "manual" : undefined } };
}
