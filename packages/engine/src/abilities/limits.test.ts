import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { attackOdds } from "../odds/attack-odds.ts";
import { createRules } from "../rules/rules.ts";
import { passes } from "../test-support/examples.ts";
import { unfollowedTiming } from "./limits.ts";

const bookOf = (text: string) => parseBook([{ file: "house.md", text }]);
const abilityOf = (title, text) => bookOf(`## ${title}\n\n${text}\n`).rules.find(({ kind }) => kind === "ability");
const rulesOf = (text: string) => createRules({ books: [bookOf(text)] });

/** Three hits of 1 damage before abilities: two in one round, and one in the next. */
const threeHits = (title: string, ox: string, elk: string, [first, second, third]: number[]) => `
title: ${title}
models:
  ox:  { side: a, card: "${ox}", at: [10, 10] }
  elk: { side: b, card: "${elk}", at: [11, 10] }
steps:
  - activate: ox
  - { attack: elk, dice: [4], expect: { elk: { quality: ${first} } } }
  - { attack: elk, dice: [4], expect: { elk: { quality: ${second} } } }
  - end: activation
  - activate: elk
  - end: activation
  - activate: ox
  - { attack: elk, dice: [4], expect: { elk: { quality: ${third} } } }
`;

describe("a limit that an editor writes into a plain modifier", () => {
  const oncePerRound = rulesOf("## Brutal Blow — Passive\n\nOnce per round, a melee hit deals +1 damage.\n");
  const oncePerGame = rulesOf("## Brutal Blow — Once Per Game\n\nA melee hit deals +1 damage.\n");
  const thinArmor = rulesOf("## Armored(X) — Passive\n\nOnce per round, this model takes X less damage.\n");
  passes(threeHits("comes back each round", "Q1 Brutal Blow", "Q6 D0", [4, 3, 1]), oncePerRound);
  passes(threeHits("stays spent for the game", "Q1 Brutal Blow", "Q6 D0", [4, 3, 2]), oncePerGame);
  passes(threeHits("binds a defender too", "Q1", "Q6 D0 Armored(1)", [6, 5, 5]), thinArmor);

  test("reaches the odds", () => {
    // One die does 1 damage an attack at most, and Brutal Blow adds its 1 only once.
    const { damage } = attackOdds("Q1 Brutal Blow", "Q6", { attacks: 2, rules: oncePerGame });
    expect(damage.at(-1)?.value).toBe(1 + 1 + 1);
  });
});

test.each([
  ["Berserk — Main Action", "This model goes wild.", /without an Action/],
  ["Corrode — Once Per Game", "A hit eats metal.", /once per game, but its code applies it every time/],
  ["Disengage — Passive", "This model leaves a fight.", /spends a Move/],
])("%s cannot be followed", (title, text, reason) => {
  expect(unfollowedTiming(abilityOf(title, text))).toMatch(reason);
});

test.each([
  ["Purify(X) — Once Per Game", "This model scours the ground."],
  ["Fast — Passive", "Once per round, this model hurries."],
])("%s can be followed", (title, text) => {
  expect(unfollowedTiming(abilityOf(title, text))).toBeUndefined();
});
