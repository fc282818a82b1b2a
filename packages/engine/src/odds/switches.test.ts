import { readAbility } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { atLeast, attackOdds, attackSwitches, createRules, defineAbility } from "../index.ts";

const losses = (...question: Parameters<typeof attackOdds>) =>
  Object.fromEntries(attackOdds(...question).damage.map(({ value, probability }) => [value, probability.exact]));
const idle = (...question: Parameters<typeof attackSwitches>) =>
  Object.fromEntries(
    attackSwitches(...question).notInForce.map(({ name, reason, needs }) => [name, needs[0] ?? reason]),
  );
const offered = (...question: Parameters<typeof attackSwitches>) =>
  attackSwitches(...question).switches.flatMap(({ id, rules }) => (rules.length > 0 ? [id] : []));

// Each die is a Success on a coin toss, and against Defense 0 each Success is 1 damage.
const ONE_DIE = { 0: "1/2", 1: "1/2" };
const TWO_DICE = { 0: "1/4", 1: "1/2", 2: "1/4" };
const ONE_DIE_PLUS_ONE = { 0: "1/2", 2: "1/2" };
// Two dice against Defense 1 need both Successes.
const AGAINST_ONE = { 0: "3/4", 1: "1/4" };
const ranged = true;

describe("a switch changes the odds", () => {
  test.each([
    ["Q1 R12 Aim", "Q6", { ranged, use: ["aim"] }, TWO_DICE],
    ["Q1 R12 Aim", "Q6", { ranged, use: ["Aim"], given: { "attacker-moved": true } }, ONE_DIE],
    ["Q1 R12 Deadeye", "Q6", { ranged, use: ["Deadeye"] }, { 0: "1/4", 1: "3/4" }],
    ["Q1 Impact(2)", "Q6", { charge: true }, { 2: "1/2", 3: "1/2" }],
    ["Q1 Impact(2), Immobile", "Q6", { charge: true }, ONE_DIE],
    ["Q1 Backstab", "Q6", { given: { "target-enemies": 1 } }, ONE_DIE_PLUS_ONE],
    ["Q2 Furious", "Q6", { use: ["Furious"], given: { "attacker-wounds": 1 } }, TWO_DICE],
    ["Q1 Vengeful", "Q6", { use: ["Vengeful"] }, TWO_DICE],
    ["Q2", "Q6 Shield Wall", { given: { "target-friends-with-shield-wall": 1 } }, AGAINST_ONE],
    ["Q2", "Q6 Shield Wall", { given: { "target-friends": 1 } }, TWO_DICE],
    ["Q2 R12", "Q6 Take Cover", { ranged, use: ["Take Cover"] }, AGAINST_ONE],
    ["Q2 R12", "Q6", { ranged, cover: true, given: { distance: 0.5 } }, AGAINST_ONE],
    ["Q2 R12", "Q6", { ranged, cover: true, given: { "target-exposed": true } }, TWO_DICE],
    ["Q2 R12", "Q6", { ranged, given: { "attacker-enemies": 1 } }, ONE_DIE],
    ["Q2", "Q6", { given: { "attacker-shaken": true } }, ONE_DIE],
    ["Q2", "Q6 Dodge", { given: { "target-shaken": true } }, TWO_DICE],
    ["Q2", "Q3", { given: { "target-wounds": 2 } }, { 0: "1/4", 1: "3/4" }],
    ["Q1 First Strike", "Q6", { given: { "first-melee": true } }, TWO_DICE],
    ["Q1 Ambush", "Q6", { given: { "attacker-revealed": true } }, TWO_DICE],
    ["Q1 R12 Suppress", "Q6", { ranged, use: ["Suppress"] }, ONE_DIE],
    // Two or three Successes have one to spare, which becomes 1 more damage.
    ["Q3 Press the Advantage", "Q6", { use: ["Press the Advantage"] }, { 0: "1/8", 1: "3/8", 3: "3/8", 4: "1/8" }],
    ["Q1", "Q6", { also: ["Q1"] }, TWO_DICE],
    ["Q1", "Q6", { also: ["Q1"], ranged, attacks: 2 }, { 0: "1/16", 1: "1/4", 2: "3/8", 3: "1/4", 4: "1/16" }],
    // The further attacker is the ally in contact: 0 or 2, and then 0 or 1.
    ["Q1 Backstab", "Q6", { also: ["Q1"] }, { 0: "1/4", 1: "1/4", 2: "1/4", 3: "1/4" }],
  ])("%s on %s with %j", (attacker, target, options, expected) => {
    expect(losses(attacker, target, options)).toEqual(expected);
  });

  test("a Charge at Terror takes its test", () => {
    // Two dice fail it one time in four, which leaves one die: no damage is 3/4 × 1/4 + 1/4 × 1/2.
    expect(losses("Q2", "Q6 Terror", { charge: true })[0]).toBe("5/16");
  });

  test("at least N adds up the tail", () => {
    const odds = attackOdds("Q3", "Q6");
    expect([0, 1, 2, 3, 4].map((least) => atLeast(odds, least).exact)).toEqual(["1/1", "7/8", "1/2", "1/8", "0/1"]);
  });

  test.each([
    [{ use: ["Aym"] }, /No card here has "Aym".*Aim/],
    [{ use: ["Lucky Break"] }, /Lucky Break\/Deadeye/],
    [{ given: { "attacker-shakn": true } }, /attacker-shaken/],
    [{ given: { "target-wounds": 3 } }, /target's wounds must be a whole number from 0 to 2/],
    [{ given: { distance: -1 } }, /inches from 0/],
    [{ also: new Array(6).fill("Q1") }, /5 further attackers/],
  ])("%j is refused", (options, message) => {
    expect(() => attackOdds("Q3 Aim", "Q3", options)).toThrow(message);
  });
});

describe("what is not in force is named", () => {
  test("with the switch that would bring it in, or the reason", () => {
    expect(
      idle("Q3 R12 Aim, Backstab, Furious, Impact, Ambush, Poison, Scout, Pierce", "Q6 D1 Shield Wall, Terror"),
    ).toEqual({
      Aim: "It needs a ranged attack.",
      Backstab: "target-enemies",
      Furious: "Furious",
      Impact: "charge",
      Ambush: "attacker-revealed",
      Poison: "What it does as an activation ends is not counted.",
      Scout: "It changes nothing in these odds.",
      "Shield Wall": "target-friends-with-shield-wall",
      Terror: "Terror",
    });
  });

  test("for rules that are code too", () => {
    expect(idle("Q3 Press the Advantage, Berserk, Corrode", "Q6")).toEqual({
      "Press the Advantage": "Press the Advantage",
      Corrode: expect.stringContaining("neither Mechan nor Metal"),
    });
  });

  test("and is not, once it is", () => {
    expect(idle("Q3 R12 Aim", "Q6", { ranged })).toEqual({ Aim: "Aim" });
    expect(idle("Q3 R12 Aim", "Q6", { ranged, use: ["aim"] })).toEqual({});
    expect(offered("Q3", "Q6")).toEqual([]);
  });

  test("every built-in ability on either card counts in the odds, or is named", () => {
    const { data, coded } = createRules();
    const plain = losses("Q3 R12", "Q4 D1 R12");
    for (const [id, { name, kind }] of Object.entries(data.entries)) {
      if (kind === "trait" || !coded.has(id)) continue;
      for (const cards of [
        [`Q3 R12 ${name}`, "Q4 D1 R12"],
        ["Q3 R12", `Q4 D1 R12 ${name}`],
      ]) {
        const counts = JSON.stringify(losses(...cards)) !== JSON.stringify(plain);
        expect(name in idle(...cards), cards.join(" on ")).toBe(!counts);
      }
    }
  }, 60_000);
});

describe("an ability that an editor wrote gets its switches", () => {
  function written(text: string) {
    const { description } = readAbility(text, { name: "Knack", timing: "passive", kind: "ability" });
    return createRules({ abilities: [defineAbility({ name: "Knack", text, description })] });
  }

  test.each([
    ["This model rolls +1 die on attacks against a target within 6 inches.", "distance", 6],
    ["This model rolls +1 die on attacks against a Pinned target.", "target-pinned", true],
    ["While this model is in Tainted terrain, it rolls +1 die on attacks.", "attacker-in-tainted", true],
    ["While this model is carrying a crystal, it rolls +1 die on attacks.", "attacker-carrying-crystal", true],
  ])("%s", (text, id, value) => {
    const options = { ranged, rules: written(text) };
    expect(idle("Q1 R12 Knack", "Q6", options)).toEqual({ Knack: id });
    expect(losses("Q1 R12 Knack", "Q6", { ...options, given: { [id]: value } })).toEqual(TWO_DICE);
  });

  test("one that acts as an activation starts is played when it is used", () => {
    const rules = written("At the start of its activation, this model gets +1 die on its next attack.");
    expect(idle("Q1 Knack", "Q6", { rules })).toEqual({ Knack: "Knack" });
    expect(losses("Q1 Knack", "Q6", { rules, use: ["Knack"] })).toEqual(TWO_DICE);
  });
});
