import type { Coverage } from "@coffin-canyon/rulebook/core";

/** The numbers that the book states twice. The first place of each pair is the one that counts. */
export const restated: NonNullable<Coverage["restated"]> = [
  [
    ["success", "none"],
    ["core-rules", "none"],
  ],
  [
    ["success", "successes"],
    ["critical-successes", "successes"],
  ],
  [
    ["difficult-terrain", "multiplier"],
    ["ruling/difficult", "multiplier"],
  ],
  [
    ["leader", "dice"],
    ["ruling/leader-range", "dice"],
  ],
  [
    ["thyrburn-fallout", "roll"],
    ["ruling/fallout-table", "roll"],
  ],
  [
    ["thyrburn-fallout", { unit: "roll", part: "sides" }],
    ["ruling/fallout-table", { unit: "roll", part: "sides" }],
  ],
  ...[/^fear\(/, /^impact\(/, /^blast\(/].map(
    (cue) =>
      [
        ["x-notation", { cue }],
        ["x-notation", { cue, nth: 1 }],
      ] as const,
  ),
];
