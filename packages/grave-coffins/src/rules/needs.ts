import type { Need } from "@coffin-canyon/rulebook/core";

// Each cue fits both our wording and the original's, so that either book can drive the mission.

export const setUp = {
  id: "set-up",
  from: "rule",
  aliases: ["setup"],
  reads: { die: "roll" },
} as const satisfies Need;

export const missionGoal = {
  id: "mission-goal",
  from: "rule",
  reads: { clues: { cue: /\bclues?\b/ } },
} as const satisfies Need;

export const commonEnemies = {
  id: "common-enemies-grave-robbers",
  from: "rule",
  aliases: ["common-enemies"],
  reads: { die: { unit: "roll", cue: /threat card/ }, attackOn: { unit: "none", cue: /threat card/ } },
} as const satisfies Need;

export const placing = {
  id: "placing-coffins",
  from: "rule",
  aliases: ["placing-coffins-objective"],
  reads: {
    coffins: { cue: /how many coffins/ },
    directionDie: { unit: "roll", cue: /direction/ },
    distance: { cue: /direction.*spaces away/, nth: 1 },
    length: { cue: /occupies \S+ (?:\w+ )?spaces?/ },
  },
} as const satisfies Need;

export const cover = {
  id: "coffins-as-cover",
  from: "rule",
  reads: { beside: { cue: /^(?!.*line of sight).*cover \d/ }, behind: { cue: /line of sight.*cover \d/ } },
} as const satisfies Need;

export const scavenging = {
  id: "scavenging-coffins",
  from: "rule",
  // The sentence first recalls the base game's number, which is not used.
  reads: { scavengeCardOn: { cue: /loot card/, nth: 1 }, lootCardFrom: { cue: /loot card/, nth: 2 } },
} as const satisfies Need;

export const reward = {
  id: "reward",
  from: "rule",
  reads: { gold: { cue: / xp\b/ }, xp: { cue: / xp\b/, nth: 1 } },
} as const satisfies Need;

/** Not among `needs`: the original says "a free Elite ability", so a book laid on top may lack the number. */
export const failure = {
  id: "failure",
  from: "rule",
  reads: { eliteAbilities: { cue: /elite abilit/ } },
} as const satisfies Need;

/** The numbers that a book of this mission must give. */
export const needs: readonly Need[] = [setUp, missionGoal, commonEnemies, placing, cover, scavenging, reward];
