import { abilityIds, unitTypeIds } from "@coffin-canyon/definitions/ids";
import { InputError } from "@coffin-canyon/rulebook/core";
import { describe, expect, it } from "vitest";
import type { Card } from "../cards/card.ts";
import { parseCard } from "../cards/notation.ts";
import { type AttackOddsOptions, attackOdds } from "../odds/attack-odds.ts";
import { PLAYED } from "./bases.ts";
import { compiled } from "./bind.ts";
import { duelRules } from "./duel-rules.ts";

const AMONG_THINGS = Object.fromEntries(
  ["attacker", "target"].flatMap((who) =>
    ["in-tainted", "carrying-crystal", "at-dynamo", "friends"].map((what) => [`${who}-${what}`, true]),
  ),
);
const SITUATIONS: readonly AttackOddsOptions[] = [
  { charge: true },
  { ranged: true, cover: true, given: { distance: 2, round: 3, ...AMONG_THINGS } },
  { given: { "attacker-pinned": true, "target-shaken": true } },
];

function answer(attacker: Card | string, target: Card | string, options: AttackOddsOptions): unknown {
  try {
    return attackOdds(attacker, target, options);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function expectAlike(attacker: Card | string, target: Card | string, options: AttackOddsOptions): void {
  expect(answer(attacker, target, options)).toEqual(answer(attacker, target, { ...options, rules: compiled() }));
}

describe("the rules that odds between cards load", () => {
  it.each([...abilityIds, ...unitTypeIds])("give %s the odds and the errors of the whole rules", (id) => {
    for (const situation of SITUATIONS) {
      expectAlike(`Q2 R12 ${id}`, `Q2 R12 ${id}`, situation);
      expectAlike(`Q2 R12 ${id}`, `Q2 R12 ${id}`, { ...situation, use: [id, `target:${id}`] });
    }
    expectAlike(`Q2 ${id}(1.5)`, "Q2", {});
  });

  it.each(["Quick Step", "Get It Done"])("decline what a Lucky Break's %s offers, as the whole rules do", (option) => {
    expectAlike("Q1", "Q3", { attacks: 2, use: [`Lucky Break/${option}`], given: AMONG_THINGS });
  });

  it("play a card's own Ritual", () => {
    const mystic: Card = { ...parseCard("Q2 Mystic, Haunted Engine"), ritual: { effect: { radius: 3, damage: 2 } } };
    const options = { use: ["Ritual"], given: AMONG_THINGS };
    expect(attackOdds(mystic, "Q2", options).removed.exact).toBe("1/1");
    expectAlike(mystic, "Q4", options);
  });

  it("know every rule that is played by its name", () => {
    const keys = [...Object.keys(PLAYED), ...abilityIds];
    expect(keys.map(duelRules().nameOf)).toEqual(keys.map(compiled().nameOf));
  });
});
