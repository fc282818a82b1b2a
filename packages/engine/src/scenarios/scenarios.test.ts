import { gameModeIds } from "@coffin-canyon/definitions/ids";
import { parseBook } from "@coffin-canyon/rulebook";
import { describe, expect, test } from "vitest";
import { createGame } from "../game/game.ts";
import { findScenario, scenarios } from "./built-in.ts";
import { checkScenario } from "./check.ts";
import { readScenario, scenarioSetup } from "./setup.ts";

const duel = (changes = {}) => ({
  version: 1,
  id: "duel",
  name: "Duel",
  mode: "Skirmish",
  sides: [
    { id: "law", force: [{ id: "sheriff", card: "Q4 R12" }] },
    { id: "gang", force: [{ id: "thug", name: "Thug", count: 2, card: "Q2" }] },
  ],
  victory: { rounds: 5 },
  schedule: [{ round: 3, order: { do: "haunt", at: [24, 24] } }],
  ...changes,
});
const withGang = (gang) => duel({ sides: [duel().sides[0], { id: "gang", ...gang }] });
const found = (data, books = []) => checkScenario(data, books).map(({ code, path }) => `${code} ${path.join(".")}`);

describe("the built-in scenarios", () => {
  test("cover each game mode, and say whose they are", () => {
    expect(scenarios.map(({ mode }) => mode)).toEqual(gameModeIds);
    for (const { credit } of scenarios) expect(credit).toContain("not by the author");
  });

  test.each(scenarios)("$id has no findings", (scenario) => expect(found(scenario)).toEqual([]));

  test("Skirmish has ten models a side", () => {
    const { models, sides } = createGame(scenarioSetup(findScenario("Skirmish"))).state;
    expect(sides.map(({ id }) => models.filter(({ side }) => side === id).length)).toEqual([10, 10]);
  });

  test("are found by id, name or mode, and a miss suggests the nearest", () => {
    expect(findScenario("Ritual / Corruption")).toBe(findScenario("the rite at black stone"));
    expect(() => findScenario("holdot")).toThrow(/holdout/);
  });
});

describe("a setup", () => {
  test("numbers the models of a line, and announces the reminders", () => {
    const game = createGame(scenarioSetup(readScenario(duel({ reminders: ["Mind the dust."] }))));
    expect(game.state.models.map(({ id, name }) => `${id} ${name}`)).toEqual([
      "sheriff sheriff",
      "thug-1 Thug 1",
      "thug-2 Thug 2",
    ]);
    expect(game.events.filter(({ type }) => type === "reminder").map(({ text }) => text)).toEqual(["Mind the dust."]);
  });

  test("takes another force, but keeps the models that the scenario rests on", () => {
    const { models } = scenarioSetup(findScenario("hunt"), { forces: { party: ["Q3", "Q2"] } });
    expect(Object.keys(models).filter((id) => models[id].side === "party")).toEqual(["surveyor", "party-1", "party-2"]);
  });

  test("names the fault in a force that is given", () => {
    expect(() => scenarioSetup(duel(), { forces: { lwa: ["Q3"] } })).toThrow(/no side "lwa".*law/);
    expect(() => scenarioSetup(duel(), { forces: { law: ["Q3", "Q3 Doge"] } })).toThrow(/^forces\.law\[1\].*Dodge/);
    expect(() => scenarioSetup(duel(), { forces: { law: [] } })).toThrow(/^forces\.law/);
  });
});

describe("the check", () => {
  const scoring = (line) => duel({ victory: { rounds: 5, scoring: [line] } });
  const order = (round, given) => duel({ schedule: [...duel().schedule, { round, order: given }] });

  test.each([
    [duel(), []],
    [duel({ victory: { rounds: 4 } }), []],
    [duel({ victory: { rounds: 6 } }), []],
    [duel({ victory: { rounds: 3 } }), ["scenario-length victory.rounds"]],
    [duel({ victory: { rounds: 7 } }), ["scenario-length victory.rounds"]],
    [duel({ victory: {} }), ["scenario-length victory.rounds"]],
    [duel({ schedule: [{ round: 4, order: { do: "haunt", at: [9, 9] } }] }), ["late-escalation schedule"]],
    [duel({ schedule: [{ round: 1, order: { do: "announce", text: "Boo" } }] }), ["late-escalation schedule"]],
    [{ ...withGang({ force: [{ id: "rat", card: "Q1 Spawn" }] }), schedule: [] }, []],
    [order(6, { do: "haunt", at: [9, 9] }), ["idle-order schedule.1.round"]],
    [order(2, { do: "haunt", at: [99, 9] }), ["bad-scenario schedule.1.order"]],
    [order(2, { do: "collapse", terrain: "barn" }), ["bad-setup schedule.1.order.terrain"]],
    [scoring({ for: "destroyed", points: 1, only: ["sherif"] }), ["bad-setup victory.scoring.0.only"]],
    [scoring({ for: "extracted", points: 1 }), ["idle-scoring victory.scoring.0.for"]],
    [withGang({ force: [{ id: "sheriff", card: "Q2" }] }), ["bad-scenario sides.1.force.0.id"]],
    [withGang({ force: [{ id: "thug", card: "Q2 Doge" }] }), ["unknown-name sides.1.force.0.card"]],
    [withGang({ force: [] }), ["bad-scenario sides.1.force"]],
    // A zone of 2 by 2 inches holds four bases of 1 inch.
    [withGang({ zone: [9, 9, 2, 2], force: [{ id: "thug", count: 5, card: "Q2" }] }), ["no-room sides.1.zone"]],
    [withGang({ zone: [9, 9, 2, 2], force: [{ id: "thug", count: 4, card: "Q2" }] }), []],
    [duel({ mode: "siege" }), ["bad-scenario mode"]],
    [duel({ version: 2, moons: 3 }), ["newer-scenario version"]],
    [{ title: "An example", steps: [] }, ["not-a-scenario "]],
  ])("case %#", (data, findings) => expect(found(data)).toEqual(findings));

  test("reads the length and the round of escalation from the text", () => {
    const text = "## Game Length\n\nA game runs for 2–3 rounds.\n\n## Escalation\n\nIt starts by round 2.\n";
    const book = parseBook([{ file: "house.md", text }]);
    expect(found(duel(), [book])).toEqual(["scenario-length victory.rounds", "late-escalation schedule"]);
  });
});
