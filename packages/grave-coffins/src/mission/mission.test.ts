import { scriptedDice } from "@coffin-canyon/dice";
import { describe, expect, test } from "vitest";
import { getSimplePaths } from "xstate/graph";
import {
  advanceMission,
  createMission,
  createRules,
  type Mission,
  type MissionAction,
  missionActions,
  readMission,
  rollCommonEnemies,
} from "../index.ts";
import { type MissionContext, missionMachine } from "./machine.ts";

const room = { tile: ["..X..", ".....", ".....", ".....", "..E.."] };
const play = (mission: Mission, ...actions: MissionAction[]) =>
  actions.reduce((now, action) => advanceMission(now, action).mission, mission);

describe("every path of the machine", () => {
  // With every die showing 2: Scafford Gang, and three Coffins, on C3, E1 and D2.
  const twos = { roll: (count: number) => Array(count).fill(2) };
  const actions: MissionAction[] = [
    { type: "set-up" },
    { type: "threat", large: false },
    { type: "clue", board: room },
    { type: "lay", coffin: 1, direction: "west" },
    { type: "lay-all" },
    { type: "scavenge", coffin: 1, from: "C4", results: [6] },
    { type: "reveal-dread" },
    { type: "epic-threat", card: { enemies: ["Scafford Gang"] } },
    { type: "enemies-defeated" },
    { type: "fail" },
  ];
  const faces: Record<string, number[]> = { "set-up": [2], threat: [2], clue: [2, 2, 2, 2, 2] };
  const start = createMission({ heroes: 2 });
  const input: MissionContext = { mission: start, rules: createRules(), dice: twos, report: { events: [] } };
  const firstCoffin = ({ rooms }: Mission) => rooms.at(-1)?.coffins.find(({ id }) => id === 1)?.spaces.length;
  const paths = getSimplePaths(missionMachine, {
    input,
    events: ({ context: { mission } }) =>
      actions.filter(
        ({ type }) => (type !== "lay" || firstCoffin(mission) === 1) && (type !== "scavenge" || firstCoffin(mission)),
      ),
    serializeState: ({ value, context: { mission } }) =>
      JSON.stringify([value, mission.rooms.length, mission.rooms.at(-1)?.coffins[0]]),
  });
  const taken = (path: (typeof paths)[number]) => path.steps.slice(1).map(({ event }) => event);

  test("reaches every stage, and can be failed at each one after Set Up", () => {
    const middle = ["exploring", "laying", "growing-dread", "epic-threat", "final-fight"];
    expect(new Set(paths.map(({ state }) => state.value))).toEqual(new Set(["set-up", ...middle, "won", "failed"]));
    const failed = paths.filter(({ state }) => state.value === "failed");
    expect(new Set(failed.map(({ steps }) => steps.at(-2)?.state.value))).toEqual(new Set(middle));
  });

  test("plays the same when saved and restored at each step, and ends as the book says", () => {
    for (const path of paths) {
      let mission = start;
      for (const action of taken(path)) {
        mission = readMission(JSON.parse(JSON.stringify(play(mission, { ...action, dice: faces[action.type] ?? [] }))));
      }
      const clues = taken(path).filter(({ type }) => type === "clue").length;
      expect(mission.stage).toBe(path.state.value);
      expect(firstCoffin(mission)).toBe(firstCoffin(path.state.context.mission));
      expect(mission.coffinsPlaced).toBe(3 * clues);
      expect(mission.reward).toEqual(mission.stage === "won" ? { gold: 9 * 50, xp: 9 * 10 } : null);
      expect(mission.carryOver).toEqual(
        mission.stage === "failed" ? { enemyType: "Scafford Gang", eliteAbilities: 1 } : null,
      );
      for (const action of actions.filter(({ type }) => !missionActions(mission).includes(type))) {
        expect(() => advanceMission(mission, action)).toThrow(/cannot take/);
      }
      if (missionActions(mission).includes("threat")) {
        expect(play(mission, { type: "threat", large: true, dice: [6] })).toEqual(mission);
      }
    }
  });

  test("wins only by three Clues, Growing Dread and the Epic Threat, in that order", () => {
    const wins = paths.filter(({ state }) => state.value === "won");
    const orders = wins.map((path) =>
      taken(path)
        .map(({ type }) => type)
        .filter((type) => !/^(lay|scavenge)/.test(type))
        .join(" "),
    );
    expect(new Set(orders)).toEqual(new Set(["set-up clue clue clue reveal-dread epic-threat enemies-defeated"]));
  });
});

describe("Set Up", () => {
  const table = [
    "Night Terrors",
    "Scafford Gang",
    "Bandits",
    "Void Sorcerers",
    "Flesh Drones",
    "Undead Outlaws",
    "Hungry Dead",
    "Feral Vampires",
  ];

  test("follows the D8 table", () => {
    const rolled = table.map((_, at) => play(createMission({ heroes: 1 }), { type: "set-up", dice: [at + 1] }));
    expect(rolled.map(({ robbers }) => robbers?.enemyType)).toEqual(table);
  });

  test("ends on the one Enemy Type owned, whatever the seed", () => {
    for (let seed = 0; seed < 50; seed++) {
      expect(
        play(createMission({ heroes: 1, owned: ["flesh_drone"], seed }), { type: "set-up" }).robbers?.enemyType,
      ).toBe("Flesh Drones");
    }
  });

  test("names what is wrong with the party", () => {
    expect(() => createMission({ heroes: 7 })).toThrow("heroes: The mission is for 1 to 6 Heroes, not 7.");
    expect(() => createMission({ heroes: 2, owned: ["Bandtis"] })).toThrow(/owned\[0\].*Did you mean Bandits/);
  });
});

describe("Common Enemies", () => {
  const roll = (heroes: number, large: boolean, faces: number[], count?: string | number) =>
    rollCommonEnemies({ enemyType: "Bandits", eliteAbilities: 0 }, { heroes, large, count, dice: scriptedDice(faces) });

  test.each([
    [1, false, 4],
    [2, true, 1],
    [3, true, 3],
    [4, true, 3],
    [5, false, 6],
    [6, true, 3],
  ])("for %i Heroes, Large %s, on a 4 and then a 3, are %i", (heroes, large, enemies) => {
    expect(roll(heroes, large, [4, 3])).toMatchObject({ attacked: true, enemies });
  });

  test("never guess the illegible cell, and take a count for that cell alone", () => {
    expect(() => roll(3, false, [4])).toThrow(/illegible.*three-four-heroes/);
    expect(roll(3, false, [3]).attacked).toBe(false);
    expect(roll(3, false, [4], 5)).toMatchObject({ enemies: 5, events: [{}, { ruling: "three-four-heroes" }] });
    expect(roll(4, false, [4, 2, 3], "2d3 + 1").enemies).toBe(6);
    expect(roll(5, false, [4], 2).enemies).toBe(6);
    for (const count of ["lots", 0, -1, 2.5, "d0"]) expect(() => roll(3, false, [1], count)).toThrow(/no count/);
  });
});

describe("a mission", () => {
  const exploring = play(createMission({ heroes: 2, seed: "a" }), { type: "set-up", dice: [3] });
  const stash: MissionAction[] = [{ type: "clue", board: room, dice: [1, 3, 2] }, { type: "lay-all" }];

  test("rolls its own dice onward, and leaves the old state alone", () => {
    const before = structuredClone(exploring);
    const first = play(exploring, { type: "clue", board: room });
    expect(exploring).toEqual(before);
    expect(first.random).not.toEqual(before.random);
    expect(play(before, { type: "clue", board: room })).toEqual(first);
  });

  test("moves on at once when no Coffin can fall, and counts only those placed", () => {
    expect(play(exploring, { type: "clue", board: { tile: "M.M" } })).toMatchObject({
      stage: "exploring",
      coffinsPlaced: 1,
    });
  });

  test("lets a Hero go back to an earlier Room", () => {
    const mission = play(exploring, ...stash, ...stash, {
      type: "scavenge",
      room: 1,
      coffin: 2,
      from: "D3",
      results: [5],
    });
    expect(mission.rooms.map(({ coffins }) => coffins.length)).toEqual([1, 2]);
  });

  test("pays the gold once under reward-gold=flat", () => {
    const fight = play(
      exploring,
      ...stash,
      ...stash,
      ...stash,
      { type: "reveal-dread" },
      { type: "epic-threat", card: { enemies: ["bandit"] } },
    );
    const rules = createRules({ rulings: { "reward-gold": "flat" } });
    expect(advanceMission(fight, { type: "enemies-defeated" }, { rules }).mission.reward).toEqual({ gold: 50, xp: 60 });
  });

  test.each([
    [[], "not-a-mission"],
    [{ ...exploring, version: 2, extra: true }, "newer-version"],
    [{ ...exploring, random: [1] }, "damaged-mission"],
    [{ ...exploring, robbers: null }, "damaged-mission"],
    [{ ...exploring, stage: "laying" }, "damaged-mission"],
    [{ ...exploring, rooms: [{ tile: ["?"] }] }, "damaged-mission"],
  ])("that is stored wrongly is refused as that (%#)", (data, code) => {
    expect(() => readMission(data)).toThrow(expect.objectContaining({ code }));
  });
});
