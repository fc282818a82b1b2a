import type { Coverage, Need } from "@coffin-canyon/rulebook/core";

// Each cue fits both our wording and the original's, so that either book can drive the mission.

export const setUp = {
  id: "set-up",
  from: "rule",
  strict: true,
  aliases: ["setup"],
  reads: { die: { unit: "roll", whole: true } },
} as const satisfies Need;

export const missionGoal = {
  id: "mission-goal",
  from: "rule",
  strict: true,
  reads: { clues: { cue: /\bclues?\b/ } },
} as const satisfies Need;

export const commonEnemies = {
  id: "common-enemies-grave-robbers",
  from: "rule",
  strict: true,
  aliases: ["common-enemies"],
  reads: { die: { unit: "roll", cue: /threat card/, whole: true }, attackOn: { unit: "none", cue: /threat card/ } },
} as const satisfies Need;

export const placing = {
  id: "placing-coffins",
  from: "rule",
  strict: true,
  aliases: ["placing-coffins-objective"],
  reads: {
    coffins: { cue: /how many coffins/, whole: true },
    directionDie: { unit: "roll", cue: /direction/, whole: true },
    distance: { cue: /direction.*spaces away/, nth: 1, whole: true },
    length: { cue: /occupies \S+ (?:\w+ )?spaces?/ },
  },
} as const satisfies Need;

export const cover = {
  id: "coffins-as-cover",
  from: "rule",
  strict: true,
  reads: { beside: { cue: /^(?!.*line of sight).*cover \d/ }, behind: { cue: /line of sight.*cover \d/ } },
} as const satisfies Need;

export const scavenging = {
  id: "scavenging-coffins",
  from: "rule",
  strict: true,
  // The sentence first recalls the base game's number, which is not used.
  reads: { scavengeCardOn: { cue: /loot card/, nth: 1 }, lootCardFrom: { cue: /loot card/, nth: 2 } },
} as const satisfies Need;

export const reward = {
  id: "reward",
  from: "rule",
  strict: true,
  reads: { gold: { cue: / xp\b/ }, xp: { cue: / xp\b/, nth: 1 } },
} as const satisfies Need;

/** Not among `needs`: the original says "a free Elite ability", so a book laid on top may lack the number. */
export const failure = {
  id: "failure",
  spare: true,
  from: "rule",
  strict: true,
  reads: { eliteAbilities: { cue: /elite abilit/ } },
} as const satisfies Need;

/** The numbers that a book of this mission must give. */
export const needs: readonly Need[] = [setUp, missionGoal, commonEnemies, placing, cover, scavenging, reward];

/** All that the mission follows of its book. */
export const coverage: Coverage = {
  needs: [...needs, failure],
  tables: ["set-up", "common-enemies-grave-robbers", "ruling/bounce-directions"],
  restated: ([{ unit: "roll" }, { unit: "roll", part: "sides" }] as const).flatMap((first) => {
    const again = { ...first, nth: 1 };
    const direction = ["placing-coffins", { ...first, cue: /direction/ }] as const;
    return [
      [
        ["set-up", first],
        ["set-up", again],
      ],
      [direction, ["ruling/bounce-directions", first]],
      [direction, ["ruling/bounce-directions", again]],
    ] as const;
  }),
};
