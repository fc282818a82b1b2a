import { abilityIds, unitTypeIds } from "@coffin-canyon/definitions/ids";
import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { playBot, randomBot } from "../bots/bot.ts";
import { winningBot } from "../bots/winning.ts";
import { parseCard } from "../cards/notation.ts";
import { createGame } from "../game/game.ts";
import { createRules } from "../rules/rules.ts";
import { findScenario, scenarios } from "../scenarios/built-in.ts";
import { scenarioSetup } from "../scenarios/setup.ts";
import { compareRules } from "./compare.ts";
import { playHeadless } from "./headless.ts";
import { mergeSimulations } from "./merge.ts";
import { prepareMatchup, simulate } from "./simulate.ts";
import { chanceOfSplit, pairedShift, shareOf } from "./statistics.ts";

const hunt = findScenario("hunt");
const duel = (a, b) => ({
  models: { x: { side: "a", card: a, at: [10, 10] }, y: { side: "b", card: b, at: [11, 10] } },
  victory: { rounds: 6 },
});

/** Three sides, whose 24 models hold every ability and Unit Type between them. */
const menagerie = (() => {
  const cards = Array.from({ length: 24 }, (_, index) => {
    const abilities = abilityIds.filter((_id, at) => at % 24 === index);
    return `Q3 ${index % 2 ? "R12" : ""} ${[unitTypeIds[index % unitTypeIds.length], ...abilities].join(", ")}`;
  });
  const force = (first) => cards.slice(first, first + 8).map((card, index) => ({ id: `m${first + index}`, card }));
  const extraction = findScenario("extraction");
  return {
    ...extraction,
    id: "menagerie",
    deployment: "choose",
    sides: ["west", "east", "north"].map((edge, index) => ({ id: edge, edge, force: force(8 * index) })),
    objectives: [...extraction.objectives, { id: "dynamo", kind: "dynamo", at: [14, 18] }],
  };
})();

describe.each([...scenarios, menagerie])("a simulated game of $id", (scenario) => {
  test.each([winningBot, randomBot])("replays through the public API to the same end", (bots) => {
    const { setup, arena } = prepareMatchup(scenario, { bots });
    for (const seed of ["5/1", "5/2"]) {
      const history = [];
      const { result, decisions } = playHeadless(arena, seed, null, history);
      const game = createGame(setup, { seed });
      let open = 0;
      for (const action of history) {
        if (game.actions().length > 1) open++;
        expect(game.apply(action)).toMatchObject({ ok: true });
      }
      expect(game.result).toEqual(result);
      expect(decisions).toBe(open);
    }
  });
});

test("game N is the game that playBot gives with the seed SEED/N", () => {
  const game = createGame(scenarioSetup(hunt), { seed: "9/4" });
  while (!game.result) playBot(game, winningBot, "9/4");
  const { sides, meanRounds } = simulate(hunt, { games: 1, from: 4, seed: 9 });
  expect(sides.map(({ points, lost }) => [points, lost])).toEqual(
    game.result.sides.map(({ victoryPoints, lost }) => [victoryPoints, lost.length]),
  );
  expect(meanRounds).toBe(game.result.rounds);
});

describe("a simulation", () => {
  test("finds the win rate that arithmetic gives", () => {
    // Each attacks twice a turn and a Q1 dies to any Success, so x goes first and wins (3/4) / (1 - 1/16) = 4/5.
    const { sides } = simulate(duel("Q1", "Q1"), { games: 2000, seed: 1 });
    expect(sides[0].winRate.low).toBeLessThan(0.8);
    expect(sides[0].winRate.high).toBeGreaterThan(0.8);
  });

  test("counts abilities, and names those that it left out", () => {
    const card = { ...parseCard("Q1 Grit, Climber, Immobile"), reminders: [{ name: "Moon Howl" }] };
    const { fired, leftOut, wins } = simulate(duel("Q6", card), { games: 50 });
    // Grit fires once before its bearer can die.
    expect(wins.a).toBe(50);
    expect(fired).toMatchObject({ grit: 50, climber: 0 });
    expect(leftOut).toEqual(["Moon Howl"]);
  });

  test("differs with the seed", () => {
    expect(simulate(hunt, { games: 2, seed: 1 }).digest).not.toBe(simulate(hunt, { games: 2, seed: 2 }).digest);
  });

  test.each([
    { games: 0 },
    { games: 1.5 },
    { games: 1e8 },
    { games: 1, from: 0 },
    { games: 1, seed: 1e300 },
    { games: 1, seed: "" },
    { games: 1, seed: Number.NaN },
    { games: 1, seed: "x".repeat(201) },
  ])("refuses %o", (options) => expect(() => simulate(hunt, options)).toThrow(/whole number/));
});

describe("merging", () => {
  const part = (from, games, more = {}) =>
    JSON.parse(JSON.stringify(simulate(hunt, { from, games, seed: 3, bots: randomBot, ...more })));

  test("gives the whole run, in any order", () => {
    expect(mergeSimulations([part(8, 5), part(1, 3), part(4, 4)])).toEqual(part(1, 12));
  });

  test.each([
    [part(3, 2), /Game 3 would be counted twice/],
    [part(4, 1, { seed: 4 }), /seed is 4/],
    [part(4, 1, { bots: winningBot }), /bots differ/],
    [part(4, 1, { rules: createRules({ rulings: { "natural-six": "any-six" } }) }), /rules or bots differ/],
    [{ ...part(4, 1), version: 2 }, /newer release/],
    [{ ...part(4, 1), lengths: {} }, /damaged/],
    [{ games: 1 }, /not the result/],
  ])("refuses what does not belong (%#)", (other, message) =>
    expect(() => mergeSimulations([part(1, 3), other])).toThrow(message),
  );
});

describe("a comparison", () => {
  const text = "# C. Offense\n\n## Brutal Blow — Passive\n\nA melee hit deals +5 damage.\n";
  const after = createRules({ books: [parseBook([{ file: "house.md", text }])] });

  test("finds a stronger ability beyond chance", () => {
    const { shifts, before, after: changed } = compareRules(duel("Q2 Brutal Blow", "Q6 D1"), { games: 300, after });
    expect(shifts[0].gained - shifts[0].lost).toBe(changed.wins.a - before.wins.a);
    expect(shifts[0].shift.low).toBeGreaterThan(0);
    expect(shifts[0].beyondChance).toBe(true);
  });

  test("finds nothing where nobody has it", () => {
    const { shifts } = compareRules(duel("Q2", "Q3"), { games: 100, after });
    expect(shifts[0]).toMatchObject({ gained: 0, lost: 0, pValue: 1, beyondChance: false });
  });
});

describe("statistics", () => {
  test("Wilson's interval", () => {
    // With no wins in n games the top is z² / (n + z²), and at one half the reach is z / (2 √(n + z²)).
    expect(shareOf(0, 10).high).toBeCloseTo(3.8415 / 13.8415, 4);
    expect(shareOf(50, 100).low).toBeCloseTo(0.5 - 1.96 / (2 * Math.sqrt(103.8415)), 4);
  });

  test("McNemar's test", () => {
    expect(chanceOfSplit(9, 1)).toBeCloseTo((2 * (1 + 10)) / 1024, 10);
    expect(chanceOfSplit(5, 5)).toBe(1);
    // A lead of 1.96 standard deviations, which are √1,000,000 / 2 each.
    expect(chanceOfSplit(500_980, 499_020)).toBeCloseTo(0.05, 3);
  });

  test("the shift over paired games", () => {
    expect(pairedShift(19, 9, 98).low).toBeCloseTo(0.1 - 1.96 * Math.sqrt(0.29 / 100), 4);
  });
});
